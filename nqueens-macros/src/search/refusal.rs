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
    /// The search used up its budget of real work.
    OverBudget {
        goal: Goal,
        found: u64,
        budget: u64,
        /// Whether the call is to `solve!`, the one macro that takes `any`.
        is_solve: bool,
    },
    LargeTable {
        amount: f64,
        limit: f64,
        unit: Unit,
        remedies: Vec<Remedy>,
    },
    /// The tables of a range of sizes take too many bytes together.
    LargeRange {
        amount: f64,
        limit: f64,
        remedies: Vec<Remedy>,
    },
    /// The searches of a range of sizes take too much work together.
    LongRange {
        budget: u64,
    },
    /// The table proved larger than its estimate, and was stopped at this amount.
    OvergrownTable {
        amount: f64,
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
    /// The pack of levels does not fit a 16-bit target.
    NarrowPack {
        bytes: usize,
        limit: usize,
    },
}

/// What a search was looking for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    All,
    First(u64),
    Any,
    Uniqueness,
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

const TIGHTEN: &str = "add queens or blocked squares";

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
                 {limit:.0e}; {TIGHTEN}, or add `allow_slow` to wait for it"
            ),
            Self::OverBudget { goal, found, budget, is_solve } => {
                write!(f, "the search reached its limit of {:e} positions ", *budget as f64)?;
                match (goal, found) {
                    (Goal::All, _) => write!(f, "before its end; {TIGHTEN}"),
                    (Goal::First(_), 0) => {
                        let any = if *is_solve { "add `any`" } else { "use `solve!` with `any`" };
                        write!(
                            f,
                            "before it found the first solution; {any} if any solution will do, "
                        )?;
                        write!(f, "or {TIGHTEN}")
                    }
                    (Goal::Any, _) | (_, 0) => write!(f, "before it found a solution; {TIGHTEN}"),
                    (Goal::Uniqueness, _) => {
                        write!(f, "before it could rule out a second solution; {TIGHTEN}")
                    }
                    (Goal::First(wanted), _) => {
                        write!(
                            f,
                            "with {found} of {wanted} solutions found; write `limit = {found}`"
                        )
                    }
                }?;
                f.write_str(", or add `allow_slow` to wait for it")
            }
            Self::OvergrownTable { amount, unit, remedies } => {
                write!(f, "this table takes more than {}, twice the limit", unit.show(*amount))?;
                list(remedies, f)
            }
            Self::LargeTable { amount, limit, unit, remedies } => {
                let (amount, limit) = (unit.show(*amount), unit.show(*limit));
                write!(f, "this table would take about {amount}, and the limit is {limit}")?;
                list(remedies, f)
            }
            Self::LargeRange { amount, limit, remedies } => {
                let (amount, limit) = (Unit::Bytes.show(*amount), Unit::Bytes.show(*limit));
                write!(
                    f,
                    "the tables of these sizes would take about {amount} together, and the limit is {limit}"
                )?;
                list(remedies, f)
            }
            Self::LongRange { budget } => write!(
                f,
                "the searches of these sizes together reached the limit of {:e} positions; add \
                 `allow_slow` to wait for them",
                *budget as f64
            ),
            Self::NarrowTarget { size, bytes, limit, remedies } => {
                write!(
                    f,
                    "the table for n = {size} needs {bytes} bytes in one piece, and a 16-bit \
                     target allows {limit}"
                )?;
                list(remedies, f)
            }
            Self::NarrowPack { bytes, limit } => write!(
                f,
                "this pack needs {bytes} bytes in one piece, and a 16-bit target allows {limit}; \
                 split it into several packs"
            ),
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
