//! A line of CSV, or of its cousins with semicolons or tabs.

use std::cell::RefCell;

use csv_core::{Reader, ReaderBuilder};
use itertools::Itertools;

const DELIMITERS: [u8; 3] = *b";,\t";

thread_local! {
    /// Making a reader takes far longer than reading a line.
    static READERS: RefCell<[Reader; 3]> =
        RefCell::new(DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build()));
}

/// The trimmed cells of a line, if it has a delimiter.
pub fn cells(line: &str) -> Option<Vec<String>> {
    let kind = DELIMITERS.iter().position(|delimiter| line.as_bytes().contains(delimiter))?;
    let (mut text, mut bounds) = (vec![0; line.len() + 1], vec![0; line.len() + 2]);
    let count = READERS.with_borrow_mut(|readers| {
        let (reader, line) = (&mut readers[kind], line.replace('\n', " "));
        reader.reset();
        let (.., ended) = reader.read_record(line.as_bytes(), &mut text, &mut bounds[1..]);
        // The end of the input ends the last cell.
        ended + reader.read_record(&[], &mut [], &mut bounds[1 + ended..]).3
    });
    let cell = |(&start, &end)| String::from_utf8_lossy(&text[start..end]).trim().to_owned();
    Some(bounds[..=count].iter().tuple_windows().map(cell).collect())
}
