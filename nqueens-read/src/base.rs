//! Numbers that count rows or columns, from 0 or from 1.

use super::error::Position;

/// Whether each column is there once, counted from 0 or from 1.
pub fn is_permutation(columns: &[usize]) -> bool {
    let first = usize::from(!columns.contains(&0));
    let mut seen = vec![false; columns.len()];
    let mut is_new =
        |index| seen.get_mut(index).is_some_and(|it: &mut bool| !std::mem::replace(it, true));
    columns.iter().all(|column| is_new(column - first))
}

/// `0 1 2 3` or `1 2 3 4`, which above a grid is a heading, and from a broken solver a board.
pub fn counts_up(numbers: &[usize]) -> bool {
    matches!(numbers, [0 | 1, _, ..]) && numbers.iter().zip(numbers[0]..).all(|(&a, b)| a == b)
}

/// Whether a file's numbers count from 0 or from 1. The first list that shows it decides.
#[derive(Clone, Copy, Debug, Default)]
pub struct Base(Option<(usize, Position)>);

impl Base {
    /// The base of `numbers` on a board of `size`, or why they are on no board. A list that holds
    /// 0 counts from 0, and one that holds the size counts from 1.
    pub fn of(&mut self, numbers: &[usize], size: usize, at: Position) -> Result<usize, String> {
        let (has_zero, has_size) = (numbers.contains(&0), numbers.contains(&size));
        if let Some(row) = numbers.iter().position(|&number| number > size) {
            return Err(format!("the queen of row {row} is off the {size}x{size} board"));
        } else if numbers.is_empty() {
            return Ok(0);
        } else if has_zero == has_size {
            let fault = match has_zero {
                true => format!("both 0 and {size}, so a queen is off the board"),
                false => format!("neither 0 nor {size}, so two queens share a column"),
            };
            return Err(format!("the list holds {fault} whether columns count from 0 or from 1"));
        }
        let own = usize::from(has_size);
        // A broken list, or one of one number, is no guide to the others.
        if self.0.is_none() && size > 1 && is_permutation(numbers) {
            self.0 = Some((own, at));
        }
        let Some((shared, since)) = self.0.filter(|&(shared, _)| shared != own) else {
            return Ok(own);
        };
        let cause = format!("the list holds {}, which is off the board", own * size);
        Err(format!("{cause}, as the one at line {} counts from {shared}", since.line))
    }
}
