//! Decides which row to sweep next. It is the same code for every vector type.

use super::super::board::{Board, Columns, MAX_N};
use super::plan::Plan;
use super::stacks::{BATCH, MASKS, Stacks, TRAILS};
use super::sweep::{Stack, Sweep};

/// Where solutions go, if they are wanted.
pub type Visit<'a> = Option<&'a mut dyn FnMut(&Columns)>;

#[derive(Default)]
pub struct Totals {
    pub solutions: u64,
    pub nodes: u64,
}

/// # Safety
///
/// The CPU must have the instructions that `sweep` uses.
pub unsafe fn search(sweep: Sweep, stacks: &mut Stacks, board: &Board, mut visit: Visit) -> Totals {
    let mut totals = Totals::default();
    if board.is_hopeless() {
        return totals;
    }
    let plan = Plan::new(board);
    let words = if visit.is_some() { MASKS + TRAILS } else { MASKS };
    let arrays = stacks.start(words, plan.last + 1, plan.first_free);
    let mut lens = [0; MAX_N];
    lens[0] = 1;

    // At the start of each iteration, every row below `level` holds fewer than `BATCH`
    // boards, which is what "Bounds" in `sweep.rs` needs. `top` is the first row that still holds any.
    let (mut top, mut level) = (0, 0);
    loop {
        let len = lens[level];
        if level == plan.last {
            // One column is left, and it is free: each of these boards is a solution.
            totals.solutions += len as u64;
            if let Some(visit) = &mut visit {
                for index in 0..len {
                    visit(&plan.solution(&arrays[level * words..], index));
                }
            }
            lens[level] = 0;
        } else {
            let (upper, lower) = arrays[level * words..].split_at_mut(words);
            let parents = Stack { arrays: upper, len };
            let children = Stack { arrays: &mut lower[..words], len: lens[level + 1] };
            // SAFETY: the caller vouches for the CPU.
            let (kept, pushed) = unsafe { sweep(parents, children, &plan, level) };
            totals.nodes += (pushed - lens[level + 1]) as u64;
            (lens[level], lens[level + 1]) = (kept, pushed);
            // The row below is full, so this one must wait until that has been swept.
            if pushed >= BATCH {
                level += 1;
                continue;
            }
        }

        // Climb to the nearest full row, passing only rows that are not, or else to the top.
        while level > top && lens[level] < BATCH {
            level -= 1;
        }
        // Nothing can refill the top row, so it is swept however little it holds, until it is empty.
        while lens[top] == 0 {
            if top == plan.last {
                return totals;
            }
            top += 1;
        }
        level = level.max(top);
    }
}
