//! Cuts text into words, and knows the few English ones that change what a board means.

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’' | '`')
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';') || is_quote(c)
}

pub fn is_separator_or_bar(c: char) -> bool {
    is_separator(c) || BARS.contains(&c)
}

/// What stands between separators.
pub fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Each run of letters and digits.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty())
}

pub fn first(text: &str) -> &str {
    tokens(text).next().unwrap_or_default()
}

/// The tokens, with `blockedCells` as two.
pub fn parts(text: &str) -> impl Iterator<Item = &str> + Clone {
    tokens(text).flat_map(|token| {
        let mut humps = token.as_bytes().windows(2);
        let hump =
            humps.position(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
        let (first, rest) = token.split_at(hump.map_or(token.len(), |index| index + 1));
        [first, rest].into_iter().filter(|part| !part.is_empty())
    })
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a label only numbers its line, as `3:` and `Row 3:` do, or is empty.
pub fn is_row_label(label: &str) -> bool {
    tokens(label).all(|word| is_digits(word) || word.eq_ignore_ascii_case("row"))
}

/// The value of a run of digits. One that is too large is off every board.
pub fn number(word: &str) -> Option<usize> {
    is_digits(word).then(|| word.parse().unwrap_or(usize::MAX))
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Words in lower case, separated by spaces, that match in any case.
#[derive(Clone, Copy, Debug)]
pub struct Vocabulary(pub &'static str);

impl Vocabulary {
    pub fn has(self, word: &str) -> bool {
        let (all, word) = (self.0.as_bytes(), word.as_bytes());
        let is_edge = |index: usize| all.get(index).is_none_or(|&byte| byte == b' ');
        let initial = word.first().map_or(0, u8::to_ascii_lowercase);
        memchr::memchr_iter(initial, all).any(|start| {
            let is_whole = is_edge(start.wrapping_sub(1)) && is_edge(start + word.len());
            is_whole
                && all[start..].get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word))
        }) && !word.contains(&b' ')
    }

    pub fn is_in(self, text: &str) -> bool {
        parts(text).any(|part| self.has(part))
    }
}

/// Introduce queens.
pub const QUEENS: Vocabulary = Vocabulary(
    "q qs queen queens solution sol board answer result position positions puzzle level case \
     columns cols squares fen placement given givens",
);

pub const QUEEN: Vocabulary = Vocabulary("queen");
pub const QUEEN_OR_MORE: Vocabulary = Vocabulary("queen queens");

/// Introduce blocked squares.
pub const BLOCKED: Vocabulary =
    Vocabulary("block blocks blocked blockers forbidden wall walls hole holes obstacle obstacles");

/// May stand beside either of those, and change nothing.
pub const FILLERS: Vocabulary =
    Vocabulary("a an and are at cell cells first found is my of on placed square the with");

/// Suggest that what follows is no list of queens.
pub const DOUBTS: Vocabulary = Vocabulary(
    "no not don never cannot without except avoid exclude excluded unavailable unusable illegal invalid \
     banned barred closed disallowed prohibited reserved removed missing off taken occupied attacked \
     free empty open allowed pawn pawns rook rooks bishop bishops knight knights king kings",
);

/// Come before a board's size.
pub const SIZES: Vocabulary = Vocabulary("n size boardsize");

/// Do so too in a puzzle, but are about other things in a solver's log.
pub const EXTENTS: Vocabulary = Vocabulary("width height dim dimension dimensions side");

/// Come before a number that is about the search, and not about the board.
pub const STATISTICS: Vocabulary =
    Vocabulary("solutions answer answers total count time elapsed nodes difficulty");

/// Come after such a number.
pub const UNITS: Vocabulary = Vocabulary(
    "s ms us µs ns sec secs msec usec millis min k m \
     seconds milliseconds microseconds bytes kb mb gb kib mib gib",
);

/// Stand where a program had no number to print.
pub const HOLES: Vocabulary = Vocabulary("none null nil nan na n/a undefined inf ? _ -1");
