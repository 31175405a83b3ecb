//! Small questions about a statement's characters.

use memchr::memchr3;

pub fn is_digit(mark: char) -> bool {
    mark.is_ascii_digit()
}

/// As `str::contains`, but several times faster, as it decodes nothing.
#[inline]
pub fn has_any(text: &str, signs: &[u8]) -> bool {
    let has = |it: &[u8]| memchr3(it[0], it[it.len() / 2], it[it.len() - 1], text.as_bytes());
    signs.chunks(3).find_map(has).is_some()
}

/// Whether a long word comes first, as in most lines of a log, and in no board, row or tag.
pub fn starts_with_word(text: &str) -> bool {
    let (word, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let is_cell = word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false");
    word.len() > 3 && rest.starts_with([' ', ':']) && !is_cell
}

/// The runs of letters and digits. That of a number takes in its fraction.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_between =
        |mark: char| !mark.is_alphanumeric() && !matches!(mark, '_' | '.' | '\u{fffd}');
    let words =
        text.split(is_between).map(|word| word.trim_start_matches('.').trim_end_matches('.'));
    words.filter(|word| !word.is_empty())
}

/// The value of a whole number, such as `2`, `2.` or `2e0`. A negative or huge one is `usize::MAX`.
pub fn integer(word: &str) -> Option<usize> {
    let whole = || word.parse::<f64>().ok().filter(|it| it.fract() == 0.0).map(|it| it as usize);
    match word.as_bytes() {
        [b'0'..=b'9', ..] => word.parse().ok().or_else(whole),
        [b'-', b'0'..=b'9', ..] => whole().map(|_| usize::MAX),
        _ => None,
    }
}

/// The text between a bracket at the start and its like at the end.
pub fn enclosed(text: &str) -> Option<&str> {
    let inside = |(opener, closer)| text.strip_prefix(opener)?.strip_suffix(closer);
    [('[', ']'), ('(', ')'), ('{', '}')].into_iter().find_map(inside)
}

/// The text between its quotes, or all of it.
pub fn unquoted(text: &str) -> &str {
    let inside =
        |quote| text.strip_prefix(quote)?.strip_suffix(quote).filter(|it| !it.contains(quote));
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

/// Each bracket and comma outside double quotes, with its offset.
pub fn brackets(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    text.bytes().enumerate().filter(move |&(_, byte)| {
        is_quoted = byte != b'\n' && is_quoted != (byte == b'"' && !is_escaped);
        is_escaped = byte == b'\\' && !is_escaped;
        !is_quoted && matches!(byte, b'(' | b'[' | b'{' | b')' | b']' | b'}' | b',')
    })
}
