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
