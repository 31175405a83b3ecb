//! The body of a const or of a `const fn`, as `-Zdump-mir` writes it.
//!
//! ```text
//! fn <impl at a.rs:11:1: 11:25>::next(_1: &Counter) -> u32 {
//!     let mut _0: u32;                     // return place in scope 0 at a.rs:13:33: 13:36
//!     bb0: {
//!         _3 = Gt(const N, const 0_u32);   // scope 0 at a.rs:13:47: 13:52
//! ```

use crate::profile::build::Unit;
use crate::profile::figures::Place;
use crate::profile::identity::is_in_word;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub block: usize,
    pub statement: usize,
}

pub struct Body<'a> {
    pub unit: &'a Unit,
    /// Where the item is declared.
    pub place: Place,
    /// As in `game::tables::{impl#0}::next`.
    pub path: String,
    /// Its path, its signature and the start of its `impl`.
    heading: String,
    /// The shape and the place of each statement.
    blocks: Vec<Vec<(String, Place)>>,
}

impl<'a> Body<'a> {
    pub fn parse(
        text: &str,
        unit: &'a Unit,
        path: String,
        source_at: impl Fn(&Place) -> Option<String>,
    ) -> Option<Self> {
        let mut lines =
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
        let signature = lines.next()?;
        let owner = signature.split("<impl at ").nth(1).and_then(|at| source_at(&parse_place(at)?));
        let heading = format!("{path} {signature} {}", owner.unwrap_or_default());
        let place = parse_place(text.split_once("// return place in scope 0 at ")?.1)?;

        let (mut blocks, mut last_place) = (Vec::<Vec<_>>::new(), place.clone());
        for line in lines {
            if line.starts_with("bb") && line.ends_with('{') {
                blocks.push(Vec::new());
            } else if let (Some(block), Some((statement, scope))) =
                (blocks.last_mut(), line.rsplit_once(" // scope "))
            {
                // What a macro of the standard library wrote goes to the line before it.
                let place = scope.split_once(" at ").and_then(|(_, place)| parse_place(place));
                last_place =
                    place.filter(|one| !one.is_in_standard_library()).unwrap_or(last_place);
                block.push((shape(statement.trim_end().trim_end_matches(';')), last_place.clone()));
            }
        }
        Some(Self { unit, place, path, heading, blocks })
    }

    pub fn words_in_common(&self, name: &str) -> usize {
        words(name).filter(|&word| words(&self.heading).any(|own| own == word)).count()
    }

    fn at(&self, Position { block, statement }: Position) -> Option<&(String, Place)> {
        self.blocks.get(block)?.get(statement)
    }

    pub fn place_of(&self, position: Position) -> &Place {
        self.at(position).map_or(&self.place, |(_, place)| place)
    }

    /// Whether the statement there has the shape of a logged one, which may be cut short.
    pub fn has_at(&self, position: Position, logged: &str) -> bool {
        self.at(position).is_some_and(|(own, _)| own.starts_with(logged))
    }

    /// Whether it differs in one name alone. The log calls an item by the name it is exported under.
    pub fn has_renamed_at(&self, position: Position, logged: &str) -> bool {
        let Some((own, _)) = self.at(position) else { return false };
        let others = Vec::from_iter(words(own).zip(words(logged)).filter(|(a, b)| a != b));
        matches!(others[..], [(own, _)] if own.starts_with(char::is_alphabetic))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| !is_in_word(character)).filter(|word| !word.is_empty())
}

/// Reads the start of `src/a.rs:13:47: 13:52`.
fn parse_place(span: &str) -> Option<Place> {
    let (start, _) = span.split_once(": ")?;
    let (file, line) = start.rsplit_once(':')?.0.rsplit_once(':')?;
    Some(Place { file: file.to_owned(), line: line.parse().ok()? })
}

/// A statement without what rustc prints otherwise in another crate or run: the paths of names,
/// all in `<>` or `{}`, and punctuation. Rust 1.90 logs `_1 = x` as `Assign((_1, x))`.
pub fn shape(statement: &str) -> String {
    let (mut shape, mut depth, mut previous) = (String::new(), 0, ' ');
    for character in statement.replace("::<", "<").chars() {
        match character {
            '<' | '{' => depth += 1,
            '>' | '}' if depth > 0 && previous != '-' => depth -= 1,
            _ if depth > 0 => {}
            _ => shape.push(character),
        }
        previous = character;
        if shape.ends_with("::") {
            shape.truncate(shape.trim_end_matches(':').trim_end_matches(is_in_word).len());
        }
    }
    Vec::from_iter(words(shape.trim_start_matches("Assign("))).join(" ")
}
