//! A finished board, and the check of any other solver's.
//!
//! It uses no other folder.

pub mod conflicts;

use core::iter::Take;
use core::ops::Index;
use core::slice::{self, SliceIndex};
use core::{array, fmt};

use crate::error::{Error, Kind};
use crate::masks::MAX_N;

/// Whether two squares share a row, a column or a diagonal.
pub const fn attacks(a: (usize, usize), b: (usize, usize)) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0 + a.1 == b.0 + b.1 || a.0 + b.1 == b.0 + a.1
}

/// A board with a queen in every row, and no two that attack each other.
///
/// Solutions sort by size, then as a table does.
///
/// ```
/// # use nqueens_core as nqueens;
/// use nqueens::Solution;
///
/// let solution = Solution::new(&[1, 3, 0, 2])?;
/// assert_eq!(solution.to_string(), ".Q..\n...Q\nQ...\n..Q.");
/// assert_eq!(solution[1], 3);
/// assert_eq!(solution.into_iter().max(), Some(3));
/// assert_eq!(solution.mirrored().to_array(), [2, 0, 3, 1]);
///
/// let error = Solution::new(&[1, 3, 2, 0]).unwrap_err();
/// assert_eq!(error.clash(), Some([(1, 3), (2, 2)]));
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    size: u8,
    /// Zero from `size` on, so that the derived traits agree with `columns()`.
    columns: [u8; MAX_N],
}

impl Solution {
    /// Checks a list of columns, one for each row from the top, such as a table's entry.
    ///
    /// # Errors
    ///
    /// If two queens clash, a column is off the board, or there are more than
    /// [`MAX_N`](crate::MAX_N) rows.
    pub const fn new(columns: &[u8]) -> Result<Self, Error> {
        let size = columns.len();
        if size > MAX_N {
            return Err(Error(Kind::TooLarge { size }));
        }
        let mut padded = [0; MAX_N];
        let mut row = 0;
        while row < size {
            let queen = (row, columns[row] as usize);
            if queen.1 >= size {
                return Err(Error(Kind::OffBoard { square: queen, size }));
            }
            let mut above = 0;
            while above < row {
                let earlier = (above, columns[above] as usize);
                if attacks(earlier, queen) {
                    return Err(Error(Kind::Clash([earlier, queen])));
                }
                above += 1;
            }
            padded[row] = columns[row];
            row += 1;
        }
        Ok(Self::from_valid(size, padded))
    }

    /// Like [`new`](Self::new), for the `usize` columns that most solvers hold. For a board above 32,
    /// use [`is_solution`](crate::is_solution).
    ///
    /// # Errors
    ///
    /// As for `new`.
    ///
    /// ```
    /// # use nqueens_core as nqueens;
    /// use nqueens::Solution;
    ///
    /// assert!(Solution::from_indices(&[1, 3, 0, 2]).is_ok());
    /// assert!(Solution::from_indices(&[1, 3, 256, 2]).is_err(), "`as u8` would make that 0");
    /// ```
    #[inline]
    pub const fn from_indices(columns: &[usize]) -> Result<Self, Error> {
        let size = columns.len();
        if size > MAX_N {
            return Err(Error(Kind::TooLarge { size }));
        }
        let (mut bytes, mut row) = ([u8::MAX; MAX_N], 0);
        while row < size && columns[row] < size {
            bytes[row] = columns[row] as u8;
            row += 1;
        }
        match Self::new(bytes.split_at(size).0) {
            Err(Error(Kind::OffBoard { .. })) => {
                Err(Error(Kind::OffBoard { square: (row, columns[row]), size }))
            }
            checked => checked,
        }
    }

    pub(crate) const fn from_valid(size: usize, columns: [u8; MAX_N]) -> Self {
        Self { size: size as u8, columns }
    }

    /// From the bit of each row's queen. They must be a solution.
    #[inline(never)] // As for `Masks::has_empty_row`.
    pub(crate) const fn from_queens(size: usize, queens: &[u32; MAX_N]) -> Self {
        let (mut columns, mut row) = ([0; MAX_N], 0);
        while row < size {
            columns[row] = queens[row].trailing_zeros() as u8;
            row += 1;
        }
        Self::from_valid(size, columns)
    }

    /// The columns, followed by zeros.
    pub(crate) const fn padded(self) -> [u8; MAX_N] {
        self.columns
    }

