//! Hints and reasons as sentences.

use core::fmt::{Display, Formatter, Result};

use super::hint::{Cause, Hint, Reason};
use crate::solve::Line;

/// The widest board whose columns each have a letter.
pub const MAX_CHESS_SIZE: usize = 26;

/// A square or a line, on a board of some size.
struct Named<T>(T, usize);

impl Display for Named<(usize, usize)> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self((row, column), size @ ..=MAX_CHESS_SIZE) => {
                write!(f, "{}{}", (b'a' + column as u8) as char, size - row)
            }
            Self((row, column), _) => write!(f, "(row {row}, column {column})"),
        }
    }
}

impl Display for Named<Line> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self(Line::Row(row), size @ ..=MAX_CHESS_SIZE) => write!(f, "rank {}", size - row),
            Self(Line::Column(column), ..=MAX_CHESS_SIZE) => {
                write!(f, "file {}", (b'a' + column as u8) as char)
            }
            Self(Line::Row(row), _) => write!(f, "row {row}"),
            Self(Line::Column(column), _) => write!(f, "column {column}"),
        }
    }
}

impl Display for Reason {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "Not {}: ", Named(self.square, self.size))?;
        match self.cause {
            Cause::Blocked => f.write_str("it is blocked."),
            Cause::AttackedBy(queen) => {
                write!(f, "the queen on {} attacks it.", Named(queen, self.size))
            }
            Cause::Empties(line) => {
                let (mut before_queen, mut before_line) = ("it would force", "it would");
                for &queen in self.forced() {
                    write!(f, "{before_queen} {}", Named(queen, self.size))?;
                    (before_queen, before_line) = (", then", ", and");
                }
                write!(f, "{before_line} leave {} no square.", Named(line, self.size))
            }
        }
    }
}

impl Display for Hint {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        for reason in self.rejected() {
            write!(f, "{reason} ")?;
        }
        let so = if self.rejected_len == 0 { "" } else { "So " };
        let (square, line) = (Named(self.square, self.size), Named(self.line, self.size));
        write!(f, "{so}{square} is the last square of {line}.")
    }
}
