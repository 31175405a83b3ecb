//! A board with some queens placed and some squares blocked, its picture and its iterators.
//!
//! It may use `solution`, and puts its questions to `solve`.

pub mod bits;
pub mod clashes;
pub mod images;
pub mod lines;
pub mod picture;
pub mod queens;

use crate::error::{Error, Kind};
use crate::masks::{MAX_N, Masks};
use crate::solution::Solution;
use crate::solve::{Solutions, Undecided, questions, with_forced_queens};
use clashes::Clashes;
use queens::Queens;

/// A board with some queens placed and some squares blocked, to be filled with queens.
///
/// It is a `Copy` value. Queens that attack each other are an ordinary position, with no solutions.
/// Attacks pass through a blocked square.
///
/// The "Queens" game with coloured regions is another puzzle, which this type does not solve.
///
/// A `Puzzle` does not know a given queen from a player's, and a setter replaces what was there.
/// So a game keeps its level apart from the player's queens, and joins them to draw or to search.
///
/// ```
/// # use nqueens_core as nqueens;
/// use nqueens::Puzzle;
///
/// // Franz Nauck's puzzle of 1850: queens on b4 and d5.
/// const NAUCK: Puzzle = Puzzle::new(8).queen(4, 1).queen(3, 3);
/// const WAYS: u64 = NAUCK.count();
/// assert_eq!(WAYS, 2);
///
/// let blunder = NAUCK.queen(0, 0);
/// assert!(blunder.is_clashing(0, 0));
/// assert_eq!(blunder.solve(), None);
/// assert_eq!(blunder.clear(0, 0), NAUCK);
/// ```
///
/// # Cost
///
/// A `Puzzle` takes 260 bytes, whatever its size. The times below are for a release build on a
/// desktop CPU. Only [`any_solution_within`](Self::any_solution_within) has a limit on its work.
///
/// | Question | Time |
/// | --- | --- |
/// | Is there a solution, or just one? [`any_solution`](Self::any_solution), [`is_solvable`](Self::is_solvable), [`is_candidate`](Self::is_candidate) and [`is_unique`](Self::is_unique) | Usually under a millisecond on an open board of any size. Most shapes, such as a blocked corner, a hole or a band, take a few milliseconds. |
/// | What can a player work out? [`grade`](Self::grade), [`why_not`](Self::why_not) and [`hint`](Self::hint) | Some microseconds on a level of 12. A hint also costs `is_solvable`. |
/// | Which is the first? [`solve`](Self::solve) and [`solutions`](Self::solutions) | About a second on the empty board of 32. A large shape can take far longer. |
/// | How many are there? [`count`](Self::count) | About a second on an open board of 15, and hours on one of 20. |
///
/// A board that only just has a solution, or only just has none, is slow whatever you ask. On a
/// board of 22 with a corner of 10 × 10 blocked, `any_solution` takes a second, and with 11 × 11 on
/// 24 or 15 × 15 on 32 it takes longer still. So a game whose players draw the boards should call
/// `any_solution_within`.
///
/// With up to 14 rows that have no queen, a search takes about 5 KB of stack. With more it may take
/// about 45 KB, or 70 KB in a debug build.
///
/// In a `const`, rustc stops a search that is too long. `count` fits for empty boards up to n = 12,
/// `solve` up to 27, and the other questions at every size. On other boards a const affords an effort
/// of about 20,000, which is 2 ms at run time. A const is thousands of times slower, so one call can
/// add half a minute to a build. The macros are far quicker.
///
/// # Pictures
///
/// A picture has a line for each row: `Q` is a queen, `.` is free and `x` is blocked. Letter
/// case, spaces, blank lines, line ends, a byte-order mark and `//` comments make no difference.
///
/// - One line of words above the rows is a *title*, such as `Level 1: The start`. So that it cannot
///   say anything about the board, it has no `=`, no chess square, and a `:` only after a digit or at
///   its end.
/// - Commas and semicolons separate cells, as in a spreadsheet, and an empty cell is a free square.
///   So do tabs, unless a cell has several marks, or a board of 4 or more is drawn with `.`.
///
/// ```
/// # use nqueens_core as nqueens;
/// # use nqueens::Puzzle;
/// let level: Puzzle = "
///     Warm-up
///     . . x .   // rules out the mirror image
///     . . . .
///     . . . .
///     . . . .
/// ".parse()?;
/// assert!(level.is_unique());
/// assert_eq!(level.to_string(), "..x.\n....\n....\n....");
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: u8,
    queens: [u32; MAX_N],
    blocked: [u32; MAX_N],
}

