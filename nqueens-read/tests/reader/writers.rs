//! Writes a board in every form and dressing.

use crate::naive::Squares;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub size: usize,
    /// By row and column, in order.
    pub queens: Squares,
    pub blocked: Squares,
}

pub type Writer = Box<dyn Fn(&Board) -> String>;

/// The marks of a free square, a queen and a blocked square, and what is between and around them.
const GRID_STYLES: [[&str; 6]; 19] = [
    [".", "Q", "x", "", "", ""],
    [".", "q", "#", "", "  ", ""],
    [".", "Q", "x", " ", "", " "],
    ["_", "Q", "#", " ", "", ""],
    ["-", "Q", "x", " ", "", ""],
    ["-", "Q", "x", "", "", ""],
    ["·", "♛", "x", " ", "", ""],
    ["0", "1", "x", "", "", ""],
    ["0", "1", "x", " ", "", ""],
    ["0", "1", "x", ",", "", ","],
    ["0", "1", "x", ", ", "[", "]"],
    ["'.'", "'Q'", "'x'", ", ", "[", "],"],
    ["\".\"", "\"Q\"", "\"x\"", ";", "", ""],
    ["", "Q", "x", ",", "", ""],
    ["", "Q", "x", "\t", "", ""],
    ["_", "Q", "x", "|", "|", "|"],
    ["   ", " Q ", " x ", "|", "|", "|"],
    [" ", "Q", "x", "│", "│", "│"],
    [" ", "Q", "x", "][", "[", "]"],
];

pub fn joined(items: impl IntoIterator<Item: ToString>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(between)
}

impl Board {
    fn rows(&self, [free, queen, blocked, between, left, right]: [&str; 6]) -> Vec<String> {
        let mut cells = vec![vec![free; self.size]; self.size];
        self.queens.iter().for_each(|&(row, column)| cells[row][column] = queen);
        self.blocked.iter().for_each(|&(row, column)| cells[row][column] = blocked);
        cells.iter().map(|row| format!("{left}{}{right}", row.join(between))).collect()
    }

    fn fen(&self) -> String {
        let runs = (1..=self.size).rev();
        let placement = self.rows(GRID_STYLES[0]).join("/");
        runs.fold(placement, |text, run| text.replace(&".".repeat(run), &run.to_string()))
    }

    fn chess(&self, squares: &Squares, pattern: &str, between: &str) -> String {
        let name = |&(row, column): &(usize, usize)| {
            let file = char::from(b'a' + column as u8);
            pattern.replace('@', &format!("{file}{}", self.size - row))
        };
        joined(squares.iter().map(name), between)
    }
}

/// The forms that say what is on every square.
pub fn drawings() -> Vec<Writer> {
    let mut all: Vec<Writer> = Vec::new();
    for style in GRID_STYLES {
        all.push(Box::new(move |board| board.rows(style).join("\n")));
        all.push(Box::new(move |board| {
            let rule = "+---".repeat(board.size) + "+";
            format!("{rule}\n{}\n{rule}", board.rows(style).join(&format!("\n{rule}\n")))
        }));
    }
    for style in [GRID_STYLES[2], GRID_STYLES[8]] {
        all.push(Box::new(move |board| {
            let rows = board.rows(style).into_iter().zip((1..=board.size).rev());
            let files = joined(('a'..).take(board.size), " ");
            joined(rows.map(|(row, rank)| format!("{rank} {row}\n")), "") + "  " + &files
        }));
        all.push(Box::new(move |board| {
            let rows =
                board.rows(style).into_iter().zip(0..).map(|(row, at)| format!("\n{at} {row}"));
            format!("  {}{}", joined(0..board.size, " "), joined(rows, ""))
        }));
    }
    let packed = |board: &Board| board.rows(GRID_STYLES[0]);
    all.extend::<[Writer; 7]>([
        Box::new(Board::fen),
        Box::new(|board| board.fen() + " w - - 0 1"),
        Box::new(move |board| packed(board).join(" ")),
        Box::new(move |board| format!("{:?}", packed(board))),
        Box::new(move |board| format!("{:#?}", packed(board))),
        Box::new(move |board| format!(r#"{{"n": {}, "rows": {:?}}}"#, board.size, packed(board))),
        Box::new(|board| format!("[{}]", board.rows(GRID_STYLES[10]).join(",\n "))),
    ]);
    all
}

/// The forms of a puzzle that name only its queens and blocked squares.
pub fn fields() -> Vec<Writer> {
    let writer = |(form, pattern, between): (&'static str, _, _)| -> Writer {
        Box::new(move |board| {
            let [queens, blocked] =
                [&board.queens, &board.blocked].map(|it| board.chess(it, pattern, between));
            form.replace("N", &board.size.to_string())
                .replace("%Q", &queens)
                .replace("%B", &blocked)
        })
    };
    let forms = [
        (r#"n = N, queens = "%Q", blocked = "%B""#, "@", " "),
        (r#"{"n": N, "queens": [%Q], "blocked": [%B]}"#, "\"@\"", ", "),
        ("{\n 'blocked': [%B],\n 'queens': [%Q],\n 'width': N\n}", "'@'", ", "),
        ("NxN: %Q\nblocked: %B", "@", ", "),
        ("N\nQueens:\n%Q\nForbidden squares\n%B", "@", " "),
        ("n: N\nqueens:%Q\nblocked:%B", "\n  - @", ""),
    ];
    forms.map(writer).into()
}

/// The forms of a finished board that name only its queens.
pub fn lists(base: usize) -> Vec<Writer> {
    let writer = |(around, pattern, between): (&'static str, &'static str, _)| -> Writer {
        Box::new(move |board| {
            let queen = |&(row, column): &(usize, usize)| {
                let square = board.chess(&vec![(row, column)], pattern, "");
                square
                    .replace('R', &(row + base).to_string())
                    .replace('C', &(column + base).to_string())
            };
            let queens = joined(board.queens.iter().map(queen), between);
            around.replace('N', &board.size.to_string()).replace('*', &queens)
        })
    };
    let forms = [
        ("*", "C", " "),
        ("*", "C", ","),
        ("*", "C", "\t"),
        ("*", "C", "-"),
        ("*", "C", ""),
        ("(*)", "C", ", "),
        ("[*]", "C", " "),
        ("q = [*];", "C", ", "),
        ("Cols = [*].", "C", ", "),
        ("q = array1d(1..N, [*]);", "C", ", "),
        (r#"{"columns": [*], "seconds": 0.25}"#, "C", ","),
        ("Solution: *", "C", ""),
        ("[*]", "(R, C)", ", "),
        ("[*]", "[R,C]", ","),
        ("*", "queen(R,C)", " "),
        ("*", "R C", "\n"),
        ("[*]", "row_R = C", ",\n "),
        ("*", "row_R = C", "\n"),
        ("*", "q[R] = C", "\n"),
        ("*", "Queen at row R, column C", "\n"),
        ("{*}", "R: C", ", "),
        ("[*]", r#"{"row":R,"col":C}"#, ","),
        ("*", "@", " "),
        ("*", "@", "\n"),
    ];
    forms.map(writer).into()
}

/// A text as some editor saves it.
pub fn saved(text: &str, rng: &mut fastrand::Rng) -> Vec<u8> {
    let text = text.replace('\n', rng.choice(["\n", "\n", "\r\n", "\r"]).unwrap());
    match rng.u8(..6) {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.into_bytes(),
    }
}
