//! A line of CSV, or of its cousins with semicolons or tabs.

use std::cell::RefCell;
use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, Trim};

const DELIMITERS: [u8; 3] = *b";,\t";

thread_local! {
    /// Making a reader takes far longer than reading a line.
    static READERS: RefCell<[Reader<Cursor<Vec<u8>>>; 3]> = RefCell::new(DELIMITERS.map(|delimiter| {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
        builder.from_reader(Cursor::default())
    }));
}

/// The trimmed cells of a line, if it has a delimiter.
pub fn cells(line: &str) -> Option<StringRecord> {
    let kind = DELIMITERS.iter().position(|delimiter| line.as_bytes().contains(delimiter))?;
    READERS.with_borrow_mut(|readers| {
        let (reader, mut cells) = (&mut readers[kind], StringRecord::new());
        *reader.get_mut() = Cursor::new(line.replace('\n', " ").into_bytes());
        reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        reader.read_record(&mut cells).ok()?.then_some(cells)
    })
}