/// What is on a square of a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Nothing, though it may be attacked.
    Free,
    /// A queen.
    Queen,
    /// No queen may stand here.
    Blocked,
}

impl Puzzle {
    /// An empty board.
    ///
    /// # Panics
    ///
    /// If `size` is above [`MAX_N`](crate::MAX_N).
    #[must_use]
    #[track_caller]
    pub const fn new(size: usize) -> Self {
        match Self::try_new(size) {
            Ok(puzzle) => puzzle,
            Err(_) => panic!("the board is too large: its size may be at most 32 (`MAX_N`)"),
        }
    }

    /// Like [`new`](Self::new), with an error in place of the panic.
    pub const fn try_new(size: usize) -> Result<Self, Error> {
        if size > MAX_N {
            return Err(Error(Kind::TooLarge { size }));
        }
        Ok(Self { size: size as u8, queens: [0; MAX_N], blocked: [0; MAX_N] })
    }

    /// Puts a queen on a square, in place of whatever was there.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[must_use]
    #[track_caller]
    pub const fn queen(self, row: usize, column: usize) -> Self {
        on_board(self.try_queen(row, column))
    }

    /// Blocks a square, in place of whatever was there.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[must_use]
    #[track_caller]
    pub const fn block(self, row: usize, column: usize) -> Self {
        on_board(self.try_block(row, column))
    }

    /// Frees a square.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[must_use]
    #[track_caller]
    pub const fn clear(self, row: usize, column: usize) -> Self {
        on_board(self.try_clear(row, column))
    }

    /// Like [`queen`](Self::queen), with an error in place of the panic.
    pub const fn try_queen(self, row: usize, column: usize) -> Result<Self, Error> {
        self.try_set(row, column, Square::Queen)
    }

    /// Like [`block`](Self::block), with an error in place of the panic.
    pub const fn try_block(self, row: usize, column: usize) -> Result<Self, Error> {
        self.try_set(row, column, Square::Blocked)
    }

    /// Like [`clear`](Self::clear), with an error in place of the panic.
    pub const fn try_clear(self, row: usize, column: usize) -> Result<Self, Error> {
        self.try_set(row, column, Square::Free)
    }

    const fn try_set(mut self, row: usize, column: usize, square: Square) -> Result<Self, Error> {
        if self.square(row, column).is_none() {
            return Err(Error(Kind::OffBoard { square: (row, column), size: self.size() }));
        }
        self.set(row, column, square);
        Ok(self)
    }

    pub(crate) const fn set(&mut self, row: usize, column: usize, square: Square) {
        let bit = 1 << column;
        self.queens[row] &= !bit;
        self.blocked[row] &= !bit;
        match square {
            Square::Queen => self.queens[row] |= bit,
            Square::Blocked => self.blocked[row] |= bit,
            Square::Free => {}
        }
    }

    /// The number of rows, and of columns.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// What is on a square, or `None` if it is off the board.
    #[must_use]
    pub const fn square(&self, row: usize, column: usize) -> Option<Square> {
        if row >= self.size as usize || column >= self.size as usize {
            None
        } else if self.queens[row] >> column & 1 != 0 {
            Some(Square::Queen)
        } else if self.blocked[row] >> column & 1 != 0 {
            Some(Square::Blocked)
        } else {
            Some(Square::Free)
        }
    }

