//! FEN, `1Q2/3Q/Q3/2Q1 w - - 0 1`, and plain rows between slashes.

use crate::board::MAX_DRAWN;
use crate::words::{self, is_digits, number};

/// Each row's marks, with `.` for each square of a run. A row may be too long, but not by much.
pub fn rows(text: &str) -> Option<Vec<String>> {
    let text = without_state(text.trim_matches(words::is_separator));
    let height = text.split('/').count();
    if height < 2 {
        return None;
    }
    // `0100/0001/1000/0010` has no runs.
    let is_matrix = text.split('/').all(|row| is_digits(row.trim()) && row.trim().len() == height);
    let expand = |row: &str| {
        let (mut marks, mut rest) = (String::new(), row);
        while let Some(first) = rest.chars().next().filter(|_| marks.len() <= 4 * MAX_DRAWN + 4) {
            let digits =
                if is_matrix { 0 } else { rest.bytes().take_while(u8::is_ascii_digit).count() };
            let (part, after) = rest.split_at(digits.max(first.len_utf8()));
            match number(part).filter(|_| !is_matrix) {
                Some(run) => marks.extend(std::iter::repeat_n('.', run.min(MAX_DRAWN + 1))),
                None => marks.extend(Some(first).filter(|&mark| !words::is_separator(mark))),
            }
            rest = after;
        }
        marks
    };
    // A date or a fraction has no queen, and is not square.
    let is_figure = !text.contains(|c: char| !c.is_ascii_digit() && c != '/' && c != ' ');
    let rows: Vec<String> = text.split('/').take(MAX_DRAWN + 1).map(expand).collect();
    (!is_figure || height > 3 || rows.iter().all(|row| row.len() == height)).then_some(rows)
}

/// Takes away the side to move, and the fields after it.
fn without_state(text: &str) -> &str {
    let mut fields = text.split_whitespace();
    let (placement, side) = (fields.next().unwrap_or_default(), fields.next());
    let is_state = |field: &str| field.len() <= 4 && !field.contains('/');
    let has_state =
        matches!(side, Some("w" | "b")) && fields.clone().count() <= 4 && fields.all(is_state);
    if has_state { placement } else { text }
}
