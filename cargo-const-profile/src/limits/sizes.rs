//! Which size a sweep tries next.

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};

use super::search::Search;

/// The sizes that one strategy has yet to try on one toolchain.
#[derive(Clone, Debug)]
pub enum Sizes {
    /// Each of them, whatever the verdicts.
    Every(RangeInclusive<usize>),
    /// Each of them until one fails.
    Growing(RangeInclusive<usize>),
    /// These, in this order.
    Listed(Vec<usize>),
    /// Those that lead to the largest accepted one.
    Largest(Search),
}

impl Sizes {
    pub fn next(&self) -> Option<usize> {
        match self {
            Self::Every(range) | Self::Growing(range) => range.clone().next(),
            Self::Listed(sizes) => sizes.first().copied(),
            Self::Largest(search) => search.next(),
        }
    }

    /// What is left after the [`next`](Self::next) size got its verdict, and perhaps a count.
    pub fn after(self, is_accepted: bool, spare_steps: Option<u64>) -> Self {
        let Some(n) = self.next() else { return self };
        let above = |range: RangeInclusive<usize>| Some(n.checked_add(1)?..=*range.end());
        let left = match self {
            Self::Every(range) => above(range).map(Self::Every),
            Self::Growing(range) => above(range).filter(|_| is_accepted).map(Self::Growing),
            Self::Listed(sizes) => Some(Self::Listed(sizes[1..].to_vec())),
            Self::Largest(search) if is_accepted => {
                search.accepted(n, spare_steps).map(Self::Largest)
            }
            Self::Largest(search) => search.failed(n).map(Self::Largest),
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