    /// Whether a queen on another square attacks this one. No square off the board is attacked.
    #[must_use]
    pub const fn is_attacked(&self, row: usize, column: usize) -> bool {
        if self.square(row, column).is_none() {
            return false;
        }
        let bit = 1u32 << column;
        let mut other = 0;
        while other < self.size() {
            let gap = row.abs_diff(other);
            let in_line = if gap == 0 { !bit } else { bit | bit << gap | bit >> gap };
            if self.queens[other] & in_line != 0 {
                return true;
            }
            other += 1;
        }
        false
    }

    /// Whether this square holds a queen that another queen attacks.
    #[must_use]
    pub const fn is_clashing(&self, row: usize, column: usize) -> bool {
        matches!(self.square(row, column), Some(Square::Queen)) && self.is_attacked(row, column)
    }

    /// The queens, each as `(row, column)`, in reading order.
    pub const fn queens(&self) -> Queens {
        Queens::among(self.queens)
    }

    /// Every pair of queens that share a row, a column or a diagonal, in reading order.
    pub const fn clashes(&self) -> Clashes {
        Clashes::among(self.queens())
    }

    /// The number of ways to finish the board.
    #[must_use]
    pub const fn count(&self) -> u64 {
        questions::count(&masks_of(self))
    }

    /// The first way to finish the board, in lexicographic order. If any way will do,
    /// [`any_solution`](Self::any_solution) can be far quicker.
    #[must_use]
    pub const fn solve(&self) -> Option<Solution> {
        self.solutions().next_solution()
    }

    /// Some way to finish the board, or `None` if there is none.
    ///
    /// Which one you get is the same on every machine. It may change between releases, and need not
    /// be the one that `solve!` gives with `any`.
    ///
    /// ```
    /// # use nqueens_core as nqueens;
    /// // An L: the top left corner is blocked.
    /// let mut level = nqueens::Puzzle::new(32);
    /// for square in 0..13 * 13 {
    ///     level = level.block(square / 13, square % 13);
    /// }
    /// assert!(level.is_solved_by(&level.any_solution().unwrap()));
    /// ```
    #[must_use]
    pub const fn any_solution(&self) -> Option<Solution> {
        questions::find(&masks_of(self), 1).solutions[0]
    }

    /// Like [`any_solution`](Self::any_solution), with a limit on its work, so that a game can keep
    /// to its frame. If it has an answer, it is the same one.
    ///
    /// A unit of `effort` is about one queen that the search tries, which takes 0.1 µs in a release
    /// build on a desktop CPU. So 100,000 is about 10 ms. The work is counted and not timed, so
    /// the result is the same on every machine.
    ///
    /// # Errors
    ///
    /// If the effort runs out first.
    ///
    /// ```
    /// # use nqueens_core as nqueens;
    /// let level = nqueens::Puzzle::new(20).queen(3, 7);
    /// let hint = match level.any_solution_within(100_000) {
    ///     Ok(Some(answer)) => format!("try column {} in the top row", answer.columns()[0]),
    ///     Ok(None) => "lift a queen".to_owned(),
    ///     Err(_) => "this one is too hard for a hint".to_owned(),
    /// };
    /// assert!(hint.starts_with("try"));
    /// assert!(level.any_solution_within(5).is_err());
    /// ```
    pub const fn any_solution_within(&self, effort: u64) -> Result<Option<Solution>, Undecided> {
        match questions::find_within(&masks_of(self), 1, effort) {
            Ok(found) => Ok(found.solutions[0]),
            Err(undecided) => Err(undecided),
        }
    }

    /// Whether there is exactly one way to finish the board. It stops at the second.
    #[must_use]
    pub const fn is_unique(&self) -> bool {
        questions::find(&masks_of(self), 2).count == 1
    }

