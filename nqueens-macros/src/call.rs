//! A macro call as it was written. Each part keeps its span, for errors.

use std::fmt;
use std::ops::RangeInclusive;

use nqueens_core::Grade;
use proc_macro2::{Span, TokenStream, TokenTree};
use syn::LitStr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Macro {
    Count,
    Solutions,
    Solve,
    Puzzle,
    Levels,
}

impl Macro {
    pub fn name(self) -> &'static str {
        match self {
            Self::Count => "count!",
            Self::Solutions => "solutions!",
            Self::Solve => "solve!",
            Self::Puzzle => "puzzle!",
            Self::Levels => "levels!",
        }
    }

    /// A call, for errors to show.
    pub fn example(self) -> String {
        if self == Self::Levels {
            return "as in `levels!(file = \"levels.txt\")` or `levels!(generate = 20)`".into();
        }
        format!("as in `{}(8)`", self.name())
    }

    pub fn takes(self, option: &str) -> bool {
        match option {
            "fair" | "distinct" | "grades" | "seed" => self == Self::Levels,
            _ if self == Self::Levels => matches!(option, "sizes" | "unique" | "allow_slow"),
            "limit" | "slice" | "allow_large" => self == Self::Solutions,
            "any" => self == Self::Solve,
            "solvable" => self == Self::Puzzle,
            "format" => matches!(self, Self::Solutions | Self::Solve),
            "fundamental" | "sizes" => self != Self::Puzzle,
            _ => true,
        }
    }
}

pub const OPTIONS: &[&str] = &[
    "fundamental",
    "limit",
    "format",
    "sizes",
    "grades",
    "seed",
    "slice",
    "queens",
    "blocked",
    "unique",
    "fair",
    "distinct",
    "any",
    "solvable",
    "allow_slow",
    "allow_large",
];

/// What the crate that holds the call is compiled for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Wide,
    /// AVR and MSP430, where a `usize` has 16 bits.
    Narrow,
}

pub struct Call {
    pub name: Macro,
    pub target: Target,
    /// All of the call's tokens, as the compiler handed them over.
    pub arguments: TokenStream,
    /// The facade's `$crate`, by whatever name the user's crate knows it.
    pub facade: TokenTree,
    pub subject: Subject,
    /// The tokens of `subject`, to look at and to point at. They may have lost their grouping.
    pub written: TokenStream,
    pub options: Options,
}

impl Call {
    /// An error that points at the board.
    pub fn error(&self, message: impl fmt::Display) -> syn::Error {
        syn::Error::new_spanned(&self.written, message)
    }

    /// An error that points at whatever decides how large the search is.
    pub fn size_error(&self, message: impl fmt::Display) -> syn::Error {
        match (&self.subject, &self.options.sizes) {
            (Subject::NamedSize, Some(sizes)) => syn::Error::new(
                sizes.name.span,
                format!("{message}\nif you do not need all these sizes, shorten `sizes`"),
            ),
            _ => self.error(message),
        }
    }
}

/// The first argument.
pub enum Subject {
    Size(usize),
    Range(RangeInclusive<usize>),
    /// A const expression, whose value only the compiler can work out.
    NamedSize,
    Picture(LitStr),
    File(FilePath),
    /// This many generated levels.
    Generate(u64),
}

pub struct FilePath {
    pub text: String,
    /// The environment variables that went into it.
    pub variables: Vec<String>,
}

/// The name of an option, where it was written.
#[derive(Clone, Copy)]
pub struct Key {
    pub text: &'static str,
    pub span: Span,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text)
    }
}

/// A flag is its name, if it was given.
#[derive(Default)]
pub struct Options {
    pub fundamental: Option<Key>,
    pub unique: Option<Key>,
    pub fair: Option<Key>,
    pub distinct: Option<Key>,
    pub any: Option<Key>,
    pub solvable: Option<Key>,
    pub slice: Option<Key>,
    pub allow_slow: Option<Key>,
    pub allow_large: Option<Key>,
    pub limit: Option<Given<u64>>,
    pub format: Option<Given<Format>>,
    pub sizes: Option<Given<RangeInclusive<usize>>>,
    pub grades: Option<Given<(Grade, Grade)>>,
    pub seed: Option<Given<u64>>,
    pub queens: Option<Given<Vec<WrittenSquare>>>,
    pub blocked: Option<Given<Vec<WrittenSquare>>>,
}

impl Options {
    pub fn are_all_absent(&self) -> bool {
        matches!(
            self,
            Self {
                fundamental: None,
                unique: None,
                fair: None,
                distinct: None,
                any: None,
                solvable: None,
                slice: None,
                allow_slow: None,
                allow_large: None,
                limit: None,
                format: None,
                sizes: None,
                grades: None,
                seed: None,
                queens: None,
                blocked: None,
            }
        )
    }

    pub fn limit(&self) -> Option<u64> {
        self.limit.as_ref().map(|limit| limit.value)
    }

    pub fn format(&self) -> Format {
        self.format.as_ref().map_or(Format::Columns, |format| format.value)
    }

    /// The name of an option that makes the board a puzzle.
    pub fn squares(&self) -> Option<&Key> {
        self.queens.as_ref().or(self.blocked.as_ref()).map(|squares| &squares.name)
    }
}

/// An option that has a value.
pub struct Given<T> {
    pub name: Key,
    pub value: T,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Columns,
    Rows,
    Packed,
}

pub struct WrittenSquare {
    pub row: Row,
    pub column: usize,
    /// As the user spelled it: `b4` or `(4, 1)`.
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Row {
    /// From 0 at the top.
    Index(usize),
    /// From 1 at the bottom, as in chess.
    Rank(usize),
}
