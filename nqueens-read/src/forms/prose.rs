//! How much a statement that fits no production looks like words, and how much like a board.

use super::square::Square;
use crate::grammar::{DATE, NOTHING};
use crate::marks::meaning;
use crate::text::{integer, is_digit, words};

/// Whether it has a date, a time, or a word of so many letters.
pub fn has_word(text: &str, letters: usize) -> bool {
    let is_letter = |mark: char| mark.is_alphabetic() || mark == char::REPLACEMENT_CHARACTER;
    let is_nothing = |word: &str| word.starts_with(['n', 'N']) && NOTHING.is_match(word);
    let is_word = |word: &str| word.matches(is_letter).count() >= letters && !is_nothing(word);
    words(text).any(|word| is_word(word) && !is_piece(word, usize::MAX)) || DATE.is_match(text)
}

/// Whether a word is a number up to `largest`, a square, or a row or a rank with one typo at most.
fn is_piece(word: &str, largest: usize) -> bool {
    let is_known = |mark| is_digit(mark) || meaning(mark).is_some();
    let is_row = || {
        let typos = word.chars().filter(|&mark| !is_known(mark)).take(2).count();
        typos == 0 || typos == 1 && word.len() > 3 && word.contains('Q')
    };
    match integer(word) {
        Some(number) => number <= largest,
        None => Square::parse(word).is_some() || is_row() && word.parse::<f64>().is_err(),
    }
}

/// The most pieces of a board that follow each other, with at most one other word among them.
/// A word that recurs, as in `queen(0, 1) queen(1, ?)`, does not count, and one that is
/// repeated at once, as in `nan nan`, stands for a piece.
pub fn longest_run(text: &str) -> usize {
    let (mut recent, mut runs, mut longest, mut last) = ([""; 2], [0; 2], 0, "");
    for word in words(text) {
        let name = word.trim_end_matches(is_digit);
        // No board has a number above half its length.
        if std::mem::replace(&mut last, word) == word || is_piece(word, text.len() / 2 + 1) {
            runs[1] += 1;
            longest = longest.max(runs[0] + runs[1]);
        } else if name.is_empty() || name != recent[0] && name != recent[1] {
            (recent, runs) = ([recent[1], name], [runs[1], 0]);
        }
    }
    let has_date = longest > 2 && DATE.is_match(text);
    if has_date { longest_run(&DATE.replace_all(text, "date")) } else { longest }
}
