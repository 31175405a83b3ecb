//! Cuts the empty board into cases that together cover an eighth of its solutions.
//!
//! The square's eight symmetries map the two rows and the two columns beside the centre onto
//! each other, and each of these four lines holds a queen. A *case* is one way to place those
//! queens. Of the cases that are images of each other we search one, and weigh it by their number.
//!
//! A queen's position on its line is measured in the direction of the arrow. A quarter rotation of
//! the board then rotates the four positions, and a reflection reverses them.
//!
//! ```text
//!         0
//!         ↓
//!     . . | | . .
//!     . . | | . .
//!     - - + + - - ← 1
//! 3 → - - + + - -
//!     . . | | . .
//!     . . | | . .
//!           ↑
//!           2
//! ```
//!
//! The border would do as well as the centre, but central queens attack more squares, which
//! leaves less than half as much to search.

use crate::masks::Masks;

/// The number of the square's symmetries.
pub const SYMMETRIES: u64 = 8;

/// The board with its central queens placed, and how many such boards it stands for.
pub struct Case {
    pub masks: Masks,
    pub weight: u64,
}

/// A small backtracking search over the four lines. The board must be at least 2 wide.
pub struct Cases {
    /// `boards[line]` holds the queens of the lines before `line`.
    boards: [Masks; 4],
    positions: [u8; 4],
    line: usize,
}

impl Cases {
    #[inline]
    pub const fn of(board: Masks) -> Self {
        Self { boards: [board; 4], positions: [0; 4], line: 0 }
    }

    #[inline]
    pub const fn next(&mut self) -> Option<Case> {
        let n = self.boards[0].size;
        let (near, far) = (n / 2 - 1, n - n / 2);
        loop {
            let line = self.line;
            let position = self.positions[line] as usize;

            // In the image that we keep, no queen is farther out than line 0's.
            if position + self.positions[0] as usize >= n {
                if line == 0 {
                    return None;
                }
                self.line -= 1;
                self.positions[line - 1] += 1;
                continue;
            }

            let (row, column) = match line {
                0 => (position, near),
                1 => (near, n - 1 - position),
                2 => (n - 1 - position, far),
                _ => (far, position),
            };
            if self.boards[line].allowed[row] >> column & 1 == 0 {
                self.positions[line] += 1;
            } else if line < 3 {
                self.boards[line + 1] = self.boards[line].with_queen(row, column);
                self.positions[line + 1] = self.positions[0];
                self.line += 1;
            } else {
                let weight = weight(n, self.positions);
                self.positions[line] += 1;
                if weight > 0 {
                    return Some(Case { masks: self.boards[line].with_queen(row, column), weight });
                }
            }
        }
    }
}

/// The number of different images of a case if it is the smallest of them, and 0 if not.
#[inline]
const fn weight(n: usize, positions: [u8; 4]) -> u64 {
    let case = u32::from_be_bytes(positions);
    let mut rotated = case;
    let mut reflected = (n as u32 - 1) * 0x0101_0101 - case.swap_bytes();
    let mut rotations = 0;
    while rotated >= case && reflected >= case {
        rotated = rotated.rotate_left(8);
        reflected = reflected.rotate_left(8);
        rotations += 1;
        if rotated == case {
            // No case is its own reflection: two of its queens would clash.
            return 2 * rotations;
        }
    }
    0
}
