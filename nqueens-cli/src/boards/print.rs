//! Writes solutions as they come.

use std::io::{self, Write};

use anyhow::ensure;
use nqueens_read::{MAX_DRAWN, MAX_LISTED};
use nqueens_search::Columns;

use super::svg;

const BUFFER_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A picture of each board, with a blank line between boards
    #[default]
    Grid,
    /// A line for each solution: the column of each row's queen, from 0
    Columns,
    /// An array of boards, each an array of rows
    Json,
    /// A drawing of one board, or a sheet of several
    Svg,
}

pub struct Printer<W> {
    format: Format,
    size: usize,
    output: W,
    buffer: Vec<u8>,
    boards: u64,
    /// An SVG starts with its dimensions, so its boards wait for the end.
    sheet: Vec<Vec<usize>>,
}

impl<W: Write> Printer<W> {
    pub fn new(format: Format, size: usize, output: W) -> anyhow::Result<Self> {
        let largest = match format {
            Format::Columns => MAX_LISTED,
            Format::Grid | Format::Json | Format::Svg => MAX_DRAWN,
        };
        ensure!(
            size <= largest,
            "a board above {largest} is too large to draw; use --format columns"
        );
        let buffer = if format == Format::Json { b"[".into() } else { vec![] };
        Ok(Self { format, size, output, buffer, boards: 0, sheet: vec![] })
    }

    /// Writes a batch through, as the next may be long in coming.
    pub fn batch(&mut self, solutions: &[Columns]) -> io::Result<()> {
        for solution in solutions {
            if self.format == Format::Columns {
                self.small_columns(&solution[..self.size]);
            } else {
                self.board(solution[..self.size].iter().map(|&column| column.into()))?;
            }
        }
        self.drain()
    }

    pub fn board(&mut self, columns: impl Iterator<Item = usize>) -> io::Result<()> {
        let (between_boards, [open, between_rows, close], quote): (_, [&str; 3], _) =
            match self.format {
                Format::Grid => ("\n", ["", "\n", "\n"], ""),
                Format::Columns => ("", ["", " ", "\n"], ""),
                Format::Json => (",", ["[", ",", "]"], "\""),
                Format::Svg => {
                    self.sheet.push(columns.collect());
                    return Ok(());
                }
            };
        self.push(if self.boards > 0 { between_boards } else { "" });
        self.boards += 1;
        self.push(open);
        for (row, column) in columns.enumerate() {
            self.push(if row > 0 { between_rows } else { "" });
            if self.format == Format::Columns {
                write!(self.buffer, "{column}")?;
            } else {
                self.push(quote);
                let start = self.buffer.len();
                self.buffer.resize(start + self.size, b'.');
                self.buffer[start + column] = b'Q';
                self.push(quote);
            }
            if self.buffer.len() >= BUFFER_BYTES {
                self.drain()?;
            }
        }
        self.push(close);
        Ok(())
    }

    /// `board` for columns of at most two digits, with no branch on how many each has. Whole
    /// tables spend most of their printing time here.
    fn small_columns(&mut self, columns: &[u8]) {
        let mut line = [0; 3 * size_of::<Columns>()];
        let mut end = 0;
        for &column in columns {
            line[end] = b'0' + column / 10;
            end += usize::from(column >= 10);
            line[end..end + 2].copy_from_slice(&[b'0' + column % 10, b' ']);
            end += 2;
        }
        self.buffer.extend_from_slice(&line[..end.saturating_sub(1)]);
        self.buffer.push(b'\n');
    }

    pub fn finish(&mut self) -> io::Result<()> {
        match self.format {
            Format::Json => self.push("]\n"),
            Format::Svg if !self.sheet.is_empty() => {
                svg::write(&mut self.buffer, self.size, &self.sheet)?
            }
            _ => {}
        }
        self.drain()
    }

    fn push(&mut self, text: &str) {
        self.buffer.extend_from_slice(text.as_bytes());
    }

    fn drain(&mut self) -> io::Result<()> {
        self.output.write_all(&self.buffer)?;
        self.buffer.clear();
        self.output.flush()
    }
}
