//! Text in none of the forms, and the signs that a board or a size hides in it.

use std::ops::Deref;

use itertools::Itertools;

use super::board::SMALLEST_USUAL;
use super::error::{FORMS, Position, Result};
use super::forms::list;
use super::forms::squares::{self, Role, Square};
use super::marks::{is_queen_in_prose, meaning};
use super::words::{self, FILLERS, HOLES, QUEENS, STATISTICS, UNITS, is_digits, number};

#[derive(Clone, Debug)]
pub struct Remark {
    pub at: Position,
    pub text: String,
}

impl Deref for Remark {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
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

impl Field<'_> {
    pub fn number(&self) -> Option<usize> {
        if let Self::Number(digits) = self { number(digits) } else { None }
    }

    /// Whether it is a column of a board of `size`, or stands in place of one.
    fn is_column(&self, size: usize) -> bool {
        *self == Self::Hole || self.number().is_some_and(|column| column <= size)
    }

    fn text(&self) -> Option<&str> {
        if let Self::Number(text) | Self::Word(text) = *self { Some(text) } else { None }
    }
}

impl Remark {
    pub fn new(at: Position, text: impl Into<String>) -> Self {
        Self { at, text: text.into() }
    }

    /// A number with a unit is a word, and so is a time, a date or a decimal fraction.
    pub fn fields(&self) -> Vec<Field<'_>> {
        let is_between = |c: char| words::is_separator_or_bar(c) || "[](){}<>".contains(c);
        let (mut fields, mut end) = (Vec::new(), 0);
        for field in self.split(is_between).filter(|field| !field.is_empty()) {
            let offset = words::offset(&self.text, field);
            if end > 0 && self[end..offset].matches([',', ';']).count() > 1 {
                fields.push(Field::Hole);
            }
            let is_unit =
                UNITS.has(field.trim_end_matches('.')) && self[end..offset].trim().is_empty();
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

    /// Whether it ends as a label does.
    pub fn is_key(&self) -> bool {
        self.trim_end_matches(words::is_separator).ends_with([':', '='])
    }

    /// Whether it is `blocked: none` or the like.
    pub fn lists_nothing(&self) -> bool {
        let Some((_, value)) = self.split_once([':', '=']) else { return false };
        let value = value.trim_matches(|c| words::is_separator(c) || c == '.');
        HOLES.has(value)
            || value.starts_with("none")
            || words::Vocabulary("[] - no nothing false").has(value)
    }

    /// Each run of digits, wherever it stands.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.split(|c: char| !c.is_ascii_digit()).filter_map(number)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        squares::in_text(self).map(|(_, square)| square)
    }

    /// Refuses four marks in a row, a packed row with a queen, FEN, or what `is_board` already.
    pub fn refuse_hidden_board(&self, is_board: bool) -> Result<()> {
        let strangers = |word: &str| word.chars().filter(|&mark| meaning(mark).is_none()).count();
        let is_mark = |word: &str| strangers(word) == 0 && !word.contains(char::is_numeric);
        let is_row = |word: &str| {
            let is_packed =
                word.chars().count() >= SMALLEST_USUAL && word.contains(is_queen_in_prose);
            is_packed && strangers(word) <= usize::from(word.contains(".."))
                || word.matches('/').count() >= SMALLEST_USUAL - 1 && word.matches('Q').count() > 1
        };
        let mut runs = words::fields(self).map(is_mark).dedup_with_count();
        if is_board
            || words::fields(self).any(is_row)
            || runs.any(|(run, are)| are && run >= SMALLEST_USUAL)
        {
            let cause = "this line mixes words with what may be a board";
            return self.at.error(format!("{cause}; put `//` before it, or {FORMS}"));
        }
        Ok(())
    }

    /// Whether it has enough numbers or squares to be a board of any size. Few titles do.
    pub fn has_makings_of_board(&self) -> bool {
        let fields = self.fields();
        let has_digits = |word: &str| word.bytes().filter(u8::is_ascii_digit).count() >= 3;
        let columns = fields.iter().filter(|field| field.is_column(usize::MAX));
        columns.count().max(self.squares().count()) >= SMALLEST_USUAL / 2
            || fields.iter().filter_map(Field::text).any(has_digits)
            || is_lettered_list(&fields)
    }

