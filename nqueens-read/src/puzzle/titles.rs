//! Which words around a puzzle are only a title.

use std::ops::Range;

use regex::regex;

use crate::board::Written;
use crate::error::{FORMS, Result};
use crate::forms::squares::{self, Role, Square};
use crate::item::{Entry, Item};
use crate::remark::{Field, Remark};
use crate::size;
use crate::words::{self, BLOCKED, DOUBTS, EXTENTS, QUEEN, SIZES, STATISTICS, Vocabulary, number};

const GIVEN: Vocabulary = Vocabulary("q qs queen queens given givens");
const COUNTED: Vocabulary = Vocabulary("queens rows columns");
const NEGATIONS: Vocabulary = Vocabulary("no not avoid except");

/// Say where something is, given a number.
const PLACES: Vocabulary =
    Vocabulary("row column col rank file square cell diagonal diagonals diags corner queen");

/// Belong to the rules of the game, or to advice, and say nothing new about a board.
const RULES: Vocabulary = Vocabulary(
    "each every same share shares shared sharing per other attack attacks conflicts two hint tip",
);

/// Makes a remark of `puzzle: b2`, or of `sheet: B2` beside `d5`, if the queens are given elsewhere.
pub fn demote_names(entries: &mut [Entry]) {
    let is_given = |entry: &&Entry| match &entry.item {
        Item::Remark(remark) => regex!(r"(?i)^\W*queens\W*$").is_match(remark),
        Item::Squares(_) => GIVEN.is_in(entry.label()),
        item => matches!(item, Item::Grid(_) | Item::Numbers { .. }),
    };
    let is_capital =
        |entry: &Entry| matches!(entry.item.squares(), [first, ..] if first.is_capital);
    let Some(are_capitals) = entries.iter().find(is_given).map(is_capital) else { return };
    for entry in entries.iter_mut().filter(|entry| entry.item.squares().len() == 1) {
        let (label, stands_out) = (entry.label(), is_capital(entry) && !are_capitals);
        let is_singular = regex!(r"[\p{L}--s]\W*$").is_match(label);
        let has_role = [GIVEN, BLOCKED, DOUBTS].iter().any(|words| words.is_in(label));
        if is_singular && !has_role && (stands_out || Role::named_by(label).is_some()) {
            let name = Remark::new(entry.at, label.replace([':', '='], " "));
            (entry.label, entry.item) = (None, Item::Remark(name));
        }
    }
}

/// Beside a `whole` board, a square is only a word if it is drawn there, or is more like a name.
pub fn refuse_parts_of_boards(remark: &Remark, whole: Option<&Written>) -> Result<()> {
    let is_blocking = BLOCKED.is_in(remark);
    let has_cue = is_blocking || QUEEN.is_in(remark) || NEGATIONS.is_in(remark);
    let may_have_names = !has_cue && remark.squares().count() <= 2;
    let is_word = |square: Square, board: &Written| {
        let drawn = if is_blocking { &board.blocked } else { &board.queens };
        may_have_names && (square.is_capital || square.extent() > board.size)
            || squares::place(&[square], board.size).is_ok_and(|place| drawn.contains(&place[0]))
    };
    if remark.squares().any(|square| whole.is_none_or(|board| !is_word(square, board))) {
        let cause = "this line mixes words with a square";
        return remark.at.error(format!("{cause}; put `//` before it, or {FORMS}"));
    }
    remark.refuse_hidden_board(!remark.board_sizes(remark.own_sizes()).is_empty())
}

