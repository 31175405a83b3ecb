//! Makes a whole pack, for `levels!` and for the command. Its levels are a stored format.

use core::fmt;

use super::generator::{Generator, MAX_TRIES, MIN_LEVEL_SIZE};
use super::grade::{GRADES, Grade};
use crate::masks::MAX_N;
use crate::puzzle::Puzzle;

/// The largest file that `levels!` reads.
pub const MAX_PACK_BYTES: u64 = 4 << 20;

/// What a pack is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    /// The number of levels.
    pub count: u64,
    /// The size of the first level, and that of the last, which must be no smaller.
    pub sizes: (usize, usize),
    /// The same for the grade.
    pub grades: (Grade, Grade),
    /// Chooses among the packs.
    pub seed: u64,
}

/// Why a pack cannot be made.
#[derive(Debug)]
pub enum Unmet {
    Refused(&'static str),
    TooFew { size: usize, grade: Grade, found: u64 },
}

const TOO_SLOW: Unmet = Unmet::Refused(
    "this pack would add some seconds to every build; ask for fewer or smaller levels, write it to \
     a file once with `nqueens generate`, or add `allow_slow` to wait for it",
);

impl Recipe {
    /// What holds where an option is left out.
    pub const DEFAULT: Self =
        Self { count: 1, sizes: (6, 10), grades: (Grade::Easy, Grade::Hard), seed: 0 };

    /// Offers levels in order to `keep`, which must refuse the images of those that it has.
    ///
    /// It refuses at once if one try for each level would cost more than `budget`. It gives up later if
    /// the tries that failed have cost that much.
    #[inline]
    pub fn make(
        &self,
        mut budget: u64,
        keep: &mut dyn FnMut(&Puzzle, Grade) -> bool,
    ) -> Result<(), Unmet> {
        self.check(budget)?;
        let (mut index, mut found) = (0, 0);
        let mut generator = Generator::new(self.sizes.0, self.grades.0, self.seed);
        while index < self.count {
            let (size, grade) = self.kind_of(index);
            if size != generator.size || grade != generator.grade {
                (generator, found) = (Generator::new(size, grade, self.seed), 0);
            }
            let mut tries = 1;
            while !matches!(&generator.try_level(), Some(level) if keep(level, grade)) {
                if tries == MAX_TRIES {
                    return Err(Unmet::TooFew { size, grade, found });
                } else if budget < cost(size, grade) {
                    return Err(TOO_SLOW);
                }
                (tries, budget) = (tries + 1, budget - cost(size, grade));
            }
            (index, found) = (index + 1, found + 1);
        }
        Ok(())
    }

    #[inline]
    fn check(&self, budget: u64) -> Result<(), Unmet> {
        if self.count == 0 {
            return Err(Unmet::Refused("a pack cannot be empty; ask for one level or more"));
        } else if self.sizes.0 < MIN_LEVEL_SIZE || self.sizes.1 > MAX_N {
            return Err(Unmet::Refused(
                "a generated level has a size from 4 to 32; keep the sizes within that",
            ));
        }
        let (mut index, mut bytes, mut planned) = (0, 0, 0);
        while index < self.count {
            let (size, grade) = self.kind_of(index);
            // The rows with their line ends, and room for a comment.
            bytes += (size * (size + 1) + 32) as u64;
            if bytes > MAX_PACK_BYTES {
                return Err(Unmet::Refused(
                    "this pack would be over 4 MiB as a file; ask for fewer levels, or smaller sizes",
                ));
            }
            (index, planned) = (index + 1, planned + cost(size, grade));
        }
        if planned > budget { Err(TOO_SLOW) } else { Ok(()) }
    }

    /// The size and the grade of a level. Each value gets an even share of the pack.
    #[inline]
    fn kind_of(&self, index: u64) -> (usize, Grade) {
        let between = |first: usize, last: usize| match self.count - 1 {
            0 => first,
            end if index == end => last,
            end => first + (index * (last - first + 1) as u64 / end) as usize,
        };
        let grade = between(self.grades.0 as usize, self.grades.1 as usize);
        (between(self.sizes.0, self.sizes.1), GRADES[grade])
    }
}

/// The time of one try, in units of about 5 ns in a macro.
#[inline]
fn cost(size: usize, grade: Grade) -> u64 {
    let squares = (size * size) as u64;
    squares * squares * [1, 2, 4, 7, 10][grade as usize]
}

impl fmt::Display for Unmet {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(why) => f.write_str(why),
            Self::TooFew { size, grade, found: 0 } => write!(
                f,
                "no {grade} level of size {size} was found; ask for larger sizes, or lower grades"
            ),
            Self::TooFew { size, grade, found } => write!(
                f,
                "the search for distinct {grade} levels of size {size} found {found}, which is too few; ask for larger sizes, or fewer levels"
            ),
        }
    }
}