    /// Whether it ends as a pair that has lost a number: `4 None`, `queen(4,x)` or `q4 = None`.
    pub fn could_be_pair(&self) -> bool {
        use Field::{Barrier, Hole, Number, Word};
        let is_known =
            |it: &str| QUEENS.has(it) || STATISTICS.has(it) || it.starts_with(char::is_uppercase);
        match self.fields()[..] {
            [.., Number(_) | Barrier, Hole] | [.., Hole, Number(_)] => true,
            [Number(_), Word(word)] | [Word(word), Number(_)] => {
                !is_known(word) || self.contains(',')
            }
            [_, Number(_), Word(word)] | [_, Word(word), Number(_)] => {
                self.contains(&format!(",{word}")) || self.contains(&format!("{word},"))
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

    /// Those of the `sizes` that it could be a board of, whole or damaged.
    pub fn board_sizes(&self, sizes: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let (fields, squares) = (self.fields(), Vec::from_iter(self.squares()));
        let holes = fields.iter().filter(|field| **field == Field::Hole).count();
        let largest = (2 * (self.numbers().count() + holes)).max(fields.len()).max(10);
        let usual = sizes.into_iter().filter(|size| (SMALLEST_USUAL..=largest).contains(size));
        usual.filter(|&size| self.could_be_board(&fields, &squares, size)).collect()
    }

    fn could_be_board(&self, fields: &[Field], squares: &[Square], size: usize) -> bool {
        let enough = (2 * size).div_ceil(3).max(SMALLEST_USUAL - 1);
        let is_column = |field: &Field| field.is_column(size);
        let is_list = |clause: &[Field]| {
            let mut inside = 0;
            clause.iter().enumerate().any(|(index, field)| {
                inside += usize::from(is_column(field));
                inside -= usize::from(index >= size && is_column(&clause[index - size]));
                inside >= enough
            })
        };
        let is_name = |field: &Field| field.text().is_some_and(|it| it.ends_with(char::is_numeric));
        let is_pair = |three: &&[Field]| {
            let is_index =
                is_column(&three[0]) || is_name(&three[0]) && three[0].number().is_none();
            is_index && three[1] == Field::Barrier && is_column(&three[2])
        };
        fields.windows(3).filter(is_pair).count() >= enough
            || fields.split(|field| *field == Field::Barrier).any(is_list)
            || fields.iter().filter_map(Field::text).any(|word| is_packed_list(word, size))
            || self.is_half_list(size)
            || fields.len() == size && is_lettered_list(fields)
            || self.is_cut_solution(fields, size)
            || squares.iter().filter(|square| square.extent() <= size).count() >= enough
    }

    /// Whether it has a field for each row, half of them columns, and reads as no title.
    fn is_half_list(&self, size: usize) -> bool {
        let fields = || words::fields(self);
        let is_column = |field: &str| number(field).is_some_and(|column| column <= size);
        let has_run = || fields().tuple_windows().any(|(a, b)| is_column(a) && is_column(b));
        fields().count() == size
            && 2 * fields().filter(|field| is_column(field)).count() >= size
            && (has_run() || fields().next().is_some_and(is_column))
            && ![QUEENS, FILLERS, STATISTICS, UNITS].iter().any(|words| words.is_in(self))
    }

    /// Whether it is `Solution: 130`, a packed list that has lost a column.
    fn is_cut_solution(&self, fields: &[Field], size: usize) -> bool {
        let &[.., Field::Barrier, Field::Number(digits)] = fields else { return false };
        is_packed_list(&[digits, "?"].concat(), size) && Role::named_by(self) == Some(Role::Queens)
    }
}

fn push_field<'a>(fields: &mut Vec<Field<'a>>, part: &'a str) {
    let pieces = || part.split(['-', '/']).filter(|piece| !piece.is_empty());
    let whole = part.strip_suffix(".0").unwrap_or(part);
    let is_cell_error = part.starts_with('#') && part.ends_with(char::is_uppercase);
    if is_digits(whole) {
        fields.push(Field::Number(whole));
    } else if pieces().count() >= SMALLEST_USUAL && pieces().all(is_digits) {
        fields.extend(pieces().map(Field::Number));
    } else if is_cell_error || HOLES.has(part.trim_start_matches('#')) {
        fields.push(Field::Hole);
    } else if !part.is_empty() && part != "-" {
        fields.push(Field::Word(part));
    }
}

/// Whether the fields are columns and single letters. However few columns are left, a title would
/// have a word.
fn is_lettered_list(fields: &[Field]) -> bool {
    let is_letter = |field: &Field| matches!(field, Field::Word(it) if it.parse().is_ok_and(char::is_alphabetic));
    fields.len() >= SMALLEST_USUAL
        && fields.iter().any(|field| field.number().is_some())
        && fields.iter().all(|field| field.is_column(fields.len()) || is_letter(field))
}

/// Whether a word is columns with no spaces, but for one that is spoiled, lost or doubled.
fn is_packed_list(word: &str, size: usize) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    if size > 10 || word.bytes().filter(u8::is_ascii_digit).count().abs_diff(size) > 1 {
        return false;
    }
    let columns = list::unpack(&word.matches(is_digit).collect::<String>());
    let (digits, spoiled) = (columns.len(), word.trim_matches(is_digit));
    let columns = columns.into_iter().sorted().dedup().collect_vec();
    let is_like_list = match spoiled {
        // A statistic is seldom nearly a permutation, but a short one is by chance.
        "" if digits == size => {
            columns.len() + size / 4 >= size && !(columns[0] == 0 && columns.contains(&size))
        }
        "" => size >= 7 && columns.len() + 1 >= size,
        _ => {
            let is_name = spoiled.chars().all(char::is_alphabetic) && !UNITS.has(spoiled);
            let is_hole = HOLES.has(spoiled.trim_start_matches('#')) || is_name;
            is_hole && digits + 1 == size && columns.len() == digits
        }
    };
    is_like_list && columns.iter().all(|&column| column <= size)
}
