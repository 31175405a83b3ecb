//! A small game for the terminal: `cargo run --example level_pack`.
//!
//! Its levels are checked by the compiler. Edit one in `examples/levels.txt` so that it needs a
//! guess, and the build stops with a picture of where reasoning ends.

use std::io::{self, BufRead, Write};

use nqueens::{Levels, Puzzle, Solution, Square, levels};

static LEVELS: Levels = levels!(file = "examples/levels.txt", fair, distinct);

const HELP: &str = "Type a square such as b2 to place or lift a queen, or hint, undo or quit.";

/// The player's queens are kept apart from the level, so that no move can change the level.
struct Game {
    level: Puzzle,
    answer: Solution,
    queens: Vec<(usize, usize)>,
    /// What `queens` was before each move.
    history: Vec<Vec<(usize, usize)>>,
}

impl Game {
    /// The level with the player's queens on it.
    fn board(&self) -> Puzzle {
        self.queens.iter().fold(self.level, |board, &(row, column)| board.queen(row, column))
    }

    fn is_won(&self) -> bool {
        Solution::try_from(self.board()) == Ok(self.answer)
    }

    /// The player's first queen that is not in the level's one solution.
    fn mistake(&self) -> Option<(usize, usize)> {
        self.queens.iter().copied().find(|&(row, column)| usize::from(self.answer[row]) != column)
    }

    fn toggle(&mut self, text: &str) -> String {
        let size = self.level.size();
        let mut squares = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        let Some(square @ (row, column)) = squares.find(|&square| self.name(square) == text) else {
            return HELP.into();
        };
        match self.level.square(row, column) {
            Some(Square::Free) => self.history.push(self.queens.clone()),
            Some(Square::Queen) => return format!("The queen on {text} is part of the level."),
            _ => return format!("{text} is blocked."),
        }
        if self.queens.contains(&square) {
            self.queens.retain(|&queen| queen != square);
            return String::new();
        }
        self.queens.push(square);
        match (self.mistake(), self.board().why_not(row, column)) {
            (None, _) => String::new(),
            (Some(earlier), _) if earlier != square => {
                format!("The queen on {} is still wrong.", self.name(earlier))
            }
            (_, Some(reason)) => reason.to_string(),
            (_, None) => format!("Not {text}: it leads nowhere, though the reason is a long one."),
        }
    }

    fn undo(&mut self) -> String {
        let Some(queens) = self.history.pop() else { return "There is no move to undo.".into() };
        self.queens = queens;
        String::new()
    }

    /// A fair level has a hint until it is full, unless the player has made a mistake.
    fn hint(&self) -> String {
        match (self.board().hint(), self.mistake()) {
            (Some(hint), _) => hint.to_string(),
            (None, Some(queen)) => format!("Lift the queen on {}.", self.name(queen)),
            (None, None) => String::new(),
        }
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
    for (index, (level, answer)) in LEVELS.iter().enumerate() {
        writeln!(output, "\n{}", LEVELS.title(index).unwrap_or("Untitled"))?;
        let mut game = Game { level, answer, queens: Vec::new(), history: Vec::new() };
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
        writeln!(output, "That level is solved.")?;
    }
    writeln!(output, "\nYou win!")
}

fn main() -> io::Result<()> {
    play(io::stdin().lock(), io::stdout())
}
