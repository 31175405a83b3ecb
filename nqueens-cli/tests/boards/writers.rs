//! Writes boards in every form and dressing, as chance has it.

use fastrand::Rng;

#[derive(Clone, Debug)]
pub struct Board {
    pub size: usize,
    /// By row and column.
    pub queens: Vec<(usize, usize)>,
    pub blocked: Vec<(usize, usize)>,
}

pub fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// The marks of a free square, a queen and a blocked square, and what is between and around them.
const GRID_STYLES: [[&str; 6]; 14] = [
    [".", "Q", "x", "", "", ""],
    [".", "q", "#", "", "  ", ""],
    [".", "Q", "x", " ", "", " "],
    ["_", "Q", "#", " ", "", ""],
    ["-", "Q", "x", " ", "", ""],
    ["·", "♛", "x", " ", "", ""],
    ["0", "1", "x", "", "", ""],
    ["0", "1", "x", " ", "", ""],
    ["'.'", "'Q'", "'x'", ", ", "[", "],"],
    [".", "Q", "x", ",", "", ""],
    ["\".\"", "\"Q\"", "\"x\"", ";", "", ""],
    ["_", "Q", "x", "|", "|", "|"],
    ["   ", " Q ", " x ", "|", "|", "|"],
    [" ", "Q", "x", "][", "[", "]"],
];