/// Refuses `blocked: corners` and `no queen in the first row`, and numbers that could be a place.
pub fn refuse_places(remark: &Remark, board: &Written) -> Result<()> {
    let (label, value) = remark.split_once([':', '=']).unwrap_or_default();
    let is_key = regex!(r"^\W*$|^\W*[xX*#Q](\s|\W*$)").is_match(value);
    let is_given = label.trim().len() > 1 && GIVEN.has(label.trim());
    let is_list = match Role::named_by(label) {
        Some(Role::Blocked) => number(value.trim()) != Some(board.blocked.len()),
        _ => is_given && board.queens.is_empty() && !value.contains(char::is_numeric),
    };
    let region = regex!(
        r"(?ix) \b(corner|diagonal|centre|center|middle|edge|border)s?\b | \b(rows|columns)\s\d
        | \b(first|second|third|last|top|bottom|left|right|dark|light|black|white)\s(row|col|rank|file|square)"
    );
    // A queen that is drawn may be described too.
    let is_new_queen = is_given
        || QUEEN.is_in(remark)
            && (board.queens.is_empty() || Vocabulary("another also").is_in(remark));
    let is_rule = is_new_queen || BLOCKED.is_in(remark) || DOUBTS.is_in(remark);
    // Words that all start with a capital are a title, so one must start in lower case.
    let is_region = is_rule
        && region.is_match(remark)
        && regex!(r"\b\p{Ll}\w{3}").is_match(remark)
        && !RULES.is_in(remark);
    if is_region || is_list && !is_key && !remark.lists_nothing() {
        return remark.at.error(
            "this names squares in words; draw them with `Q` and `x`, or list them as in \
             `blocked = \"a1 h8\"`, and put `//` before a title",
        );
    }

    let rest = regex!(r"(?i)\d+ (more )?queens?").replace_all(remark, "queens");
    let place =
        regex!(r"(?i)\b(row|column|col|rank|file|square|cell)\W*\d|\d\w\w (row|col)|\br\d+c\d+\b");
    let is_place = place.is_match(&rest) && remark.numbers().any(|value| value <= board.size);
    let is_on_board = |field: &Field| field.number().is_some_and(|value| value <= board.size);
    let is_pair =
        Remark::new(remark.at, &*rest).fields().windows(2).any(|two| two.iter().all(is_on_board));
    let is_stated = |size| SIZES.is_in(remark) || size > board.size && rest.trim() == "queens";
    let is_size = size::mentioned(remark).is_some_and(|size| size != board.size && is_stated(size));
    refuse_if(is_size || (is_place || is_pair) && !is_numbering(remark, board), remark)
}

/// Where no whole board is drawn, more numbers could be a size or a square. `open` are the sizes
/// that the board could also have, if it neither shows nor states one.
pub fn refuse_numbers(remark: &Remark, board: &Written, open: &Range<usize>) -> Result<()> {
    let (size, queens, blocked) = (board.size, board.queens.len(), board.blocked.len());
    let numbers = || numbers(remark);
    let is_left_to_place = |count| count == size.wrapping_sub(queens) && remark.contains("more");
    let is_open = numbers().any(|it| it != size && open.contains(&it) && !is_left_to_place(it));
    let is_statistic = remark.at.line >= board.at.line && STATISTICS.has(words::first(remark));
    let on_board = || numbers().filter(|&value| value <= size);
    let is_seen = |value| [size, queens, size.saturating_sub(queens), blocked].contains(&value);

    let is_place = PLACES.is_in(remark) && on_board().next().is_some();
    let is_block = (BLOCKED.is_in(remark) || NEGATIONS.is_in(remark))
        && (on_board().count() > 1 || !on_board().all(is_seen));
    let is_size = SIZES.is_in(remark) || EXTENTS.is_in(remark) || COUNTED.is_in(remark);
    let is_size = is_size && numbers().map(is_seen).max() == Some(false);
    let is_square = (is_place || is_block) && !is_numbering(remark, board);
    refuse_if(is_square || (is_open || is_size) && !is_statistic, remark)
}

/// In digits, or as in `eight queens`; but not in a name such as `B2`.
pub fn numbers(remark: &Remark) -> impl Iterator<Item = usize> {
    let plain = words::tokens(remark).filter(|word| Square::parse(word).is_none());
    let digits = plain.flat_map(|word| word.split(|c: char| !c.is_ascii_digit()));
    digits.filter_map(number).chain(size::mentioned(remark))
}

fn is_numbering(remark: &Remark, board: &Written) -> bool {
    words::is_row_label(remark) && remark.at.line == board.at.line
}

fn refuse_if(is_unclear: bool, remark: &Remark) -> Result<()> {
    let message = "this could be a title, or say something about the board; put `//` before a title, \
                   and give a size as `n = 10`, and squares as `queens = \"b4\"` or `blocked = \"a1\"`";
    if is_unclear { remark.at.error(message) } else { Ok(()) }
}
