//! Words that say what a mark stands for: `X = queen`, or `Queen: X`.

use regex::regex;

use super::board::{Expect, Options};
use super::error::Result;
use super::marks::Meaning::{Cross, Free, Queen};
use super::marks::meaning;
use super::remark::Remark;

/// Refuses a mark that is said to mean something else than we take it for.
pub fn refuse_other(remark: &Remark, expect: Expect, options: Options) -> Result<()> {
    // The mark, a link such as `=` or `is`, and the word. A digit needs a plain link, as
    // `0 queens`, `row 1 is free` and `blocked: 1` are no keys.
    let mark_first = regex!(
        r#"(?ix) (?: (?:^|[\s,;:("'`]|\*\*) (?: (\S) (?:["'`]|\*\*)?\s*(?:[-=]*[=>→—]|means|marks|denotes|represents|indicates)
            | ([^\s\d]) ["'`]?(?:\s*:|\s(?:-|is|(?:stands\s)?for)\s) | (x)\s ) | ^\s*(\d)\sis )
        \s*(?:(?:an?|the|placed|given|fixed)\s)* ["']?(queen|free|empty|open|block|wall|forbid|hole|obstacle)"#
    );
    // The word, a link, and a mark that ends its clause, as in `queens are shown as X`.
    let mark_last = regex!(
        r#"(?ix) \b(queen|free|empty|open|block|wall|forbid|hole|obstacle)\w*(?:\s(?:square|cell|symbol|mark)s?)?
        (?:["']?\s*(?:[-:=(]|\s\s|\b(?:is|are|marked|shown|with|as|by|an?)\b))+
        \s*["'`]?([^\s\d-])["'`]?\.?(?:\s*(?:$|[,;():])|\s+\w\w)"#
    );
    let keys = mark_first.captures_iter(remark).map(|found| found.extract().1);
    let turned = mark_last.captures_iter(remark).map(|found| found.extract().1);
    for [mark, word] in keys.chain(turned.map(|[word, mark]| [mark, word])) {
        let theirs = match &*word.to_lowercase() {
            "queen" => Queen,
            "free" | "empty" | "open" => Free,
            _ => Cross,
        };
        let Some(ours) = mark.parse().ok().and_then(meaning) else { continue };
        // In a finished board with no usual queen, the rarer mark is one whatever it is.
        let matters = expect == Expect::Puzzle || ours == Queen || (ours, theirs) == (Free, Queen);
        if ours != theirs && matters && options.marks.is_none() {
            let cause = format!("this gives `{mark}` another meaning than it usually has");
            return remark.at.error(cause + "; give --marks");
        }
    }
    Ok(())
}
