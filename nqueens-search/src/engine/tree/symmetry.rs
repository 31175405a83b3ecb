//! The square's eight symmetries: of finished boards, and of the cases that cut a count by eight.
//!
//! The cases are those of `symmetry.rs` in `nqueens-core`, which draws them: the ways to put a
//! queen on each of the two rows and two columns beside the centre.

use super::super::board::{Bits, Board, Columns, MAX_N};

/// The four central queens, each as its position along its line.
#[derive(Clone, Copy)]
pub struct Case {
    size: u8,
    positions: [u8; 4],
    /// The fewest quarter rotations that leave the case as it is: 1, 2 or 4.
    pub period: u8,
}

/// One case from each class of cases that are images of each other. `size` is at least 2.
pub fn cases(size: usize) -> Vec<Case> {
    // Every shard lists the cases, so this is worth doing with masks.
    let mut compatible = [[[0; 4]; MAX_N]; 3];
    for (line, positions) in compatible.iter_mut().enumerate() {
        for (position, masks) in positions[..size].iter_mut().enumerate() {
            *masks = compatible_positions(size, square(size, line, position));
        }
    }
    let mut cases = Vec::new();
    for first in 0..size / 2 {
        // The smallest image starts with the queen that is farthest out.
        let inside = ((1u64 << (size - first)) - (1 << first)) as u32;
        let a = compatible[0][first];
        for second in Bits(inside & a[1]) {
            let b = compatible[1][second];
            for third in Bits(inside & a[2] & b[2]) {
                for fourth in Bits(inside & a[3] & b[3] & compatible[2][third][3]) {
                    let positions = [first as u8, second as u8, third as u8, fourth as u8];
                    if let Some(case) = Case::if_smallest(size, positions) {
                        cases.push(case);
                    }
                }
            }
        }
    }
    cases
}

/// For each line, the positions that get along with a queen. Where two lines cross, one queen may
/// serve both.
fn compatible_positions(size: usize, queen: (usize, usize)) -> [u32; 4] {
    let mut masks = [0; 4];
    for index in 0..4 * size {
        let (line, position) = (index % 4, index / 4);
        let other = square(size, line, position);
        let (rows, columns) = (queen.0.abs_diff(other.0), queen.1.abs_diff(other.1));
        let is_safe = queen == other || (rows != 0 && columns != 0 && rows != columns);
        masks[line] |= u32::from(is_safe) << position;
    }
    masks
}

fn square(size: usize, line: usize, position: usize) -> (usize, usize) {
    let (near, far, back) = (size / 2 - 1, size - size / 2, size - 1 - position);
    [(position, near), (near, back), (back, far), (far, position)][line]
}

impl Case {
    fn if_smallest(size: usize, positions: [u8; 4]) -> Option<Self> {
        let case = Self { size: size as u8, positions, period: 4 };
        let itself = case.image(0);
        let period =
            [1, 2].into_iter().find(|&rotations| case.image(rotations) == itself).unwrap_or(4);
        (1..8).all(|index| case.image(index) >= itself).then_some(Self { period, ..case })
    }

    /// The positions of an image, first line in the top byte. Images 0 to 3 are rotations, and 4 to 7
    /// are reflections.
    fn image(&self, index: u8) -> u32 {
        let positions = match index {
            0..4 => u32::from_be_bytes(self.positions),
            _ => u32::from_le_bytes(self.positions.map(|position| self.size - 1 - position)),
        };
        positions.rotate_left(8 * u32::from(index))
    }

    /// The image that looks cheapest to search: the one with the fewest squares left near the top.
    pub fn board(&self) -> Board {
        let size = self.size.into();
        let (mut cheapest, mut least) = (Board::empty(size), usize::MAX);
        for index in 0..8 {
            let mut board = Board::empty(size);
            for (line, &position) in self.image(index).to_be_bytes().iter().enumerate() {
                let (row, column) = square(size, line, position.into());
                board.place(row, 1 << column);
            }
            let mut cost = 0;
            for (above, row) in board.open_rows().enumerate() {
                cost += (board.height() - above) * board.allowed[row].count_ones() as usize;
            }
            if cost < least {
                (cheapest, least) = (board, cost);
            }
        }
        cheapest
    }
}

/// Whether no rotation by a multiple of `period` quarters makes the solution smaller.
pub fn is_smallest_of_rotations(size: usize, solution: &Columns, period: u8) -> bool {
    let mut image = *solution;
    (1..4).all(|rotations| {
        image = rotated(size, &image);
        rotations % period != 0 || image >= *solution
    })
}

/// Whether no rotation or reflection makes the solution smaller.
pub fn is_fundamental(size: usize, solution: &Columns) -> bool {
    let mut image = *solution;
    (0..4).all(|_| {
        image = rotated(size, &image);
        image >= *solution && mirrored(size, &image) >= *solution
    })
}

pub fn mirrored(size: usize, solution: &Columns) -> Columns {
    let mut image = *solution;
    for column in &mut image[..size] {
        *column = size as u8 - 1 - *column;
    }
    image
}

fn rotated(size: usize, solution: &Columns) -> Columns {
    let mut image = *solution;
    for (row, &column) in solution[..size].iter().enumerate() {
        image[usize::from(column)] = (size - 1 - row) as u8;
    }
    image
}
