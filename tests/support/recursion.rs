//! A plain recursion that branches on the row or column with the fewest squares. It shares nothing
//! with the crate, and is both the tests' solver for wide boards and the benchmarks' baseline.

/// For each row, the squares that are left, or `None` once it has its queen.
type Rows = [Option<u32>; 32];

pub struct Recursion {
    size: usize,
    rows: Rows,
    /// The queens that it may still place. At 0 it has given up, and its answers mean nothing.
    pub fuel: u64,
}

impl Recursion {
    pub fn new(masks: &[u32], fuel: u64) -> Self {
        let rows = std::array::from_fn(|row| masks.get(row).copied());
        Self { size: masks.len(), rows, fuel }
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count(&mut self, limit: u64) -> u64 {
        self.count_from(&self.rows.clone(), 0, limit)
    }

    /// The first solutions in order: each row's squares in turn, if the rest can be finished.
    pub fn first(&mut self, limit: usize) -> Vec<Vec<u8>> {
        let mut found = Vec::new();
        self.list_from(&self.rows.clone(), &mut Vec::new(), limit, &mut found);
        found
    }

    fn count_from(&mut self, rows: &Rows, used_columns: u32, limit: u64) -> u64 {
        let mut in_column = [0; 32];
        for mask in rows.iter().flatten() {
            bits(*mask).for_each(|column| in_column[column] += 1);
        }
        let by_row = (0..self.size).filter_map(|row| Some((rows[row]?.count_ones(), row))).min();
        let Some((in_row, row)) = by_row else { return 1 };
        let unused = (0..self.size).filter(|column| used_columns >> column & 1 == 0);
        let (in_column, column) = unused.map(|column| (in_column[column], column)).min().unwrap();

        let (row_range, wanted) =
            if in_row <= in_column { (row..row + 1, !0) } else { (0..self.size, 1 << column) };
        let mut count = 0;
        for row in row_range {
            for column in bits(rows[row].unwrap_or(0) & wanted) {
                if count < limit && self.fuel > 0 {
                    let rest = self.place(rows, row, column);
                    count += self.count_from(&rest, used_columns | 1 << column, limit - count);
                }
            }
        }
        count
    }

    fn list_from(
        &mut self,
        rows: &Rows,
        top: &mut Vec<u8>,
        limit: usize,
        found: &mut Vec<Vec<u8>>,
    ) {
        let used_columns = top.iter().map(|column| 1 << column).sum();
        if found.len() == limit || self.count_from(rows, used_columns, 1) == 0 {
            return;
        }
        if top.len() == self.size {
            return found.push(top.clone());
        }
        for column in bits(rows[top.len()].unwrap()) {
            let rest = self.place(rows, top.len(), column);
            top.push(column as u8);
            self.list_from(&rest, top, limit, found);
            top.pop();
        }
    }

    fn place(&mut self, rows: &Rows, row: usize, column: usize) -> Rows {
        self.fuel = self.fuel.saturating_sub(1);
        let (mut rest, queen) = (*rows, 1u32 << column);
        rest[row] = None;
        for (other, mask) in rest[..self.size].iter_mut().enumerate() {
            if let Some(mask) = mask {
                let apart = row.abs_diff(other);
                *mask &= !(queen | queen << apart | queen >> apart);
            }
        }
        rest
    }
}

fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
