//! Which const is which.
//!
//! rustc's log says `Of::<40>::LATE` where its timings say `{impl#0}::<40_u32>::LATE`, and its
//! warnings quote `pub const LATE: u32`. All three agree on the [`Leaf`], `LATE`.

use serde::{Deserialize, Serialize};

const PROMOTED: &str = "::promoted[";

/// A const, as one crate's compile evaluates it. The field names are those of the JSON format.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Identity {
    #[serde(rename = "crate")]
    pub crate_name: String,
    /// Its package, if that has another name, as those of build scripts and tests do.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub package: String,
    /// `bin`, `test` or `bin test`, as these may share their name with a library.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub kind: String,
    /// The log's name if it has one, and the path otherwise.
    pub name: String,
    /// The name in the timings, which no other const of the compile has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
}

impl Identity {
    pub fn new(name: &str, path: Option<&str>) -> Self {
        Self { name: without_files(name), path: path.map(without_files), ..Self::default() }
    }

    /// What tells its compile from the others.
    pub fn compile(&self) -> [&str; 3] {
        [&self.crate_name, &self.package, &self.kind]
    }

    /// Takes the log's name, which for a promoted value such as `&f(1)` is only that of its owner.
    pub fn logged_as(&self, logged: &Self) -> Self {
        Self { name: logged.name.clone() + split_promoted(&self.name).1, ..self.clone() }
    }

    pub fn leaf(&self) -> Leaf {
        Leaf::of(&self.name)
    }

    /// The `f` of `f::<u8>::{constant#0}`.
    pub fn parent_if_unnamed(&self) -> Option<Leaf> {
        let (parent, last) = without_final_arguments(self.owner()).rsplit_once("::")?;
        last.starts_with('{').then(|| Leaf::of(parent))
    }

    /// The name of the item that the const is, or is promoted from.
    pub fn owner(&self) -> &str {
        split_promoted(&self.name).0
    }

    /// Whether the name has `{impl#0}` in place of a type.
    pub fn hides_its_type(&self) -> bool {
        self.name.contains("{impl#")
    }

    /// What the const keeps through any edit but a renaming.
    pub fn family(&self) -> String {
        without_numbers(self.leaf().as_str())
    }

    /// Goes by the name where a stored profile has no path.
    pub fn has_same_path(&self, new: &Self) -> bool {
        if self.path.is_some() { self.path == new.path } else { self.name == new.name }
    }

    /// Whether the two differ only in what an edit elsewhere can change.
    pub fn is_alike(&self, other: &Self) -> bool {
        let paths = self.path.as_deref().zip(other.path.as_deref());
        self.is_alike_but_for_modules(other)
            && paths.is_none_or(|(a, b)| without_numbers(a) == without_numbers(b))
    }

    fn is_alike_but_for_modules(&self, other: &Self) -> bool {
        without_modules(self.owner()) == without_modules(other.owner())
    }

    /// Whether `new` is the same with more of its modules, which format 1 left out where it could.
    pub fn is_short_for(&self, new: &Self) -> bool {
        let whole = |id: &Self| {
            let path = without_arguments(id.path.as_ref().unwrap_or(&id.name));
            format!("::{}", without_numbers(&path))
        };
        let is_longer = self.path.is_none() || whole(new).ends_with(&whole(self));
        is_longer && self.is_alike_but_for_modules(new)
    }
}

/// The last part of a name, without generic arguments.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Leaf(String);

impl Leaf {
    pub fn of(name: &str) -> Self {
        let path = without_final_arguments(split_promoted(name).0);
        let last = path.rsplit("::").next().unwrap_or(path).trim_start_matches("r#");
        // Namesakes are numbered, as `_#1` or `S[1]`, but `{constant#1}` is the same everywhere.
        let number = last.find(['#', '[']).filter(|_| !last.starts_with('{'));
        Self(last[..number.unwrap_or(last.len())].to_owned())
    }

    /// That of a declaration such as `pub(crate) static mut TABLE: [u8; 4]`.
    pub fn declared(source: &str) -> Option<Self> {
        let is_qualifier = |word: &&str| word.starts_with("pub") || word.ends_with(')');
        let mut words = source.split(':').next()?.split_whitespace().skip_while(is_qualifier);
        let (keyword, name) = (words.next()?, words.find(|&word| word != "mut")?);
        let name = name.trim_start_matches("r#");
        let is_whole = name.chars().all(is_in_word) && words.next().is_none();
        (matches!(keyword, "const" | "static") && is_whole).then(|| Self(name.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Turns `Of::<40>::LATE` into `Of::LATE`.
pub fn without_arguments(name: &str) -> String {
    let parts =
        name.split_once("::<").and_then(|(start, rest)| Some((start, rest.rsplit_once(">::")?.1)));
    parts.map_or_else(
        || without_final_arguments(name).to_owned(),
        |(start, end)| format!("{start}::{end}"),
    )
}

/// Parts `TABLE::promoted[0]` into `TABLE` and `::promoted[0]`. Other names have no second part.
fn split_promoted(name: &str) -> (&str, &str) {
    name.split_at(name.rfind(PROMOTED).unwrap_or(name.len()))
}

fn without_final_arguments(name: &str) -> &str {
    let mut depth = 0;
    for (index, character) in name.char_indices().rev() {
        match character {
            '>' if !name[..index].ends_with('-') => depth += 1,
            '<' if depth == 1 => return name[..index].trim_end_matches("::"),
            '<' if depth > 1 => depth -= 1,
            _ if depth == 0 => break,
            _ => {}
        }
    }
    name
}

/// Takes the positions out of `{impl#2}`, `_#1`, `S[1]` and `promoted[0]`.
fn without_numbers(name: &str) -> String {
    let parts = name.split_inclusive(['#', '[']);
    let parts = parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit()));
    // The first of several namesakes has no number at all.
    String::from_iter(parts.map(|part| part.trim_end_matches('#'))).replace("[]", "")
}

/// An item may move to another module, and a baseline of format 1 has few modules in its names.
fn without_modules(name: &str) -> String {
    let parts = name.split_inclusive("::").map(|part| {
        let Some(path) = part.strip_suffix("::") else { return part };
        let start = path.trim_end_matches(is_in_word);
        if path[start.len()..].starts_with(char::is_lowercase) { start } else { part }
    });
    without_numbers(&parts.collect::<String>())
}

/// Turns `{closure@src/a.rs:1:2: 1:4}` into `{closure}`, which is the same on any machine.
fn without_files(name: &str) -> String {
    let mut parts = name.split('@');
    let first = parts.next();
    first.into_iter().chain(parts.map(|part| &part[part.find('}').unwrap_or(0)..])).collect()
}
