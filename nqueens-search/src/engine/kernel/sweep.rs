//! The sweep, written once for every vector type.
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
//! vector that starts within a stack ends within its array. `sweep_with` asserts this on entry.

use super::lanes::Lanes;
use super::plan::{FULL_LOOKAHEAD, LOOKAHEAD, Plan};
use super::stacks::{
    Array, BATCH, COLUMNS, FREE, LEFT, MASKS, RIGHT, TRAILS, WIDEST_VECTOR, trail_mask,
};

/// The boards of one row: an array for each of their masks, and for each trail if they have those.
pub struct Stack<'a> {
    pub arrays: &'a mut [Array],
    pub len: usize,
}

/// `sweep` for one vector type.
pub type Sweep = unsafe fn(Stack, Stack, &Plan, usize) -> (usize, usize);

/// Places one more queen on each of the top boards of `parents`, and gives the new lengths of both
/// stacks.
///
/// # Safety
///
/// The CPU must have the instructions of `V`.
#[inline(always)]
pub unsafe fn sweep<V: Lanes>(
    parents: Stack,
    children: Stack,
    plan: &Plan,
    level: usize,
) -> (usize, usize) {
    const ALL: usize = MASKS + TRAILS;
    // SAFETY: the caller vouches for the CPU.
    unsafe {
        match (parents.arrays.len(), plan.last - level) {
            (MASKS, ..=FULL_LOOKAHEAD) => {
                sweep_with::<V, MASKS, FULL_LOOKAHEAD>(parents, children, plan, level)
            }
            (MASKS, _) => sweep_with::<V, MASKS, LOOKAHEAD>(parents, children, plan, level),
            (_, ..=FULL_LOOKAHEAD) => {
                sweep_with::<V, ALL, FULL_LOOKAHEAD>(parents, children, plan, level)
            }
            _ => sweep_with::<V, ALL, LOOKAHEAD>(parents, children, plan, level),
        }
    }
}

/// # Safety
///
/// The CPU must have the instructions of `V`.
#[inline(always)]
unsafe fn sweep_with<V: Lanes, const WORDS: usize, const AHEAD: usize>(
    Stack { arrays: parents, len }: Stack,
    Stack { arrays: children, len: mut pushed }: Stack,
    plan: &Plan,
    level: usize,
) -> (usize, usize) {
    assert!(parents.len() == WORDS && children.len() == WORDS);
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
