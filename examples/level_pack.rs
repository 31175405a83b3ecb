//! A small game for the terminal: `cargo run --example level_pack`.
//!
//! Its levels are checked by the compiler. Edit one in `examples/levels.txt` so that it has no
//! solution, or several, and the build stops with a picture of what went wrong.

use std::io::{self, BufRead, Write};

use nqueens::{Levels, Puzzle, Solution, Square, levels};

static LEVELS: Levels = levels!(file = "examples/levels.txt", unique);

const HELP: &str = "Type a square such as b2 to place or lift a queen, or hint, undo or quit.";

/// About 10 ms, so that a hint does not hold up the game.
const HINT_EFFORT: u64 = 100_000;

/// The player's queens are kept apart from the level, so that no move can change the level.
struct Game {
    level: Puzzle,
    queens: Vec<(usize, usize)>,
    /// What `queens` was before each move.
    history: Vec<Vec<(usize, usize)>>,
}

impl Game {
    /// The level with these queens on it.
    fn board_with(&self, queens: &[(usize, usize)]) -> Puzzle {
        queens.iter().fold(self.level, |board, &(row, column)| board.queen(row, column))
    }

    fn board(&self) -> Puzzle {
        self.board_with(&self.queens)
    }

    fn is_won(&self) -> bool {
        Solution::try_from(self.board()).is_ok_and(|solution| self.level.is_solved_by(&solution))
    }

    fn toggle(&mut self, text: &str) -> String {
        let size = self.level.size();
        let mut squares = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        let Some(square) = squares.find(|&square| self.name(square) == text) else {
            return HELP.into();
        };
        match self.level.square(square.0, square.1) {
            Some(Square::Free) => self.history.push(self.queens.clone()),
            Some(Square::Queen) => return format!("The queen on {text} is part of the level."),
            _ => return format!("{text} is blocked."),
        }
        if self.queens.contains(&square) {
            self.queens.retain(|&queen| queen != square);
        } else {
            self.queens.push(square);
        }
        let clash = self.board().clashes().next().map(|queens| queens.map(|at| self.name(at)));
        clash.map_or(String::new(), |[a, b]| format!("{a} and {b} attack each other."))
    }

    fn undo(&mut self) -> String {
        let Some(queens) = self.history.pop() else { return "There is no move to undo.".into() };
        self.queens = queens;
        String::new()
    }

    /// Names the first queen that spoils the board, or else a square that leads to the answer.
    fn hint(&self) -> String {
        let board = self.board();
        let Ok(answer) = board.any_solution_within(HINT_EFFORT) else {
            return "This board is too hard for a hint.".into();
        };
        let Some(answer) = answer else {
            let spoils = |&last: &usize| !self.board_with(&self.queens[..=last]).is_solvable();
            let queen = (0..self.queens.len()).find(spoils).map(|index| self.queens[index]);
            return queen
                .map_or(String::new(), |at| format!("Lift the queen on {}.", self.name(at)));
        };
        let mut squares = answer.columns().iter().map(|&column| usize::from(column)).enumerate();
        let missing = squares.find(|&square| board.queens().all(|queen| queen != square));
        missing.map_or(String::new(), |square| format!("Try {}.", self.name(square)))
    }

    /// As in chess, ranks count from the bottom.
    fn name(&self, (row, column): (usize, usize)) -> String {
        format!("{}{}", char::from(b'a' + column as u8), self.level.size() - row)
    }

    fn draw(&self, output: &mut impl Write) -> io::Result<()> {
        let size = self.level.size();
        let spaced = |marks: &str| marks.chars().flat_map(|mark| [' ', mark]).collect::<String>();
        for (row, marks) in self.board().to_string().lines().enumerate() {
            writeln!(output, "{:2}{}", size - row, spaced(marks))?;
        }
        writeln!(output, "  {}", spaced(&('a'..='z').take(size).collect::<String>()))
    }
}

/// Plays the levels in turn, until the last is won or the input ends.
pub fn play(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut lines = input.lines();
    writeln!(output, "Put a queen in every row, so that none attacks another.\n{HELP}")?;
    for (number, (level, _answer)) in (1..).zip(LEVELS) {
        writeln!(output, "\nLevel {number}")?;
        let mut game = Game { level, queens: Vec::new(), history: Vec::new() };
        while !game.is_won() {
            game.draw(&mut output)?;
            write!(output, "> ")?;
            output.flush()?;
            let reply =
                match lines.next().transpose()?.map(|line| line.trim().to_lowercase()).as_deref() {
                    None | Some("quit") => return Ok(()),
                    Some("hint") => game.hint(),
                    Some("undo") => game.undo(),
                    Some(square) => game.toggle(square),
                };
            writeln!(output, "{reply}")?;
        }
        game.draw(&mut output)?;
        writeln!(output, "Level {number} is solved.")?;
    }
    writeln!(output, "\nYou win!")
}

fn main() -> io::Result<()> {
    play(io::stdin().lock(), io::stdout())
}
