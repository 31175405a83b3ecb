//! The names of consts.
//!
//! rustc's log says `Of::<40>::LATE` where its timings say `{impl#0}::<40_u32>::LATE`, and its
//! warnings quote `pub const LATE: u32`. All three agree on the *leaf*, `LATE`.

const PROMOTED: &str = "::promoted[";

/// Parts `TABLE::promoted[0]` into `TABLE` and `::promoted[0]`. Other names have no second part.
pub fn split_promoted(name: &str) -> (&str, &str) {
    name.split_at(name.rfind(PROMOTED).unwrap_or(name.len()))
}

pub fn leaf(name: &str) -> &str {
    let path = without_final_arguments(split_promoted(name).0);
    let last = path.rsplit("::").next().unwrap_or(path).trim_start_matches("r#");
    // Namesakes are numbered, as `_#1` or `S[1]`, but `{constant#1}` is the same everywhere.
    if last.starts_with('{') { last } else { last.split(['#', '[']).next().unwrap_or(last) }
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

/// The leaf of a declaration such as `pub(crate) static mut TABLE: [u8; 4]`.
pub fn declared(source: &str) -> Option<&str> {
    let is_qualifier = |word: &&str| word.starts_with("pub") || word.ends_with(')');
    let mut words = source.split(':').next()?.split_whitespace().skip_while(is_qualifier);
    let (keyword, name) = (words.next()?, words.find(|&word| word != "mut")?);
    let name = name.trim_start_matches("r#");
    let is_name = name.chars().all(|character| character.is_alphanumeric() || character == '_');
    (matches!(keyword, "const" | "static") && is_name && words.next().is_none()).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_has_the_same_leaf() {
        for name in [
            "T",
            "a::r#T",
            "a::T#1",
            "a::T[1]",
            "<Vec<u8> as Tr<'_>>::T",
            "{impl#0}::<40_u32>::T::promoted[1]",
            "T::<fn() -> a::B<u8>>",
        ] {
            assert_eq!(leaf(name), "T", "{name}");
        }
        assert_eq!(leaf("f::<u8>::{constant#2}"), "{constant#2}");
    }

    #[test]
    fn only_a_declaration_has_a_name() {
        for source in ["const T: u8", "pub(in a) static mut T : [u8; 2]", "pub const r#T:"] {
            assert_eq!(declared(source), Some("T"), "{source}");
        }
        for source in ["const $name: u8", "const fn f(a: u8)", "const { 1 }", "f(3)", ""] {
            assert_eq!(declared(source), None, "{source}");
        }
    }
}
