//! Text in none of the forms. It is skipped only if it can hide nothing that matters.

use super::board::SMALLEST_USUAL;
use super::error::Position;
use super::forms::list;
use super::forms::squares::{Role, Square};
use super::marks::{is_queen_in_prose, meaning};
use super::words::{self, FILLERS, HOLES, QUEENS, STATISTICS, UNITS, is_digits, number};

#[derive(Clone, Debug)]
pub struct Remark {
    pub at: Position,
    pub text: String,
}

/// A field, as a part of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field<'a> {
    Number(&'a str),
    /// `None`, `#N/A`, an empty cell and the like.
    Hole,
    Word(&'a str),
    /// A colon or an equals sign, which no list holds.
    Barrier,
}

impl Remark {
    /// A number with a unit is a word, and so is a time, a date or a decimal fraction.
    pub fn fields(&self) -> Vec<Field<'_>> {
        let is_between = |c: char| words::is_separator_or_bar(c) || "[](){}<>".contains(c);
        let (mut fields, mut end) = (Vec::new(), 0);
        for field in self.text.split(is_between).filter(|field| !field.is_empty()) {
            let offset = words::offset(&self.text, field);
            if end > 0 && self.text[end..offset].matches([',', ';']).count() > 1 {
                fields.push(Field::Hole);
            }
            let is_unit =
                UNITS.has(field.trim_end_matches('.')) && self.text[end..offset].trim().is_empty();
            if is_unit && matches!(fields.last(), Some(Field::Number(_))) {
                fields.pop();
            }
            end = offset + field.len();
            let is_time = field.split([':', '.']).all(is_digits);
            for (index, part) in field.split(|c| !is_time && ":=".contains(c)).enumerate() {
                fields.extend((index > 0).then_some(Field::Barrier));
                push_field(&mut fields, part.trim_end_matches(['.', '!']));
            }
        }
        fields
    }

    /// Whether it only numbers its line, as `3:` and `Row 3:` do.
    pub fn is_row_label(&self) -> bool {
        words::tokens(&self.text).all(|word| is_digits(word) || word.eq_ignore_ascii_case("row"))
    }

    /// Each run of digits, wherever it stands.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.text.split(|c: char| !c.is_ascii_digit()).filter_map(number)
    }

    pub fn has_unit(&self) -> bool {
        UNITS.is_in(&self.text)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        words::tokens(&self.text).filter_map(Square::parse)
    }

    /// Whether it holds a row of a grid: four marks in a row, or a packed row with a queen.
    pub fn hides_row(&self) -> bool {
        let strangers = |word: &str| word.chars().filter(|&mark| meaning(mark).is_none()).count();
        let mut run = 0;
        words::fields(&self.text).any(|word| {
            run =
                if strangers(word) == 0 && !word.contains(char::is_numeric) { run + 1 } else { 0 };
            let is_packed =
                word.chars().count() >= SMALLEST_USUAL && word.contains(is_queen_in_prose);
            let is_fen =
                word.matches('/').count() >= SMALLEST_USUAL - 1 && word.matches('Q').count() > 1;
            run >= SMALLEST_USUAL
                || is_fen
                || is_packed && strangers(word) <= usize::from(word.contains(".."))
        })
    }

    /// Whether it has enough numbers or squares to be a board of any size. Few titles do.
    pub fn has_makings_of_board(&self) -> bool {
        let has_digits =
            |word: &str| word.bytes().filter(u8::is_ascii_digit).count() >= SMALLEST_USUAL - 1;
        let fields = self.fields();
        let is_packed = |field: &Field<'_>| matches!(field, Field::Number(word) | Field::Word(word) if has_digits(word));
        let columns = fields.iter().filter(|field| matches!(field, Field::Number(_) | Field::Hole));
        columns.count().max(self.squares().count()) >= SMALLEST_USUAL / 2
            || fields.iter().any(is_packed)
            || is_lettered_list(&fields)
    }

    /// Whether it ends as a pair that has lost a number: `4 None`, `queen(4,x)` or `q4 = None`.
    pub fn could_be_pair(&self) -> bool {
        let is_stranger = |word: &str| {
            !QUEENS.has(word) && !STATISTICS.has(word) && !word.starts_with(char::is_uppercase)
        };
        match self.fields()[..] {
            [.., Field::Number(_) | Field::Barrier, Field::Hole]
            | [.., Field::Hole, Field::Number(_)] => true,
            [Field::Number(_), Field::Word(word)] | [Field::Word(word), Field::Number(_)] => {
                is_stranger(word) || self.text.contains(',')
            }
            [_, Field::Number(_), Field::Word(word)] | [_, Field::Word(word), Field::Number(_)] => {
                self.text.contains(&format!(",{word}")) || self.text.contains(&format!("{word},"))
            }
            _ => false,
        }
    }

    /// The sizes that it suggests by itself: that of its longest run of numbers, and its squares.
    pub fn own_sizes(&self) -> [usize; 2] {
        let fields = self.fields();
        let runs = fields.split(|field| matches!(field, Field::Word(_) | Field::Barrier));
        [runs.map(<[_]>::len).max().unwrap_or(0), self.squares().count()]
    }

    /// Whether it could be a board of this size, whole or damaged.
    pub fn could_be_board(&self, size: usize) -> bool {
        if size < SMALLEST_USUAL {
            return false;
        }
        let enough = (2 * size).div_ceil(3).max(SMALLEST_USUAL - 1);
        let fields = self.fields();
        let is_column = |field: &Field<'_>| match field {
            Field::Number(digits) => number(digits).is_some_and(|column| column <= size),
            other => *other == Field::Hole,
        };
        let is_list = |clause: &[Field<'_>]| {
            let mut inside = 0;
            clause.iter().enumerate().any(|(index, field)| {
                inside += usize::from(is_column(field));
                inside -= usize::from(index >= size && is_column(&clause[index - size]));
                inside >= enough
            })
        };
        let is_packed = |field: &Field<'_>| match field {
            Field::Number(word) | Field::Word(word) => is_packed_list(word, size),
            _ => false,
        };
        let is_index = |field: &Field<'_>| {
            is_column(field)
                || matches!(field, Field::Word(name) if name.ends_with(|c: char| c.is_ascii_digit()))
        };
        let is_pair = |three: &&[Field<'_>]| {
            is_index(&three[0]) && three[1] == Field::Barrier && is_column(&three[2])
        };
        fields.windows(3).filter(is_pair).count() >= enough
            || fields.split(|field| *field == Field::Barrier).any(is_list)
            || fields.iter().any(is_packed)
            || self.is_half_list(size)
            || fields.len() == size && is_lettered_list(&fields)
            || self.is_cut_solution(&fields, size)
            || self.squares().filter(|square| square.extent() <= size).count() >= enough
    }

    /// Whether it has a field for each row, half of them columns, and reads as no title.
    fn is_half_list(&self, size: usize) -> bool {
        let fields = || words::fields(&self.text);
        let is_column = |field: &str| number(field).is_some_and(|column| column <= size);
        let has_run = fields().zip(fields().skip(1)).any(|(a, b)| is_column(a) && is_column(b));
        let is_title =
            [QUEENS, FILLERS, STATISTICS, UNITS].iter().any(|words| words.is_in(&self.text));
        fields().count() == size
            && 2 * fields().filter(|field| is_column(field)).count() >= size
            && (has_run || fields().next().is_some_and(is_column))
            && !is_title
    }

    /// Whether it is `Solution: 130`, a packed list that has lost a column.
    fn is_cut_solution(&self, fields: &[Field<'_>], size: usize) -> bool {
        let &[.., Field::Barrier, Field::Number(digits)] = fields else { return false };
        Role::named_by(&self.text) == Some(Role::Queens)
            && is_packed_list(&format!("{digits}?"), size)
    }
}

