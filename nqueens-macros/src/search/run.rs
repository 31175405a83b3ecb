//! Runs the native search, or remembers its outcome. It knows of no limit but the budget it is given.

use std::sync::{Arc, Once};

use nqueens_core::__private::weigh;
use nqueens_search::{
    Board, Engine, Listing, OverBudget, PackedParts, Screening, Selection, Shard, Table,
    any_solutions, screened,
};

use super::jobs;
use super::memo::Memo;
use super::refusal::Goal;
use crate::call::Call;

type Outcome<T> = Result<T, OverBudget>;

/// How a call searches.
pub struct Search {
    pub engine: Engine,
    selection: Selection,
    screening: Screening,
}

impl Search {
    /// Fails if the environment has a bad setting.
    pub fn new(call: &Call) -> syn::Result<Self> {
        static WARNED: Once = Once::new();
        if let Some(warning) = nqueens_search::PREBUILD_WARNING {
            WARNED.call_once(|| eprintln!("warning: {warning}"));
        }
        let mut engine = Engine::from_env().map_err(|message| call.error(message))?;
        engine.threads = engine.threads.or_else(jobs::allowed_threads);
        let (is_fundamental, may_be_slow) =
            (call.options.fundamental.is_some(), call.options.allow_slow.is_some());
        Ok(Self {
            engine,
            selection: if is_fundamental { Selection::Fundamental } else { Selection::All },
            screening: if may_be_slow { Screening::Long } else { Screening::Short },
        })
    }

    /// The board for a search in order or a count, neither of which can use weights along the way.
    pub fn screened(&self, board: Board) -> Board {
        static BOARDS: Memo = Memo::new();
        if board.is_empty() {
            return board;
        }
        let search = || (screened(&self.engine, board, self.screening, weigh), 0);
        BOARDS.answer((board, self.screening), &search)
    }

    pub fn count(&self, board: &Board, budget: Option<u64>) -> Outcome<u128> {
        static COUNTS: Memo = Memo::new();
        let (engine, fundamental) = (&self.engine, self.selection == Selection::Fundamental);
        COUNTS.answer((*board, fundamental, budget), &|| match budget {
            Some(budget) => (engine.count_within(board, budget), 0),
            None => (Ok(engine.count(board, fundamental, Shard::WHOLE, &mut |_, _| {})), 0),
        })
    }

    pub fn packed(&self, size: usize) -> Arc<PackedParts> {
        static PACKED: Memo = Memo::new();
        PACKED.answer(size, &|| {
            let packed = self.engine.packed_table(size);
            let [lows, highs, samples] = &packed.parts;
            let bytes = lows.len() + highs.len() + samples.len();
            (Arc::new(packed), bytes)
        })
    }

    pub fn table(&self, board: &Board, goal: Goal, budget: Option<u64>) -> Outcome<Arc<Table>> {
        static TABLES: Memo = Memo::new();

        let Self { engine, selection, .. } = *self;
        let list = |limit| engine.table(board, Listing { selection, limit, budget });
        let any = |wanted| {
            let mut left = budget;
            any_solutions(&engine, board, wanted, left.as_mut(), weigh)
        };
        let search = || {
            let table = match goal {
                Goal::All => list(None),
                Goal::First(limit) => list(Some(limit)),
                Goal::Any => any(1),
                Goal::Uniqueness if selection == Selection::All => any(2),
                Goal::Uniqueness => list(Some(2)),
            };
            let bytes = table.as_ref().map_or(0, |table| table.bytes.len());
            (table.map(Arc::new), bytes)
        };
        // rustc takes five times as long to embed such a table as we take to find it, and a kept copy
        // would add an eighth to its peak memory.
        let is_whole = (selection, goal) == (Selection::All, Goal::All) && board.is_empty();
        if is_whole && board.size() >= 15 {
            return search().0;
        }
        TABLES.answer((*board, selection, goal, budget), &search)
    }
}