    /// The number of rows, of columns and of queens.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// The column of each row's queen, from the top.
    #[must_use]
    pub const fn columns(&self) -> &[u8] {
        self.columns.split_at(self.size as usize).0
    }

    /// The columns as a table's entry.
    ///
    /// # Panics
    ///
    /// If `N` is not [`size`](Self::size). For a `Result`, use `columns().try_into()`.
    #[must_use]
    #[track_caller]
    pub const fn to_array<const N: usize>(&self) -> [u8; N] {
        match self.columns.first_chunk() {
            Some(columns) if N == self.size as usize => *columns,
            _ => panic!("`N` in `to_array::<N>()` must be the solution's size"),
        }
    }

    /// The mirror image: left and right change places.
    #[must_use]
    #[inline]
    pub const fn mirrored(&self) -> Self {
        let mut image = *self;
        let mut row = 0;
        while row < self.size as usize {
            image.columns[row] = self.size - 1 - self.columns[row];
            row += 1;
        }
        image
    }

    /// The board rotated clockwise by a quarter.
    #[must_use]
    #[inline]
    pub const fn rotated(&self) -> Self {
        let mut image = *self;
        let mut row = 0;
        while row < self.size {
            image.columns[self.columns[row as usize] as usize] = self.size - 1 - row;
            row += 1;
        }
        image
    }

    /// The board turned clockwise 0, 1, 2 and 3 times, then the mirror image of each.
    ///
    /// A symmetric solution appears more than once.
    #[must_use]
    #[inline]
    pub const fn symmetries(&self) -> [Self; 8] {
        let mut images = [*self; 8];
        let mut index = 1;
        while index < 8 {
            images[index] =
                if index < 4 { images[index - 1].rotated() } else { images[index - 4].mirrored() };
            index += 1;
        }
        images
    }

    /// The smallest of the [`symmetries`](Self::symmetries): the fundamental solution that this
    /// one is an image of.
    #[must_use]
    #[inline]
    pub const fn canonical(&self) -> Self {
        let images = self.symmetries();
        let mut smallest = *self;
        let mut index = 1;
        while index < 8 {
            if images[index].compare(&smallest) < 0 {
                smallest = images[index];
            }
            index += 1;
        }
        smallest
    }

    /// How many of the four rotations leave the board as it is.
    #[inline]
    pub(crate) const fn rotations_that_keep_it(&self) -> u64 {
        let rotated = self.rotated();
        if rotated.compare(self) == 0 {
            4
        } else if rotated.rotated().compare(self) == 0 {
            2
        } else {
            1
        }
    }

    /// The difference in the first row where the boards differ. `Ord` is no use in a const.
    pub(crate) const fn compare(&self, other: &Self) -> i8 {
        let mut row = 0;
        while row < self.size as usize {
            if self.columns[row] != other.columns[row] {
                return self.columns[row] as i8 - other.columns[row] as i8;
            }
            row += 1;
        }
        0
    }
}

impl AsRef<[u8]> for Solution {
    fn as_ref(&self) -> &[u8] {
        self.columns()
    }
}

/// Gives a row's column, and panics past the last row, as a slice does.
impl<I: SliceIndex<[u8]>> Index<I> for Solution {
    type Output = I::Output;

    #[track_caller]
    fn index(&self, rows: I) -> &I::Output {
        &self.columns()[rows]
    }
}

/// Gives each row's column, from the top.
impl IntoIterator for Solution {
    type Item = u8;
    type IntoIter = Take<array::IntoIter<u8, MAX_N>>;

    fn into_iter(self) -> Self::IntoIter {
        self.columns.into_iter().take(self.size())
    }
}

impl<'a> IntoIterator for &'a Solution {
    type Item = &'a u8;
    type IntoIter = slice::Iter<'a, u8>;

    fn into_iter(self) -> Self::IntoIter {
        self.columns().iter()
    }
}

impl TryFrom<&[u8]> for Solution {
    type Error = Error;

    fn try_from(columns: &[u8]) -> Result<Self, Error> {
        Self::new(columns)
    }
}

impl<const N: usize> TryFrom<[u8; N]> for Solution {
    type Error = Error;

    fn try_from(columns: [u8; N]) -> Result<Self, Error> {
        Self::new(&columns)
    }
}

impl<const N: usize> TryFrom<&[u8; N]> for Solution {
    type Error = Error;

    fn try_from(columns: &[u8; N]) -> Result<Self, Error> {
        Self::new(columns)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solution").field(&self.columns()).finish()
    }
}
