//! Why a guard said no, and how that is put to the user.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The empty board is past the largest size.
    LargeBoard {
        size: usize,
        limit: usize,
        is_published: bool,
    },
    /// The puzzle's tree is estimated to be too large.
    LargePuzzle {
        nodes: f64,
        limit: f64,
    },
    /// A search for the first few solutions used up its budget.
    OverBudget {
        found: u64,
        wanted: u64,
        budget: u64,
    },
    LargeTable {
        amount: f64,
        limit: f64,
        unit: Unit,
        remedies: Vec<Remedy>,
    },
    /// The table does not fit a 16-bit target.
    NarrowTarget {
        size: usize,
        bytes: usize,
        limit: usize,
        remedies: Vec<Remedy>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Bytes,
    Rows,
}

/// A change to the call that would get its table past the guard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    Limit,
    LimitPlainTable,
    Columns,
    Packed,
    PackedAndLarge,
    AllowLarge,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LargeBoard { size, limit, is_published } => {
                write!(
                    f,
                    "n = {size} is past the limit of n = {limit}, and each size takes about eight \
                     times as long as the one before; add `allow_slow` to wait for it"
                )?;
                if *is_published {
                    write!(f, ", or look the total up with `published::count({size})`")?;
                }
                Ok(())
            }
            Self::LargePuzzle { nodes, limit } => write!(
                f,
                "this puzzle needs a search of about {nodes:.0e} positions, and the limit is \
                 {limit:.0e}; add queens or blocked squares, or add `allow_slow` to wait for it"
            ),
            Self::OverBudget { found, wanted, budget } => write!(
                f,
                "the search found {found} of the {wanted} solutions that it looks \
                 for, and then reached its limit of {budget} positions; ask for less, or add \
                 `allow_slow` to wait for it"
            ),
            Self::LargeTable { amount, limit, unit, remedies } => {
                let (amount, limit) = (unit.show(*amount), unit.show(*limit));
                write!(f, "this table would take about {amount}, and the limit is {limit}")?;
                list(remedies, f)
            }
            Self::NarrowTarget { size, bytes, limit, remedies } => {
                write!(
                    f,
                    "the table for n = {size} needs {bytes} bytes in one piece, and a 16-bit \
                     target allows {limit}"
                )?;
                list(remedies, f)
            }
        }
    }
}

impl Unit {
    fn show(self, amount: f64) -> String {
        let (number, unit) = match self {
            Self::Bytes => (amount / f64::from(1 << 20), "MiB"),
            Self::Rows => (amount, "rows"),
        };
        if number < 1e8 { format!("{number:.0} {unit}") } else { format!("{number:.0e} {unit}") }
    }
}

fn list(remedies: &[Remedy], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (index, remedy) in remedies.iter().enumerate() {
        f.write_str(if index == 0 { "; " } else { ", or " })?;
        f.write_str(match remedy {
            Remedy::Limit => "take fewer with `limit = K`",
            Remedy::LimitPlainTable => "take part of a plain table with `limit = K`",
            Remedy::Columns => "use `format = columns`",
            Remedy::Packed => "use `format = packed`",
            Remedy::PackedAndLarge => "use `format = packed, allow_large`",
            Remedy::AllowLarge => "add `allow_large`",
        })?;
    }
    Ok(())
}
