//! The plain way to count the pairs of queens that attack each other.

pub fn double_loop(columns: &[usize]) -> u64 {
    let mut pairs = 0;
    for i in 0..columns.len() {
        for j in i + 1..columns.len() {
            if columns[i] == columns[j] || columns[i].abs_diff(columns[j]) == j - i {
                pairs += 1;
            }
        }
    }
    pairs
}

/// The same by a tally of the queens on each line, for columns that are on the board.
pub fn tally(columns: &[usize]) -> u64 {
    let n = columns.len();
    let (mut queens_on, mut pairs) = (vec![0u32; 5 * n], 0);
    for (row, &column) in columns.iter().enumerate() {
        for line in [column, n + row + column, 4 * n + row - column] {
            pairs += u64::from(queens_on[line]);
            queens_on[line] += 1;
        }
    }
    pairs
}
