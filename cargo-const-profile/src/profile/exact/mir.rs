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
    /// How many items it is inside.
    pub depth: usize,
    /// Its path and its signature.
    heading: String,
    /// The shape and the place of each statement.
    blocks: Vec<Vec<(String, Place)>>,
}

impl<'a> Body<'a> {
    /// `path` is the item's, as in `game.tables-{impl#0}-next`.
    pub fn parse(text: &str, unit: &'a Unit, path: &str) -> Option<Self> {
        let mut lines =
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
        let heading = format!("{path} {}", lines.next()?);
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
        Some(Self { unit, place, depth: path.matches('-').count(), heading, blocks })
    }

    /// How many words of `name` are in the body's path or its signature.
    pub fn words_in_common(&self, name: &str) -> usize {
        let is_gap = |character| !is_in_word(character);
        name.split(is_gap).filter(|&word| self.heading.split(is_gap).any(|own| own == word)).count()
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
}

/// Reads the start of `src/a.rs:13:47: 13:52`.
fn parse_place(span: &str) -> Option<Place> {
    let (start, _) = span.split_once(": ")?;
    let (file, line) = start.rsplit_once(':')?.0.rsplit_once(':')?;
    Some(Place { file: file.to_owned(), line: line.parse().ok()? })
}

/// A statement without what rustc prints otherwise in another crate or run: the paths of names,
/// and all in `<>` or `{}`.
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
    shape
}
