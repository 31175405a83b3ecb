//! Puts the queens of a list, of pairs or of chess squares on a board.

use std::collections::BTreeSet;

use crate::board::{SMALLEST_USUAL, Written, is_permutation, is_solution};
use crate::error::{Position, Result};
use crate::forms::Square;

#[derive(Default)]
pub struct Placer {
    /// The number of the first column in this file. The first sound board decides.
    base: Option<usize>,
}

impl Placer {
    /// `expected` is the size of the other boards, and `number` that in the list's tag.
    pub fn list(
        &mut self,
        at: Position,
        list: &[usize],
        expected: Option<usize>,
        number: Option<usize>,
    ) -> Result<Written> {
        let (size, is_sound) = (list.len(), is_permutation(list));
        if !is_sound && expected != Some(size) {
            let is_shifted = size > SMALLEST_USUAL && list[0] <= 1 && is_solution(&list[1..])
                || number.is_some_and(|first| is_solution(&[&[first], list].concat()));
            let is_far_off = 2 * list.iter().filter(|&&column| column > size).count() > size;
            if is_shifted
                || is_far_off
                    && (expected.is_some() || size < SMALLEST_USUAL || list.ends_with(&[0]))
            {
                return at.unclear(
                    "these numbers could be a damaged board, or in a form that needs --form",
                );
            }
            refuse_several(at, size, list.iter().copied())?;
        }
        let base = self.base(list.contains(&0), is_sound && size > 1);
        Ok(board(
            at,
            size,
            list.iter().enumerate().map(|(row, &column)| (row + base, column)),
            base,
        ))
    }

    pub fn pairs(
        &mut self,
        at: Position,
        pairs: &[(usize, usize)],
        stated: Option<usize>,
    ) -> Result<Written> {
        let size = size(at, pairs.iter().map(|&(row, column)| row.max(column)), stated)?;
        let columns = Vec::from_iter(pairs.iter().map(|pair| pair.1));
        let has_zero = pairs.iter().any(|&(row, column)| row == 0 || column == 0);
        let base = self.base(has_zero, size > 1 && is_permutation(&columns));
        Ok(board(at, size, pairs.iter().copied(), base))
    }

    pub fn squares(at: Position, squares: &[Square], stated: Option<usize>) -> Result<Written> {
        let size = size(at, squares.iter().map(|square| square.extent()), stated)?;
        Ok(match squares.iter().map(|square| square.on(size)).collect() {
            Ok(queens) => Written::new(at, size, queens),
            Err(flaw) => Written::flawed(at, size, flaw),
        })
    }

    fn base(&mut self, has_zero: bool, is_sound: bool) -> usize {
        let own = usize::from(!has_zero);
        self.base = self.base.or(is_sound.then_some(own));
        self.base.unwrap_or(own)
    }
}

/// With none stated, the size is the number of queens. Each has an extent: its larger coordinate.
fn size(
    at: Position,
    extents: impl ExactSizeIterator<Item = usize> + Clone,
    stated: Option<usize>,
) -> Result<usize> {
    let (count, size) = (extents.len(), stated.unwrap_or(extents.len()));
    let is_few = count < SMALLEST_USUAL && (stated.is_none() || count == 1 && size > 1);
    if is_few || 2 * extents.clone().filter(|&extent| extent > size).count() > count {
        return at.unclear("this could be a part of a board");
    }
    refuse_several(at, count, extents).map(|()| size)
}

/// Numbers that are all those of a smaller board, and twice as many, are several boards or pairs.
fn refuse_several(at: Position, count: usize, numbers: impl Iterator<Item = usize>) -> Result<()> {
    let distinct = BTreeSet::from_iter(numbers);
    let is_dense = distinct.last().is_some_and(|&largest| largest <= count / 2);
    if is_dense && distinct.len() >= SMALLEST_USUAL - 1 {
        return at.error(
            "these are too many numbers for one board; give --form columns or --form pairs, with --size and --base",
        );
    }
    Ok(())
}

fn board(
    at: Position,
    size: usize,
    queens: impl Iterator<Item = (usize, usize)>,
    base: usize,
) -> Written {
    let (mut board, index) = (Written::new(at, size, Vec::with_capacity(size)), |it: usize| {
        it.checked_sub(base).filter(|&it| it < size)
    });
    for (queen, (row, column)) in (1..).zip(queens) {
        let Some(square) = index(row).zip(index(column)) else {
            return Written::flawed(
                at,
                size,
                format!(
                    "queen {queen} is off the {size}x{size} board, whose columns count from {base}"
                ),
            );
        };
        board.queens.push(square);
    }
    board
}
