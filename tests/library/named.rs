//! Sizes that are consts or generic parameters.

use nqueens::published::COUNTS;
use nqueens::{Packed, count, solutions, solve};

use crate::reference::{FIRST_SOLUTIONS, FUNDAMENTAL};

#[test]
fn every_default_size_equals_the_literal() {
    fn check<const M: usize>(table: &[[u8; M]], classes: &[[u8; M]], packed: Packed) {
        assert_eq!(solutions!(M, slice), table);
        assert_eq!(solutions!(M, slice, fundamental), classes);
        assert_eq!(solutions!(M, slice, limit = 3), &table[..table.len().min(3)]);
        assert!(solutions!(M, format = packed).iter().eq(packed));
        assert_eq!((count!(M), count!(M, fundamental)), (table.len(), classes.len()));
    }
    macro_rules! check {
        ($($n:literal)*) => {$(
            check(solutions!($n), solutions!($n, fundamental), solutions!($n, format = packed));
            assert_eq!(solutions!($n + 0), solutions!($n));
        )*};
    }
    check!(0 1 2 3 4 5 6 7 8 9 10 11 12);
}

#[test]
fn counts_and_first_solutions_reach_the_ends_of_their_defaults() {
    const N: usize = 15;
    assert_eq!(
        [count!(N), count!(N, fundamental)],
        [COUNTS[N], FUNDAMENTAL[N]].map(|n| n as usize)
    );

    fn first<const M: usize>() -> [u8; M] {
        solve!(M)
    }
    assert_eq!((first::<0>(), first::<1>(), first::<4>()), ([], [0], [1, 3, 0, 2]));
    assert_eq!(first::<22>(), FIRST_SOLUTIONS[22 - 4]);
    assert_eq!(first::<27>(), FIRST_SOLUTIONS[27 - 4]);
}

#[test]
fn sizes_moves_the_range_and_keeps_the_type() {
    const N: usize = 12;
    static WIDE: &[[u8; N + 1]; count!(N + 1)] = solutions!(N + 1, sizes = 4..14);
    const LAST: [u8; N + 20] = solve!(N + 20, sizes = 32..=32);
    fn ways<const M: usize>() -> usize {
        count!(M, sizes = 4..=16)
    }
    assert!(WIDE == solutions!(13));
    assert_eq!([LAST, solve!(N + 20, sizes = 0..=32)], [FIRST_SOLUTIONS[32 - 4]; 2]);
    assert_eq!([ways::<4>(), ways::<16>()], [2, 14_772_512]);
    assert_eq!(solutions!(N + 17, sizes = 28..=29, limit = 6_000).len(), 6_000);
    assert_eq!(solutions!(N + 8, sizes = 19..=20, limit = 2), solutions!(20, limit = 2));
}

#[test]
fn rows_are_drawn_for_the_picked_size() {
    fn check<const M: usize>(table: &[[u8; M]]) {
        let draw = |column| (0..M as u8).map(|at| if at == column { 'Q' } else { '.' }).collect();
        let expected: Vec<[String; M]> = table.iter().map(|entry| entry.map(draw)).collect();
        assert_eq!(expected, solutions!(M, format = rows, slice));
    }
    check(solutions!(0));
    check(solutions!(1));
    check(solutions!(3));
    // Several batches, and an odd one.
    check(solutions!(9));

    const N: usize = 5;
    static FIVE: &[[&str; N]; 1] = solutions!(N, format = rows, limit = 1);
    assert_eq!(FIVE, &[["Q....", "..Q..", "....Q", ".Q...", "...Q."]]);
    assert_eq!(FIVE[0], solve!(N, format = rows));
    let widest = solve!(N + 27, format = rows, sizes = 32..=32);
    let column = |row: &str| row.find('Q').filter(|_| row.len() == 32).unwrap() as u8;
    assert_eq!(widest.map(column), FIRST_SOLUTIONS[32 - 4]);
}

#[test]
fn a_wrapper_can_pass_either_kind_of_size() {
    macro_rules! table {
        ($n:expr, $sizes:expr) => {
            (count!($n, sizes = $sizes), solutions!($n, sizes = $sizes, slice), solve!($n))
        };
    }
    fn generic<const M: usize>() -> (usize, &'static [[u8; M]], [u8; M]) {
        table!(M, 4..=8)
    }
    const N: usize = 6;
    assert_eq!(table!(6, 4..=8), generic::<6>());
    assert_eq!(table!(N, 4..=8), generic::<6>());
    assert_eq!(table!(2 + 4, 6..7), generic::<6>());
    assert_eq!(solutions!(0, slice, limit = 0), [[]; 0]);
}

#[test]
#[expect(non_upper_case_globals, reason = "the names are the test")]
fn any_const_expression_is_a_size() {
    mod queens {
        pub const N: usize = 6;
    }
    const limit: usize = 6;
    const sizes: [usize; 2] = [4, 6];
    const fn unique() -> usize {
        6
    }
    const fn second<T, const B: usize>() -> usize {
        B + size_of::<T>() - size_of::<usize>()
    }
    struct Sum<const A: usize, const B: usize>;
    impl<const A: usize, const B: usize> Sum<A, B> {
        const N: usize = A + B;
    }
    let counts = [
        count!(queens::N),
        count!(limit),
        count!(limit, sizes = 6..=6),
        count!(sizes[1]),
        count!(unique()),
        count!(second::<fn() -> u8, 6>(),),
        count!(<Sum<2, 4>>::N),
        count!(1 + <Sum<2, 3>>::N, allow_slow),
        count!(3 << 1, allow_slow),
        count!(6u8 as usize),
        count!(if limit < 9 { 6 } else { 4 }, allow_slow),
        count!(include_str!("../levels/nauck.txt").is_empty() as usize + 6),
        count!(count!(5) - 4),
    ];
    assert_eq!(counts, [4; 13]);
}