impl Board {
    fn cells<'a>(&self, [free, queen, blocked]: [&'a str; 3]) -> Vec<Vec<&'a str>> {
        let mut cells = vec![vec![free; self.size]; self.size];
        self.queens.iter().for_each(|&(row, column)| cells[row][column] = queen);
        self.blocked.iter().for_each(|&(row, column)| cells[row][column] = blocked);
        cells
    }

    pub fn grid(&self, rng: &mut Rng) -> String {
        let [free, queen, blocked, between, left, right] =
            GRID_STYLES[rng.usize(..GRID_STYLES.len())];
        let rows = self.cells([free, queen, blocked]).into_iter();
        let mut rows: Vec<_> =
            rows.map(|row| format!("{left}{}{right}", row.join(between))).collect();
        let files =
            |between| ('a'..).take(self.size).map(String::from).collect::<Vec<_>>().join(between);
        match (between, rng.u8(..4)) {
            (" ", 0) if free != "0" => {
                rows.iter_mut()
                    .zip((1..=self.size).rev())
                    .for_each(|(row, rank)| *row = format!("{rank} {row}"));
                rows.push(format!("  {}", files(" ")));
            }
            (" ", 1) if free != "0" => {
                rows.iter_mut()
                    .enumerate()
                    .for_each(|(index, row)| *row = format!("{index} {row}"));
                rows.insert(0, format!("  {}", spaced(0..self.size, " ")));
            }
            ("|", 0) => rows.insert(0, " _".repeat(self.size)),
            ("|", 1) => {
                let rule = format!("{}+", "+---".repeat(self.size));
                rows = rows
                    .into_iter()
                    .flat_map(|row| [rule.clone(), row])
                    .chain([rule.clone()])
                    .collect();
            }
            (_, 2) => rows
                .iter_mut()
                .for_each(|row| *row += &format!("\n{}", "-".repeat(2 * self.size + 3))),
            _ => {}
        }
        rows.join("\n")
    }

    /// A spreadsheet with empty cells. Programs leave out those at its edges, or at its lines' ends.
    pub fn sheet(&self, rng: &mut Rng, is_cropped: bool, is_trimmed: bool) -> String {
        let mut cells = self.cells(["", "Q", "x"]);
        if is_cropped {
            let used = || self.queens.iter().chain(&self.blocked);
            cells.truncate(used().map(|square| square.0 + 1).max().unwrap_or(0));
            cells
                .iter_mut()
                .for_each(|row| row.truncate(used().map(|square| square.1 + 1).max().unwrap_or(0)));
        }
        let between = pick(rng, &[",", ";", "\t"]);
        let line = |row: Vec<&str>| {
            let line = row.join(between);
            if is_trimmed { line.trim_end_matches(between).to_owned() } else { line }
        };
        cells.into_iter().map(line).collect::<Vec<_>>().join("\n")
    }

    pub fn fen(&self, rng: &mut Rng) -> String {
        let mut placement =
            Vec::from_iter(self.cells([".", "Q", "x"]).iter().map(|row| row.concat())).join("/");
        for run in (1..=self.size).rev() {
            placement = placement.replace(&".".repeat(run), &run.to_string());
        }
        placement + pick(rng, &["", " w - - 0 1"])
    }

    pub fn json_rows(&self, rng: &mut Rng) -> String {
        let rows: Vec<_> = self.cells([".", "Q", "#"]).iter().map(|row| row.concat()).collect();
        match rng.u8(..3) {
            0 => serde_json::json!(rows).to_string(),
            1 => {
                format!("{:#}", serde_json::json!({ "name": "one", "n": self.size, "rows": rows }))
            }
            _ => serde_json::json!(self.cells([".", "Q", "#"])).to_string(),
        }
    }

    pub fn chess(&self, squares: &[(usize, usize)]) -> Vec<String> {
        let name = |&(row, column): &(usize, usize)| {
            format!("{}{}", char::from(b'a' + column as u8), self.size - row)
        };
        squares.iter().map(name).collect()
    }

    /// A puzzle as chess squares, with its size.
    pub fn squares(&self, rng: &mut Rng) -> String {
        let (n, queens, blocked) = (self.size, self.chess(&self.queens), self.chess(&self.blocked));
        let (listed, walls) = (queens.join(" "), blocked.join(pick(rng, &[" ", ", "])));
        match rng.u8(..5) {
            0 => serde_json::json!({ "n": n, "queens": queens, "blocked": blocked }).to_string(),
            1 => format!(
                "{:#}",
                serde_json::json!({ "blocked": blocked, "queens": queens, "width": n })
            ),
            2 => format!("n = {n}, queens = \"{listed}\", blocked = \"{walls}\""),
            3 => format!("{n}x{n}: {listed}\nblocked: {walls}"),
            _ => format!("{n}\nQueens:\n{listed}\nForbidden squares\n{walls}"),
        }
    }

    /// A finished board as a list of columns.
    pub fn list(&self, rng: &mut Rng, base: usize) -> String {
        let columns = |between| spaced(self.queens.iter().map(|queen| queen.1 + base), between);
        match rng.u8(..9) {
            0 => columns(" "),
            1 => columns(pick(rng, &[",", ";", "\t", ", "])),
            2 => format!("q = [{}];", columns(", ")),
            3 => format!("Cols = [{}].", columns(", ")),
            4 => format!("q = array1d(1..{}, [{}]);", self.size, columns(", ")),
            5 => format!("[1] {}", columns(" ")),
            6 => format!("Solution {}: ({})", rng.usize(1..20), columns(", ")),
            7 => format!("{{\"columns\": [{}], \"seconds\": 0.25}}", columns(",")),
            _ => format!("Solution: {}", columns("")),
        }
    }

    /// A finished board as pairs, in any order.
    pub fn pairs(&self, rng: &mut Rng, base: usize) -> String {
        let mut queens = self.queens.clone();
        rng.shuffle(&mut queens);
        let (pattern, between, around) = [
            ("(R, C)", ", ", "[*]"),
            ("[R,C]", ",", "[*]"),
            ("queen(R,C)", " ", "*"),
            ("R C", "\n", "*"),
            ("row_R = C", ",\n ", "[*]"),
            ("q[R] = C", "\n", "*"),
            ("R: C", ", ", "{*}"),
        ][rng.usize(..7)];
        let pair = |(row, column): (usize, usize)| {
            pattern
                .replace('R', &(row + base).to_string())
                .replace('C', &(column + base).to_string())
        };
        around.replace('*', &spaced(queens.into_iter().map(pair), between))
    }
}

pub fn spaced(items: impl IntoIterator<Item: ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// A text as some editor saves it.
pub fn save(text: &str, rng: &mut Rng) -> Vec<u8> {
    let text = format!("{text}\n").replace('\n', pick(rng, &["\n", "\n", "\r\n", "\r"]));
    match rng.u8(..6) {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.into_bytes(),
    }
}
