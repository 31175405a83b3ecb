//! Decides what a call may spend, so that no call stalls a build or an editor.
//!
//! No rule here looks at the clock or the CPU, so a call that builds on one machine builds on all.
//! The tests below pin the boundaries that the manual states.

use nqueens_core::published;
use nqueens_search::{Board, Estimate, OverBudget, Table};

use super::refusal::{Goal, Refusal};
use super::table_size::{self, ALWAYS_SMALL, MARGIN};
use crate::call::{Call, Macro, Options};

const MAX_EMPTY_SIZE: usize = 18;

/// A little more than the search of `count!(18)`.
const MAX_NODES: f64 = 7e9;

/// The real work allowed for a search that the estimate lets through.
const BUDGET_FOR_ALL: u64 = (MARGIN * MAX_NODES) as u64;

/// The work allowed for the first few solutions of a search that is too large as a whole. The sizes
/// of a range share it.
const BUDGET_FOR_A_FEW: u64 = 1_000_000_000;

/// The work allowed for all the levels of a pack together.
const BUDGET_FOR_A_PACK: u64 = 2_000_000_000;

/// What generating a pack may cost, in the unit of `Recipe`: two or three seconds.
const BUDGET_FOR_A_RECIPE: u64 = 500_000_000;

/// What a search of one board looks for, and what it may spend.
#[derive(Clone, Copy)]
pub struct Allowance {
    goal: Goal,
    /// The most work.
    pub budget: Option<u64>,
    /// The most solutions that a table may prove to have, if that is in doubt.
    max_len: Option<u64>,
    /// Whether the budget is only that for a few solutions.
    may_be_raised: bool,
}

impl Allowance {
    /// For a search of the whole board.
    pub fn for_all(board: &Board, options: &Options) -> Result<Self, Refusal> {
        let budget = budget_for_all(board, options)?;
        Ok(Self { goal: Goal::All, budget, max_len: None, may_be_raised: false })
    }

    /// A few solutions are usually quick to find, so the whole search is not even estimated.
    pub fn for_a_few(board: &Board, options: &Options, goal: Goal) -> Self {
        Self { goal, budget: budget_for_a_few(board, options), max_len: None, may_be_raised: true }
    }

    pub fn for_table(board: &Board, options: &Options) -> Result<Self, Refusal> {
        let max_len = table_size::check(board, options)?;
        let allowance = match options.limit() {
            Some(limit) => Self::for_a_few(board, options, Goal::First(limit)),
            None => Self::for_all(board, options)?,
        };
        Ok(Self { max_len, ..allowance })
    }

    /// Where a few solutions were not quick, they may cost what a search for all is allowed to.
    pub fn raised(self, board: &Board, options: &Options) -> Option<Self> {
        if !self.may_be_raised {
            return None;
        }
        Some(Self { budget: budget_for_all(board, options).ok()?, may_be_raised: false, ..self })
    }

    /// The goal, but with a stop at one solution too many, which shows that a table is too large.
    pub fn goal_with_stop(self) -> Goal {
        match (self.goal, self.max_len) {
            (Goal::First(limit), Some(max_len)) => Goal::First(limit.min(max_len + 1)),
            (Goal::All, Some(max_len)) => Goal::First(max_len + 1),
            (goal, _) => goal,
        }
    }

    pub fn is_outgrown_by(self, table: &Table) -> bool {
        self.max_len.is_some_and(|max_len| table.len as u64 > max_len)
    }

    /// The refusal for a search that has used up the budget.
    pub fn spent(self, call: &Call, OverBudget { found }: OverBudget) -> Refusal {
        let (goal, budget) = (self.goal, self.budget.unwrap_or_default());
        Refusal::OverBudget { goal, found, budget, is_solve: call.name == Macro::Solve }
    }
}

fn budget_for_all(board: &Board, options: &Options) -> Result<Option<u64>, Refusal> {
    let size = board.size();
    if size <= ALWAYS_SMALL || options.allow_slow.is_some() {
        return Ok(None);
    }
    if !board.is_empty() {
        return match Estimate::of(board).nodes() {
            nodes if nodes <= MARGIN * MAX_NODES => Ok(Some(BUDGET_FOR_ALL)),
            nodes => Err(Refusal::LargePuzzle { nodes, limit: MAX_NODES }),
        };
    }
    if size > MAX_EMPTY_SIZE {
        let is_published = published::count(size).is_some() && options.fundamental.is_none();
        return Err(Refusal::LargeBoard { size, limit: MAX_EMPTY_SIZE, is_published });
    }
    Ok(None)
}

