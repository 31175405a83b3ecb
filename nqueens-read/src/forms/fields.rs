//! Sizes, and squares under keys: `n = 8, queens = "b4 d5", blocked = "a1"`, or `8x8: b4 d5`.

use itertools::Itertools;

use super::boards::Board;
use crate::error::Position;
use crate::grammar::{HAS_FIELD, HAS_QUEENS, KEY, NOTHING, SIZE_VALUE};
use crate::marks::Marks;
use crate::text::{integer, is_digit};

/// Room for a key before each queen. Each field is looked at with its whole line.
const MOST_KEYS: usize = 64;

/// What some squares are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Queens,
    Blocked,
}

pub enum Field {
    /// With whether a word comes before its key, as in `Board size 8` and `Heap size 64`.
    Size(usize, bool),
    /// With no board, its squares are on the next lines.
    Squares(Role, Option<Board>),
}

/// The fields of a statement that has nothing else.
pub fn parse(text: &str, at: Position, own: Option<Marks>) -> Option<Vec<Field>> {
    if !HAS_FIELD.is_match(text) {
        return None;
    }
    let board = |text: &str| match NOTHING.is_match(&text.replace(['"', '\''], "")) {
        true => Some(Board::Squares(Vec::new())),
        false => Board::parse(text, at, own),
    };
    let size = |text: &str, is_keyed: bool, is_qualified| {
        let found = SIZE_VALUE.captures(text)?;
        let mut sides = found[2].split(|mark| !is_digit(mark) && mark != '.').filter_map(integer);
        let is_size = if is_keyed { found.get(1).is_none() } else { integer(&found[2]).is_none() };
        let size = Field::Size(sides.all_equal_value().ok().filter(|_| is_size)?, is_qualified);
        let queens = found.get(3).map(|it| it.as_str().trim()).filter(|it| !it.is_empty());
        let queens = queens.map_or(Some(None), |queens| board(queens).map(Some))?;
        Some([size].into_iter().chain(queens.map(|it| Field::Squares(Role::Queens, Some(it)))))
    };
    let trimmed = |start, end| text[start..end].trim().trim_end_matches([',', ';', ' ', '\t']);

    let keys = Some(KEY.captures_iter(text).take(MOST_KEYS + 1).collect_vec());
    let keys = keys.filter(|keys| keys.len() <= MOST_KEYS)?;
    let mut starts = keys.iter().map(|key| key.get_match().start()).chain([text.len()]);
    let (head, mut fields) = (trimmed(0, starts.next()?), Vec::new());
    let is_one_word = !head.is_empty() && head.chars().all(char::is_alphabetic);
    let is_qualified = is_one_word && keys.first().is_some_and(|key| key.get(1).is_some());
    if !head.is_empty() && !is_qualified {
        fields.extend(size(head, false, false)?);
    }
    for (key, end) in keys.iter().zip(starts) {
        let value = trimmed(key.get_match().end(), end).trim_end_matches('.');
        let role = if key.get(2).is_some() { Role::Queens } else { Role::Blocked };
        match (key.get(1), value) {
            (Some(_), _) => fields.extend(size(value, true, is_qualified)?),
            // `Blocked queens` is the name of a problem.
            _ if role == Role::Blocked && HAS_QUEENS.is_match(&key[0]) => return None,
            (_, "") => fields.push(Field::Squares(role, None)),
            _ => {
                fields.push(Field::Squares(role, Some(board(trimmed(key.get_match().end(), end))?)))
            }
        }
    }
    Some(fields).filter(|fields| !fields.is_empty())
}
