//! FEN, `1Q2/3Q/Q3/2Q1 w - - 0 1`, and plain rows between slashes.

use regex::regex;

use crate::board::MAX_DRAWN;
use crate::words::{self, is_digits, number};

/// Each row's marks, with `.` for each square of a run. A row may be too long, but not by much.
pub fn rows(text: &str) -> Option<Vec<String>> {
    let text = text.trim_matches(words::is_separator);
    // The side to move, and the fields after it, say nothing of the queens.
    let with_state = regex!(r"^(\S+)\s+[wb](?:\s+[^\s/]{1,4}){0,5}$").captures(text);
    let text = with_state.map_or(text, |found| found.extract::<1>().1[0]);
    let height = text.split('/').count();
    // `0100/0001/1000/0010` has no runs.
    let is_matrix = text.split('/').all(|row| is_digits(row.trim()) && row.trim().len() == height);
    let expand = |row: &str| {
        let parts = row.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let marks = parts.flat_map(str::from_utf8).map(|part| match number(part) {
            Some(run) if !is_matrix => ".".repeat(run.min(MAX_DRAWN + 1)),
            _ => part.replace(words::is_separator, ""),
        });
        marks.flat_map(|part| Vec::from_iter(part.chars())).take(2 * MAX_DRAWN).collect()
    };
    // A date or a fraction has no queen, and is not square.
    let is_figure = !text.contains(|c: char| !c.is_ascii_digit() && c != '/' && c != ' ');
    let rows: Vec<String> = text.split('/').take(MAX_DRAWN + 1).map(expand).collect();
    (!is_figure || height > 3 || rows.iter().all(|row| row.len() == height)).then_some(rows)
}
