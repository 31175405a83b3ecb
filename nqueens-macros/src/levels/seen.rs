//! Tells a level that is a rotation or a reflection of an earlier one.
//!
//! It keeps a sorted list, as a `HashMap` would add one per cent to every user's first build.

use nqueens_core::__private::precedes;
use nqueens_core::Puzzle;

#[derive(Default)]
pub struct Seen {
    /// The canonical image of each level so far, with its index in the pack.
    images: Vec<(Puzzle, usize)>,
    /// Positions in `images`, from the least image up.
    sorted: Vec<usize>,
}

impl Seen {
    /// The index of an earlier image of the level. If there is none, the level is noted.
    pub fn earlier(&mut self, level: &Puzzle, index: usize) -> Option<usize> {
        let (image, mut low, mut high) = (level.canonical(), 0, self.sorted.len());
        while low < high {
            let middle = (low + high) / 2;
            match &self.images[self.sorted[middle]] {
                (other, _) if precedes(other, &image) => low = middle + 1,
                (other, _) if precedes(&image, other) => high = middle,
                (_, earlier) => return Some(*earlier),
            }
        }
        self.sorted.insert(low, self.images.len());
        self.images.push((image, index));
        None
    }
}
