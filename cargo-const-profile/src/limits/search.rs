//! Looks for the largest size that a probe is accepted at.
//!
//! The steps of the first two sizes give a line, and where that meets the limit is our guess. It only
//! chooses the next size: the search ends when one size is accepted and the next is not. If the
//! guess is off, the search takes ever longer strides until a size fails, and then bisects.

use std::ops::RangeInclusive;

/// Long enough to span a few turns of a loop that takes several items at a time.
const FIRST_STRIDE: usize = 16;

#[derive(Clone, Debug)]
pub struct Search {
    /// The sizes without a verdict. All below are accepted, and those above fail or are not wanted.
    open: RangeInclusive<usize>,
    has_failed: bool,
    /// From the last accepted size to the next one to try.
    stride: usize,
    stage: Stage,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    First,
    /// With the first size, and the steps that it had to spare.
    Second(usize, u64),
    Guess(usize),
    Striding,
}

impl Search {
    pub fn new(open: RangeInclusive<usize>) -> Self {
        Self { open, has_failed: false, stride: 1, stage: Stage::First }
    }

    pub fn next(&self) -> Option<usize> {
        let (low, high) = (self.open.clone().next()?, *self.open.end());
        let furthest = if self.has_failed { low.midpoint(high) } else { high };
        Some(match self.stage {
            Stage::Guess(guess) => guess.clamp(low, high),
            _ => low.saturating_add(self.stride - 1).min(furthest),
        })
    }

    /// Whether the steps of the next size would help to choose the one after it.
    pub fn wants_steps(&self) -> bool {
        matches!(self.stage, Stage::First | Stage::Second(..))
    }

    /// `spare` is how many more steps the probe could have taken, if they were counted.
    pub fn accepted(self, n: usize, spare: Option<u64>) -> Option<Self> {
        let longer = self.stride.saturating_mul(2);
        let (stage, stride) = match (self.stage, spare) {
            (Stage::First, Some(spare)) => (Stage::Second(n, spare), FIRST_STRIDE),
            (Stage::Second(first, before), Some(spare)) if spare < before => {
                let further = spare * (n - first) as u64 / (before - spare);
                (Stage::Guess(n.saturating_add(further as usize)), longer)
            }
            (Stage::Guess(_), _) => (Stage::Striding, 1),
            _ => (Stage::Striding, longer),
        };
        Some(Self { open: n.checked_add(1)?..=*self.open.end(), stage, stride, ..self })
    }

    pub fn failed(self, n: usize) -> Option<Self> {
        let open = *self.open.start()..=n.checked_sub(1)?;
        Some(Self { open, has_failed: true, stage: Stage::Striding, ..self })
    }
}