fn push_field<'a>(fields: &mut Vec<Field<'a>>, part: &'a str) {
    let pieces = || part.split(['-', '/']).filter(|piece| !piece.is_empty());
    let whole = part.strip_suffix(".0").unwrap_or(part);
    if is_digits(whole) {
        fields.push(Field::Number(whole));
    } else if pieces().count() >= SMALLEST_USUAL && pieces().all(is_digits) {
        fields.extend(pieces().map(Field::Number));
    } else if HOLES.has(part.trim_start_matches('#'))
        || part.starts_with('#') && part.ends_with(char::is_uppercase)
    {
        fields.push(Field::Hole);
    } else if !part.is_empty() && part != "-" {
        fields.push(Field::Word(part));
    }
}

/// Whether the fields are columns and single letters. However few columns are left, a title would
/// have a word.
fn is_lettered_list(fields: &[Field<'_>]) -> bool {
    let fits = |field: &Field<'_>| match field {
        Field::Number(digits) => number(digits).is_some_and(|column| column <= fields.len()),
        Field::Word(word) => word.parse().is_ok_and(char::is_alphabetic),
        Field::Hole => true,
        Field::Barrier => false,
    };
    fields.len() >= SMALLEST_USUAL
        && fields.iter().any(|field| matches!(field, Field::Number(_)))
        && fields.iter().all(fits)
}

/// Whether a word is columns with no spaces, but for one that is spoiled, lost or doubled.
fn is_packed_list(word: &str, size: usize) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut columns = list::unpack(&word.matches(is_digit).take(size + 2).collect::<String>());
    let (digits, spoiled) = (columns.len(), word.trim_matches(is_digit));
    columns.sort_unstable();
    columns.dedup();
    let is_like_list = match spoiled {
        // A statistic is seldom nearly a permutation, but a short one is by chance.
        "" if digits == size => {
            columns.len() + size / 4 >= size && !(columns[0] == 0 && columns.contains(&size))
        }
        "" => size >= 7 && digits.abs_diff(size) == 1 && columns.len() + 1 >= size,
        _ => {
            let is_name = spoiled.chars().all(char::is_alphabetic) && !UNITS.has(spoiled);
            let is_hole = HOLES.has(spoiled.trim_start_matches('#')) || is_name;
            is_hole && digits + 1 == size && columns.len() == digits
        }
    };
    is_like_list && size <= 10 && columns.iter().all(|&column| column <= size)
}
