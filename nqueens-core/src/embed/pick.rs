//! Picks, for a named or generic size, among the answers that a macro has prepared.

use core::marker::PhantomData;

use crate::count::Count;
use crate::masks::MAX_N;
use crate::puzzle::Puzzle;

/// Gives `N`, or stops the build if it is not in `first..=last`.
#[track_caller]
pub const fn size_among<const N: usize>(first: usize, last: usize) -> usize {
    assert!(
        N <= MAX_N,
        "the board size is too large for a search (`construct::column` solves any size); use a size from 0 to 32"
    );
    if N < first || last < N {
        let (new_first, new_last) = if N < first { (N, last) } else { (first, N) };
        stop_with(
            "n = # is outside this call's sizes, # to #; write `sizes = #..=#`",
            &[N, first, last, new_first, new_last],
        );
    }
    N
}

/// Stops the build.
#[track_caller]
pub const fn stop(message: &str) -> ! {
    panic!("{}", message)
}

/// Puts a size in place of each `#`, as a const cannot format.
#[inline]
#[track_caller]
const fn stop_with(template: &str, sizes: &[usize]) -> ! {
    let (template, mut text) = (template.as_bytes(), [0; 128]);
    let (mut read, mut len, mut filled) = (0, 0, 0);
    while read < template.len() {
        text[len] = template[read];
        if template[read] == b'#' {
            let size = sizes[filled] as u8;
            if size >= 10 {
                text[len] = b'0' + size / 10;
                len += 1;
            }
            text[len] = b'0' + size % 10;
            filled += 1;
        }
        (read, len) = (read + 1, len + 1);
    }
    match str::from_utf8(text.split_at(len).0) {
        Ok(message) => stop(message),
        Err(_) => unreachable!(),
    }
}

/// The first solution, by the interpreter. `size` is `N`, once it has been checked.
#[track_caller]
pub const fn first_solution<const N: usize>(size: usize) -> [u8; N] {
    match Puzzle::new(size).solve() {
        Some(solution) => solution.to_array(),
        None => stop_with("n = # has no solution; every size but 2 and 3 has one", &[size]),
    }
}

/// Picks the count for `N` from a source that has those for `FIRST..=LAST`. It is a trait, as rustdoc
/// prints the path to a type's const.
pub trait PickCount<const N: usize, const FIRST: usize, const LAST: usize>: CountFor<N> {
    /// The count.
    const USIZE: usize = {
        size_among::<N>(FIRST, LAST);
        assert!(
            Self::COUNT <= usize::MAX as u128,
            "the count does not fit this target's `usize`; give `count!` a literal size"
        );
        Self::COUNT as usize
    };
}

impl<const N: usize, const FIRST: usize, const LAST: usize, T: CountFor<N>>
    PickCount<N, FIRST, LAST> for T
{
}

/// A source of counts.
pub trait CountFor<const N: usize> {
    /// The count for `N`, or 0 if this source does not have it.
    const COUNT: u128;
}

/// A list of counts: the one for `SIZE`, and the `Rest`. It ends in `()`.
#[derive(Debug)]
pub struct Counted<const SIZE: usize, const COUNT: u128, Rest>(PhantomData<Rest>);

impl<const N: usize, const SIZE: usize, const COUNT: u128, Rest: CountFor<N>> CountFor<N>
    for Counted<SIZE, COUNT, Rest>
{
    const COUNT: u128 = if N == SIZE { COUNT } else { Rest::COUNT };
}

impl<const N: usize> CountFor<N> for () {
    const COUNT: u128 = 0;
}

/// The counts that rustc's interpreter finds.
#[derive(Debug)]
pub struct Interpreted;

impl<const N: usize> CountFor<N> for Interpreted {
    const COUNT: u128 = Count::<N>::SUM as u128;
}
