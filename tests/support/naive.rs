//! A solver that is plainly right and shares nothing with the crate: no masks, no symmetry.

/// Every solution that uses only allowed squares, in lexicographic order.
pub fn solutions(n: usize, allowed: &dyn Fn(usize, usize) -> bool) -> Vec<Vec<u8>> {
    let row_of = |row| (0..n as u8).filter(|&column| allowed(row, column.into())).collect();
    let mut found = Vec::new();
    extend(&(0..n).map(row_of).collect::<Vec<_>>(), &mut Vec::new(), &mut found);
    found
}

fn extend(rows: &[Vec<u8>], board: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let Some(columns) = rows.get(board.len()) else { return found.push(board.clone()) };
    for &column in columns {
        if is_safe(board, column) {
            board.push(column);
            extend(rows, board, found);
            board.pop();
        }
    }
}

/// Whether a queen in the next row would be at peace with those above.
fn is_safe(above: &[u8], column: u8) -> bool {
    let mut rows_apart = above.len();
    for &queen in above {
        if queen == column || usize::from(queen.abs_diff(column)) == rows_apart {
            return false;
        }
        rows_apart -= 1;
    }
    true
}

pub fn all(n: usize) -> Vec<Vec<u8>> {
    solutions(n, &|_, _| true)
}

pub fn fundamental(n: usize) -> Vec<Vec<u8>> {
    all(n).into_iter().filter(|board| images(board).iter().all(|image| board <= image)).collect()
}

pub fn is_solution(columns: &[u8]) -> bool {
    let is_right = |row: usize| {
        usize::from(columns[row]) < columns.len() && is_safe(&columns[..row], columns[row])
    };
    (0..columns.len()).all(is_right)
}

/// The board under each mix of transposing, flipping rows and flipping columns.
pub fn images(columns: &[u8]) -> Vec<Vec<u8>> {
    let n = columns.len();
    let image = |mix: u8| {
        let mut image = vec![0; n];
        for (row, &column) in columns.iter().enumerate() {
            let (row, column) =
                if mix & 1 == 0 { (row, column.into()) } else { (column.into(), row) };
            let flip = |index: usize, bit: u8| if mix & bit == 0 { index } else { n - 1 - index };
            image[flip(row, 2)] = flip(column, 4) as u8;
        }
        image
    };
    (0..8).map(image).collect()
}
