//! The search, written once for every vector type.
//!
//! The textbook search follows one board at a time, and spends most of its time on mispredicted
//! branches. This one keeps a stack of unfinished boards for each open row, and *sweeps* a batch
//! of them with no branch but the loop's:
//!
//! ```text
//! for each board in the batch:
//!     take its lowest free square
//!     keep the board on this row's stack      if it has other free squares
//!     push its child on the next row's stack  if each of the next few rows has a free square
//! ```
//!
//! A stack is one array for each mask, so a vector holds the same mask of several boards, and
//! "if" is a store that packs the chosen lanes together. A row is swept only when it has a full
//! batch, or when the rows above it are used up. That keeps the vectors full and the stacks small
//! enough for the first-level cache.
//!
//! # Bounds
//!
//! A sweep takes at most `BATCH` boards, and pushes at most one child for each. A row is swept
//! only while every row below it holds fewer than `BATCH`. So no stack reaches `2 * BATCH`, and a
//! vector that starts within a stack ends within its array. `sweep` asserts this on entry.

use super::super::board::{Board, Columns, MAX_N};
use super::lanes::Lanes;
use super::plan::{FULL_LOOKAHEAD, LOOKAHEAD, Plan};
use super::stacks::{
    Array, BATCH, COLUMNS, FREE, LEFT, MASKS, RIGHT, Stacks, TRAILS, WIDEST_VECTOR, trail_mask,
};

/// Where solutions go, if they are wanted.
pub type Visit<'a> = Option<&'a mut dyn FnMut(&Columns)>;

/// `search` for one vector type.
pub type Search = unsafe fn(&mut Stacks, &Board, Visit) -> Totals;

#[derive(Default)]
pub struct Totals {
    pub solutions: u64,
    pub nodes: u64,
}

/// # Safety
///
/// The CPU must have the instructions of `V`.
#[inline(always)]
pub unsafe fn search<V: Lanes>(stacks: &mut Stacks, board: &Board, visit: Visit) -> Totals {
    // SAFETY: the caller vouches for the CPU.
    unsafe {
        match visit {
            None => search_with::<V, MASKS>(stacks, board, None),
            visit => search_with::<V, { MASKS + TRAILS }>(stacks, board, visit),
        }
    }
}

/// # Safety
///
/// The CPU must have the instructions of `V`.
#[inline(always)]
unsafe fn search_with<V: Lanes, const WORDS: usize>(
    stacks: &mut Stacks,
    board: &Board,
    mut visit: Visit,
) -> Totals {
    let mut totals = Totals::default();
    if board.is_hopeless() {
        return totals;
    }
    let plan = Plan::new(board);
    let stacks = stacks.start::<WORDS>(plan.last + 1, plan.first_free);
    let mut lens = [0; MAX_N];
    lens[0] = 1;

    // The scheduler. At the start of each iteration, every row below `level` holds fewer than `BATCH`
    // boards, which is what "Bounds" needs. `top` is the first row that still holds any.
    let (mut top, mut level) = (0, 0);
    loop {
        let len = lens[level];
        if level == plan.last {
            // One column is left, and it is free: each of these boards is a solution.
            totals.solutions += len as u64;
            if let Some(visit) = &mut visit {
                for index in 0..len {
                    visit(&plan.solution(&stacks[level], index));
                }
            }
            lens[level] = 0;
        } else {
            let (upper, lower) = stacks.split_at_mut(level + 1);
            let (parents, children) = ((&mut upper[level], len), (&mut lower[0], lens[level + 1]));
            // SAFETY: the caller vouches for the CPU.
            let (kept, pushed) = unsafe {
                match plan.last - level {
                    ..=FULL_LOOKAHEAD => {
                        sweep::<V, WORDS, FULL_LOOKAHEAD>(parents, children, &plan, level)
                    }
                    _ => sweep::<V, WORDS, LOOKAHEAD>(parents, children, &plan, level),
                }
            };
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

/// Places one more queen on each of the top boards of `parents`. Each stack comes with its
/// length, and the new lengths are returned.
///
/// # Safety
///
/// The CPU must have the instructions of `V`.
#[inline(always)]
unsafe fn sweep<V: Lanes, const WORDS: usize, const AHEAD: usize>(
    (parents, len): (&mut [Array; WORDS], usize),
    (children, mut pushed): (&mut [Array; WORDS], usize),
    plan: &Plan,
    level: usize,
) -> (usize, usize) {
    assert!(len < 2 * BATCH && pushed < BATCH && V::WIDTH <= WIDEST_VECTOR);

    // Lanes past the end get a board with no free square and no child.
    parents[FREE].0[len..len + V::WIDTH].fill(0);
    parents[COLUMNS].0[len..len + V::WIDTH].fill(u32::MAX);

    let below = plan.below[level];
    let columns_to_reach = if AHEAD == FULL_LOOKAHEAD { plan.open_columns } else { 0 };
    let mut next = len.saturating_sub(BATCH).next_multiple_of(V::WIDTH);
    let mut kept = next;
    // SAFETY: the caller vouches for the CPU. Each iteration keeps and pushes at most the boards that
    // it has read, so `kept <= next < len` and `pushed < 2 * BATCH`: by the assertion, a vector
    // at any of them ends within its array.
    unsafe {
        while next < len {
            let mut parent = [V::splat(0); WORDS];
            for word in 0..WORDS {
                parent[word] = V::load(parents[word].0.as_ptr().add(next));
            }
            next += V::WIDTH;

            let others = parent[FREE].without_lowest_bit();
            let queen = parent[FREE] ^ others;
            parent[FREE] = others;

            let mut child = parent;
            let columns = parent[COLUMNS] | queen;
            let (left, right) = (parent[LEFT] | queen, parent[RIGHT] | queen);
            let mut free = [queen; AHEAD];
            let mut stranded = V::splat(columns_to_reach) & !columns;
            for (ahead, row) in below[..AHEAD].iter().enumerate() {
                let (left, right) = (left << V::splat(row.gap), right >> V::splat(row.gap));
                free[ahead] = V::splat(row.allowed) & !(columns | left | right);
                stranded = stranded & !free[ahead];
                if ahead == 0 {
                    child[..MASKS].copy_from_slice(&[columns, left, right, free[0]]);
                }
            }
            for trail in 0..WORDS - MASKS {
                let word = MASKS + trail;
                child[word] = parent[word] | queen & V::splat(trail_mask(level, trail));
            }

            let (keep, push) = (V::select([others], V::splat(0)), V::select(free, stranded));
            for word in 0..WORDS {
                parent[word].store_kept(keep, parents[word].0.as_mut_ptr().add(kept));
            }
            for word in 0..WORDS {
                child[word].store_kept(push, children[word].0.as_mut_ptr().add(pushed));
            }
            kept += keep.count_ones() as usize;
            pushed += push.count_ones() as usize;
        }
    }
    (kept, pushed)
}