pub fn budget_for_a_few(board: &Board, options: &Options) -> Option<u64> {
    let is_small = board.is_empty() && board.size() <= MAX_EMPTY_SIZE;
    (!is_small && options.allow_slow.is_none()).then_some(BUDGET_FOR_A_FEW)
}

pub fn budget_for_a_pack(options: &Options) -> Option<u64> {
    options.allow_slow.is_none().then_some(BUDGET_FOR_A_PACK)
}

pub fn budget_for_a_recipe(options: &Options) -> u64 {
    if options.allow_slow.is_none() { BUDGET_FOR_A_RECIPE } else { u64::MAX }
}

#[cfg(test)]
mod tests {
    use super::table_size::{check as table, check_range as tables};
    use super::*;
    use crate::board;
    use crate::call::{Subject, Target};
    use crate::parse;

    fn read(arguments: &str) -> (Board, Options) {
        let tokens = format!("solutions nqueens {arguments}").parse().unwrap();
        let call = parse::call(Target::Wide, tokens).unwrap();
        let Subject::Size(size) = call.subject else { panic!("{arguments} has no size") };
        (board::masks(&board::from_size(&call, size).unwrap()), call.options)
    }

    fn assert_boundaries(
        guard: fn(&Board, &Options) -> Result<Option<u64>, Refusal>,
        pairs: &[[&str; 2]],
    ) {
        for pair in pairs {
            let accepted = pair.map(read).map(|(board, options)| guard(&board, &options).is_ok());
            assert_eq!(accepted, [true, false], "{pair:?}");
        }
    }

    #[test]
    fn the_search_guard_keeps_its_boundaries() {
        assert_boundaries(
            budget_for_all,
            &[
                ["18", "19"],
                ["32, allow_slow", "32, allow_large"],
                [r#"16, blocked = "a1""#, r#"18, blocked = "a1""#],
                [r#"18, queens = "a1""#, r#"19, queens = "a1""#],
                [r#"21, queens = "a1 c2 e3""#, r#"22, queens = "a1 c2 e3""#],
            ],
        );
    }

    #[test]
    fn the_table_guard_keeps_its_boundaries() {
        assert_boundaries(
            table,
            &[
                ["15", "16"],
                ["16, allow_large", "17, allow_large"],
                ["16, fundamental", "17, fundamental"],
                ["16, format = packed", "17, format = packed"],
                ["17, format = packed, allow_large", "18, format = packed, allow_large"],
                ["12, format = rows", "13, format = rows"],
                ["13, format = rows, allow_large", "14, format = rows, allow_large"],
                ["16, limit = 4194304", "16, limit = 4194305"],
                ["20, limit = 12500, format = rows", "20, limit = 12501, format = rows"],
                ["32, limit = 5", "32"],
                [r#"16, queens = "a1""#, r#"16, blocked = "a1""#],
            ],
        );
    }

    #[test]
    fn the_tables_of_a_range_are_added_up() {
        for (arguments, last, is_accepted) in [
            ("8", 15, true),
            ("8, allow_large", 16, true),
            ("8, fundamental", 16, true),
            ("8, format = rows, limit = 12500", 20, true),
            ("8, limit = 500000", 20, true),
            ("8, limit = 500000", 21, false),
            ("8, limit = 3300000", 20, false),
        ] {
            let verdict = tables(&(0..=last), &read(arguments).1);
            let is_refused = matches!(verdict, Err(Refusal::LargeRange { .. }));
            assert_eq!((verdict.is_ok(), is_refused), (is_accepted, !is_accepted), "{arguments}");
        }
    }

    #[test]
    fn no_override_lets_a_packed_table_past_17() {
        for n in 18..=32 {
            let (board, options) = read(&format!("{n}, format = packed, allow_large, allow_slow"));
            assert!(table(&board, &options).is_err(), "n = {n}");
        }
    }

    #[test]
    fn only_a_puzzle_that_might_be_large_is_held_to_real_limits() {
        let limits = |arguments| {
            let (board, options) = read(arguments);
            [budget_for_all, table].map(|guard| guard(&board, &options).unwrap())
        };
        assert_eq!(limits("15"), [None, None]);
        assert_eq!(limits(r#"12, queens = "a1""#), [None, None]);
        assert_eq!(limits(r#"16, queens = "a1""#), [Some(14_000_000_000), Some(8 << 20)]);
        assert_eq!(limits(r#"16, queens = "a1", limit = 9, allow_slow"#), [None, None]);
    }
}