    /// Whether the board can be finished. This is quicker than [`solve`](Self::solve), which has
    /// to find the first way.
    #[must_use]
    pub const fn is_solvable(&self) -> bool {
        self.any_solution().is_some()
    }

    /// Whether some way to finish the board has a queen on this square: a safe hint. It is false
    /// on a blocked square, and off the board.
    ///
    /// ```
    /// # use nqueens_core as nqueens;
    /// let level = nqueens::Puzzle::new(4).block(0, 1);
    /// assert!(level.is_candidate(0, 2));
    /// assert!(!level.is_candidate(0, 1));
    /// assert!(!level.is_candidate(0, 0), "it is free and safe, but leads nowhere");
    /// ```
    #[must_use]
    pub const fn is_candidate(&self, row: usize, column: usize) -> bool {
        matches!(self.square(row, column), Some(Square::Free | Square::Queen))
            && self.queen(row, column).is_solvable()
    }

    /// Whether a solution has this size, keeps the given queens and avoids the blocked squares.
    #[must_use]
    pub const fn is_solved_by(&self, solution: &Solution) -> bool {
        if solution.size() != self.size() {
            return false;
        }
        let (columns, mut row) = (solution.columns(), 0);
        while row < self.size as usize {
            let queen = 1 << columns[row];
            if self.queens[row] & !queen != 0 || self.blocked[row] & queen != 0 {
                return false;
            }
            row += 1;
        }
        true
    }

    /// Every way to finish the board, in lexicographic order, each found when it is asked for.
    pub const fn solutions(&self) -> Solutions {
        Solutions::within(masks_of(self))
    }
}

#[track_caller]
const fn on_board(result: Result<Puzzle, Error>) -> Puzzle {
    match result {
        Ok(puzzle) => puzzle,
        Err(_) => panic!("the square is off the board: rows and columns count from 0"),
    }
}

/// Takes a puzzle apart for `puzzle!`.
pub const fn parts_of(puzzle: &Puzzle) -> (u8, [u32; MAX_N], [u32; MAX_N]) {
    (puzzle.size, puzzle.queens, puzzle.blocked)
}

/// Joins the parts that `puzzle!` emits.
pub const fn puzzle_from_parts(size: u8, queens: [u32; MAX_N], blocked: [u32; MAX_N]) -> Puzzle {
    Puzzle { size, queens, blocked }
}

/// A puzzle as the searches' input, with every forced queen placed.
pub const fn masks_of(puzzle: &Puzzle) -> Masks {
    let mut masks = Masks::open(puzzle.size());
    let mut row = 0;
    while row < masks.size {
        masks.allowed[row] &= !puzzle.blocked[row];
        let mut queens = puzzle.queens[row];
        while queens != 0 {
            masks = masks.with_queen(row, queens.trailing_zeros() as usize);
            queens &= queens - 1;
        }
        row += 1;
    }
    with_forced_queens(masks)
}

/// The puzzle with all of the solution's queens placed.
impl From<Solution> for Puzzle {
    #[inline]
    fn from(solution: Solution) -> Self {
        let mut puzzle = Self::new(solution.size());
        for (row, &column) in solution.columns().iter().enumerate() {
            puzzle.set(row, column.into(), Square::Queen);
        }
        puzzle
    }
}

/// Succeeds if the puzzle is finished: a queen in every row, and no clash.
impl TryFrom<Puzzle> for Solution {
    type Error = Error;

    #[inline]
    fn try_from(puzzle: Puzzle) -> Result<Self, Error> {
        if let Some(queens) = puzzle.clashes().next() {
            return Err(Error(Kind::Clash(queens)));
        }
        let size = puzzle.size();
        let mut columns = [0; MAX_N];
        for (row, column) in columns[..size].iter_mut().enumerate() {
            let queen = (0..size).find(|&column| puzzle.square(row, column) == Some(Square::Queen));
            *column = queen.ok_or(Error(Kind::EmptyRow { row }))? as u8;
        }
        Ok(Self::from_valid(size, columns))
    }
}
