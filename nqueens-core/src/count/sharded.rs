//! Counts past one const's step budget, by spreading the search over many consts.

use crate::count::count_shard;

/// The number of solutions for `N`, worked out by the compiler.
///
/// rustc gives each const its own step budget, and this type uses up to 16 of them. That takes it two
/// sizes past [`count`](crate::count), with no `allow`. `N` may be any const, a generic one too.
///
/// ```
/// # use nqueens_core as nqueens;
/// use nqueens::Count;
///
/// fn ways<const N: usize>() -> u64 {
///     Count::<N>::U64
/// }
/// assert_eq!(ways::<8>(), 92);
///
/// let seen = [false; Count::<6>::USIZE];
/// assert_eq!(seen.len(), 4);
/// ```
///
/// Above 15, the build stops at once. The `count!` macro goes further.
///
/// ```compile_fail,E0080
/// # use nqueens_core as nqueens;
/// const TOO_FAR: u64 = nqueens::Count::<16>::U64;
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Count<const N: usize>;

/// How many consts share the count. Each lists the cases anew, so fewer is faster.
const fn shards(n: usize) -> usize {
    match n {
        0..=13 => 1,
        14 => 4,
        15 => 16,
        _ => 0,
    }
}

impl<const N: usize> Count<N> {
    /// The count as a `u64`.
    pub const U64: u64 = {
        assert!(
            shards(N) > 0,
            "the compiler's interpreter counts up to n = 15; for more, use the `count!` macro or `published::count`"
        );
        Self::SUM
    };

    /// The count as a `usize`, for an array's length.
    pub const USIZE: usize = {
        assert!(Self::U64 <= usize::MAX as u64, "the count does not fit this target's `usize`");
        Self::U64 as usize
    };

    /// The count, or 0 if `N` is out of reach.
    pub(crate) const SUM: u64 =
        Four::<N, 0>::SUM + Four::<N, 4>::SUM + Four::<N, 8>::SUM + Four::<N, 12>::SUM;
}

/// Four shards, from `FIRST` on, each in a const of its own.
struct Four<const N: usize, const FIRST: usize>;

impl<const N: usize, const FIRST: usize> Four<N, FIRST> {
    const A: u64 = shard(N, FIRST);
    const B: u64 = shard(N, FIRST + 1);
    const C: u64 = shard(N, FIRST + 2);
    const D: u64 = shard(N, FIRST + 3);
    const SUM: u64 = Self::A + Self::B + Self::C + Self::D;
}

// rustc evaluates a const even in a dead branch, so each shard finds out if it is needed.
#[inline]
const fn shard(n: usize, index: usize) -> u64 {
    if index < shards(n) { count_shard(n, index, shards(n)) } else { 0 }
}

#[cfg(test)]
mod tests {
    /// At run time, as the interpreter needs minutes for n = 15.
    #[test]
    fn sixteen_shards_make_up_each_count() {
        for n in 13..=15 {
            let total = (0..16).map(|index| super::shard(n, index)).sum();
            assert_eq!(Some(total), crate::published::count(n));
        }
    }
}
