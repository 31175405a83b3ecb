//! `nqueens check --all`: ticks each board off the list of all solutions.

use std::ops::ControlFlow;

use anyhow::{Result, anyhow, ensure};
use nqueens_read::Written;
use nqueens_search::{Board, Engine, Listing, Selection};

use super::input;

/// A column then takes four bits, and the list 180 MB.
pub const MAX_SIZE: usize = 16;

pub struct Roll {
    pub size: usize,
    /// In order, with the first row's column in the highest bits.
    solutions: Vec<u64>,
    /// For each, the number of the first board that was it, or 0.
    seen_as: Vec<u32>,
}

impl Roll {
    /// The solutions of the puzzle, or of the empty board.
    pub fn new(size: usize, puzzle: Option<&Written>) -> Result<Self> {
        ensure!(
            size <= MAX_SIZE,
            "--all takes boards up to {MAX_SIZE}, and these are {size}; check without it, and compare with `nqueens count`"
        );
        let puzzle = puzzle.map(input::as_puzzle).transpose()?;
        let board = puzzle.as_ref().map_or(Board::empty(size), input::to_search);
        let engine = Engine::with(None, None).map_err(|message| anyhow!(message))?;
        let mut solutions = Vec::new();
        let listing = Listing { selection: Selection::All, limit: None, budget: None };
        let _ = engine.list(&board, listing, &mut |found| {
            let pack = |columns: &[u8]| {
                columns.iter().fold(0, |key, &column| key << 4 | u64::from(column))
            };
            solutions.extend(found.iter().map(|columns| pack(&columns[..size])));
            ControlFlow::Continue(())
        });
        Ok(Self { size, seen_as: vec![0; solutions.len()], solutions })
    }

    pub fn len(&self) -> usize {
        self.solutions.len()
    }

    /// Ticks off a valid board of this size. If it is a repeat, returns the number of the first.
    pub fn tick(&mut self, board: &Written, number: u64) -> Option<u32> {
        let key = board
            .queens
            .iter()
            .map(|&(row, column)| (column as u64) << (4 * (self.size - 1 - row)))
            .sum();
        let seen_as = &mut self.seen_as[self.solutions.binary_search(&key).ok()?];
        let earlier = (*seen_as > 0).then_some(*seen_as);
        *seen_as = earlier.unwrap_or(u32::try_from(number).unwrap_or(u32::MAX));
        earlier
    }

    /// The columns of each solution that was not ticked off.
    pub fn missing(&self) -> impl Iterator<Item = impl Iterator<Item = u64>> {
        let keys = self.solutions.iter().zip(&self.seen_as).filter(|&(_, &seen_as)| seen_as == 0);
        keys.map(|(&key, _)| (0..self.size).rev().map(move |row| key >> (4 * row) & 15))
    }
}
