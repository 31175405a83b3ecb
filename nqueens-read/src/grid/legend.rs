//! Decides what each mark of a square grid stands for, or says which two things it could be.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::row::Row;
use crate::board::Written;
use crate::error::{Position, Result};
use crate::marks::Meaning::{Blocked, Free, Queen};
use crate::marks::{Marks, Meaning, meaning, plainest};

type Rows = [(Position, Row)];

pub fn board(rows: &Rows, own: Option<Marks>, is_puzzle: bool) -> Result<Written> {
    if let Some(own) = own {
        return read(rows, |mark| own.meaning(mark));
    }
    let marks = rows.iter().flat_map(|(_, row)| row.cells.chunk_by(|a, b| a == b));
    let mut counts = BTreeMap::new();
    marks.for_each(|run| *counts.entry(plainest(run[0])).or_insert(0) += run.len());
    let census = counts.into_iter().map(|(mark, count)| (count, mark)).sorted().collect_vec();
    if is_puzzle { puzzle(rows, &census) } else { finished(rows, &census) }
}

/// The `census` has each mark with how often it is there, the rarest first.
fn puzzle(rows: &Rows, census: &[(usize, char)]) -> Result<Written> {
    let board = read(rows, meaning)?;
    let marks =
        |wanted| census.iter().map(|it| it.1).filter(move |&it| meaning(it) == Some(wanted));
    let [queens, free, blocked] = [Queen, Free, Blocked].map(|it| marks(it).collect_vec());
    let spread = ['X', '*'].into_iter().find(|&mark| is_once_in_every_line(mark, rows));
    let (mark, doubt) = match (&queens[..], &free[..], &blocked[..], spread) {
        (&[mark, ..], ..) if queens.len() > 1 || board.queens.len() > rows.len() => {
            (mark, "some other square, as there are too many queens")
        }
        (_, &[mark, _, ..], ..) if !is_chequered(rows) => {
            (mark, "blocked, as another mark is free")
        }
        ([], _, &[mark, _, ..], _) => (mark, "a queen, as another mark is blocked"),
        ([], .., Some(mark)) => (mark, "a queen, as every row and column has one"),
        ([_], [], &[mark], _) if board.queens.len() < rows.len() => (mark, "free, as no other is"),
        _ => return Ok(board),
    };
    unclear(rows, mark, doubt)
}

/// Of two marks, the queen is the one that is ours, or else the rarer.
fn finished(rows: &Rows, census: &[(usize, char)]) -> Result<Written> {
    let is_queen = |mark| meaning(mark) == Some(Queen);
    let queen = match *census {
        [(_, a), (_, b)] if [a, b].contains(&char::REPLACEMENT_CHARACTER) => None,
        [(count, rarer), (_, usual)] if is_queen(usual) && count == rows.len() && count > 2 => {
            return unclear(rows, rarer, "the queen, as it is the rarer mark");
        }
        [(_, queen), _] | [_, (_, queen)] if is_queen(queen) => Some(queen),
        [(fewer, rarer), (more, _)] if fewer < more => Some(rarer),
        _ => None,
    };
    let of_two = |queen, mark| if plainest(mark) == queen { Queen } else { Free };
    read(rows, |mark| queen.map_or(meaning(mark), |queen| Some(of_two(queen, mark))))
}

fn read(rows: &Rows, meaning: impl Fn(char) -> Option<Meaning>) -> Result<Written> {
    let mut board = Written::new(rows[0].0, rows.len(), Vec::with_capacity(rows.len()));
    for (row, (_, Row { cells, .. })) in rows.iter().enumerate() {
        let mut columns = 0..0;
        for run in cells.chunk_by(|a, b| a == b) {
            columns = columns.end..columns.end + run.len();
            let squares = columns.clone().map(|column| (row, column));
            match meaning(run[0]) {
                Some(Queen) => board.queens.extend(squares),
                Some(Blocked) => board.blocked.extend(squares),
                Some(Free) => {}
                None => return unclear(rows, run[0], "anything, as it is an unknown mark"),
            }
        }
    }
    Ok(board)
}

fn squares(rows: &Rows) -> impl Iterator<Item = (usize, usize, char)> + Clone {
    let cells = rows.iter().map(|(_, row)| row.cells.iter().enumerate()).enumerate();
    cells.flat_map(|(row, cells)| cells.map(move |(column, &mark)| (row, column, mark)))
}

fn unclear<T>(rows: &Rows, mark: char, doubt: &str) -> Result<T> {
    let row = squares(rows).find(|it| plainest(it.2) == plainest(mark)).map_or(0, |it| it.0);
    rows[row].0.error(format!("{mark:?} could be {doubt}; correct it, or give --marks"))
}

/// Whether the free marks are the light and the dark squares of a chessboard.
fn is_chequered(rows: &Rows) -> bool {
    let free = squares(rows).filter(|square| meaning(square.2) == Some(Free));
    let colours = free.map(|(row, column, mark)| ((row + column) % 2, plainest(mark))).counts();
    colours.len() == 2 && colours.values().all(|count| 8 * count >= rows.len().pow(2))
}

fn is_once_in_every_line(mark: char, rows: &Rows) -> bool {
    let places = squares(rows).filter(|square| square.2 == mark);
    places.clone().map(|it| it.0).eq(0..rows.len()) && places.map(|it| it.1).all_unique()
}
