//! Mirror symmetry, on top of the iterative search.
//!
//! Each solution with its top queen on the left has a mirror image with her on the right, so half
//! of the tree is enough. The middle column of an odd board is its own image.

pub const fn probe(n: usize) -> u64 {
    let full = (1 << n) - 1;
    if n == 0 {
        return 1;
    }
    let left_half = (1 << (n / 2)) - 1;
    let middle = (n as i64 % 2) << (n / 2);
    2 * iterative::search(full, left_half) + iterative::search(full, middle)
}
