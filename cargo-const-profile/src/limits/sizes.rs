//! Which size a sweep tries next.

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};

/// The sizes that one strategy has yet to try on one toolchain.
#[derive(Clone, Debug)]
pub enum Sizes {
    /// Each of them, whatever the verdicts.
    Every(RangeInclusive<usize>),
    /// Each of them until one fails.
    Growing(RangeInclusive<usize>),
    /// These, in this order.
    Listed(Vec<usize>),
    /// Those that could be the largest accepted one. They double until one fails, and then halve.
    Largest { open: RangeInclusive<usize>, has_accepted: bool, has_failed: bool },
}

impl Sizes {
    pub fn largest_in(open: RangeInclusive<usize>) -> Self {
        Self::Largest { open, has_accepted: false, has_failed: false }
    }

    pub fn next(&self) -> Option<usize> {
        match self {
            Self::Every(range) | Self::Growing(range) => range.clone().next(),
            Self::Listed(sizes) => sizes.first().copied(),
            Self::Largest { open, has_accepted, has_failed } => {
                let (low, high) = (open.clone().next()?, *open.end());
                Some(match (has_accepted, has_failed) {
                    (false, _) => low,
                    (true, false) => (low - 1).saturating_mul(2).clamp(low, high),
                    (true, true) => low.midpoint(high),
                })
            }
        }
    }

    /// What is left after the [`next`](Self::next) size got its verdict.
    pub fn after(self, is_accepted: bool) -> Self {
        let Some(n) = self.next() else { return self };
        let above = |range: RangeInclusive<usize>| Some(n.checked_add(1)?..=*range.end());
        let left = match self {
            Self::Every(range) => above(range).map(Self::Every),
            Self::Growing(range) => above(range).filter(|_| is_accepted).map(Self::Growing),
            Self::Listed(sizes) => Some(Self::Listed(sizes[1..].to_vec())),
            Self::Largest { open, has_failed, .. } if is_accepted => {
                above(open).map(|open| Self::Largest { open, has_accepted: true, has_failed })
            }
            Self::Largest { open, has_accepted, .. } => has_accepted.then(|| Self::Largest {
                open: *open.start()..=n - 1,
                has_accepted,
                has_failed: true,
            }),
        };
        left.unwrap_or(Self::Listed(Vec::new()))
    }
}

pub fn parse(text: &str) -> Result<RangeInclusive<usize>> {
    let (from, to) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let number = |text: &str| text.trim().replace('_', "").parse();
    let (Ok(from), Ok(to)) = (number(from), number(to)) else {
        bail!("expected a size such as `10`, or a range such as `8..12`");
    };
    ensure!(from <= to, "the range is empty; put the smaller size first");
    Ok(from..=to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_ends_on_both_sides_of_any_edge() {
        for (first, edge) in [(0, 0), (1, 1), (1, 2), (1, 1024), (5, 77_777), (1, usize::MAX)] {
            let (mut sizes, mut tried) = (Sizes::largest_in(first..=usize::MAX), Vec::new());
            while let Some(n) = sizes.next() {
                tried.push(n);
                sizes = sizes.after(n <= edge);
            }
            assert!(tried.contains(&edge) && tried.contains(&edge.saturating_add(1)), "{tried:?}");
            assert!(tried.len() <= 2 * edge.max(1).ilog2() as usize + 3, "{tried:?}");
        }
    }
}
