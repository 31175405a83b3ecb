//! Tables that the compiler's interpreter builds.

use super::cursor::Cursor;
use crate::masks::{Masks, full_row};

/// All `K` solutions for `N`, in lexicographic order, with no macro.
///
/// The compiler builds the table wherever the call stands. It reaches `N` = 12.
///
/// ```
/// # use nqueens_core as nqueens;
/// use nqueens::{Count, solutions};
///
/// const FOUR: [[u8; 4]; 2] = solutions::<4, 2>();
/// assert_eq!(FOUR, [[1, 3, 0, 2], [2, 0, 3, 1]]);
///
/// static EIGHT: [[u8; 8]; Count::<8>::USIZE] = solutions();
/// assert_eq!(EIGHT[0], [0, 4, 7, 5, 2, 6, 1, 3]);
/// ```
///
/// A wrong length stops the build.
///
/// ```compile_fail,E0080
/// # use nqueens_core as nqueens;
/// let table = nqueens::solutions::<6, 5>();
/// ```
#[must_use]
pub const fn solutions<const N: usize, const K: usize>() -> [[u8; N]; K] {
    const { fill_table() }
}

const fn fill_table<const N: usize, const K: usize>() -> [[u8; N]; K] {
    const WRONG_LENGTH: &str =
        "`K` in `solutions::<N, K>()` must be the number of solutions; write `Count::<N>::USIZE`";
    assert!(
        N <= 12,
        "the compiler's interpreter builds tables up to n = 12; for more, use the `solutions!` macro"
    );

    // The second half of a table is the mirror image of the first, backwards.
    let mut masks = Masks::open(N);
    masks.allowed[0] = full_row(N.div_ceil(2));
    let mut cursor = Cursor::new(masks);
    let mut table = [[0; N]; K];
    let (mut index, mut total) = (0, 0);
    while let Some(solution) = cursor.next_solution() {
        assert!(index < K, "{}", WRONG_LENGTH);
        let columns = solution.to_array::<N>();
        table[index] = columns;
        total += 1;
        if N > 0 && 2 * columns[0] as usize + 1 < N {
            table[K - 1 - index] = solution.mirrored().to_array();
            total += 1;
        }
        index += 1;
    }
    assert!(total == K, "{}", WRONG_LENGTH);
    table
}
