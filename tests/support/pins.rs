//! Puzzles near a limit, with what the first release gave for them.

use nqueens::Puzzle;

pub struct Pin {
    pub kind: &'static str,
    pub answer: u64,
    pub puzzle: Puzzle,
}

/// Reads a file of `tests/levels`, whose head describes its lines.
pub fn pins(text: &'static str) -> impl Iterator<Item = Pin> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let words: Vec<_> = line.split(' ').collect();
        let rows = &words[2..];
        let mut puzzle = Puzzle::new(rows.len());
        for (row, word) in rows.iter().enumerate() {
            if let Some(column) = word.strip_prefix('Q') {
                puzzle = puzzle.queen(row, column.parse().unwrap());
                continue;
            }
            let open = u32::from_str_radix(word, 16).unwrap();
            for column in (0..rows.len()).filter(|column| open >> column & 1 == 0) {
                puzzle = puzzle.block(row, column);
            }
        }
        Pin { kind: words[0], answer: words[1].parse().unwrap(), puzzle }
    })
}
