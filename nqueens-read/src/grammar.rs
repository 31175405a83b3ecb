//! The productions that are regular. They ignore the case of letters, and the spaces written here.

use std::sync::LazyLock;

use regex::Regex;

/// The keys are the only words that the reader knows.
const TERMINALS: [(&str, &str); 9] = [
    ("SIZE", r"(?: n | size | width | height | board_?size )"),
    ("QUEENS", r"(?: queens? )"),
    ("BLOCKED", r"(?: (?: blocked | forbidden ) [a-z_]* | walls? )"),
    (
        "PAIR",
        r"(?: WORD? [(\[] \s* INT [\s,]+ INT \s* [)\]]
                 | WORD (?: \[ INT \] | [0-9] ) \s* = \s* INT
                 | \{? \s* row [\s:=]* INT [\s,]* WORD [\s:=]* INT \s* \}? )",
    ),
    ("SQUARE", r"(?: q? [a-z] [1-9][0-9]* )"),
    ("SIDES", r"(?: [1-9][0-9]* \ ? (?: x | × | by ) \ ? [0-9]+ )"),
    ("WORD", r"(?-i: [A-Za-z_\x{aa}-\x{10ffff}] [A-Za-z_\x{aa}-\x{10ffff}0-9]* )"),
    ("INT", r"(?: -? [0-9]+ )"),
    ("EDGE", r"(?-u: \b )"),
];

macro_rules! productions {
    ($($(#[$doc:meta])* $name:ident = $pattern:literal;)*) => {$(
        $(#[$doc])*
        pub static $name: LazyLock<Regex> = LazyLock::new(|| compile($pattern));
    )*};
}

fn compile(pattern: &str) -> Regex {
    let fill = |pattern: String, (name, meaning): (&str, &str)| pattern.replace(name, meaning);
    let pattern = TERMINALS.into_iter().fold(format!("(?isx){pattern}"), fill);
    Regex::new(&pattern).expect("the tests use every production")
}

productions! {
    /// Quoted text, or the start of a comment. Among marks `#` is one, and in a FEN `//` is a slip.
    COMMENT = r#" "[^"]*" | \B'[^']*' | \S+ // \S* / | / [^\s/]+ // | [0-9]%
                | ( // | % | (?: ^ | \s ) \#+ \s [^\#]* [a-pr-wyz\x{c0}-\x{1fff}\x{3040}-\x{fffd}]
                       | ^ \s* \#+ \s [^\#]* [2-9=:] ) "#;
    /// `1.`, `1)`, `[1]`, `(a)`, `#1`, `Row 1:` or a bullet.
    TAG = r"^ \s* (?: [0-9]+ [.):] | \[ [0-9]+ \] | \( (?: [0-9]+ | [a-z] ) \) | \# [0-9]+ [.):]?
                    | row \ * [0-9]+ : | - ) (?: \s+ | $ )";
    /// A number in a table's first column, which stands apart from the rest.
    INDEX = r"^ \s* [0-9]+ (?: \t | \ {3,} ) [^\s]+ (?: \ {1,2} [^\s]+ )* $";
    /// `Solution 1:` or `q =`.
    LABEL = r#"^ [\s\#*"']* WORD (?: WORD | [\s\#*"'.0-9-] | \( [^()]* \) )* [:=：]"#;
    /// A board, and then words after a bracket or in brackets.
    ASIDE = r"^ (?: ( .* [\])}] ) ;? \s+ ( [a-z\ ]+ )
                  | ( .+? ) \s+ ( \( [^(),]* [a-z] [^(),]* \) ) ) $";
    /// `array(` or `array1d(1..4,`.
    CALL = r"^ [a-z][a-z0-9_.]* \( (?: ( [0-9]+ ) \.\. ( [0-9]+ ) , )?";

    // These four are matched without quotes.
    PAIRS = r"^ (?: \s* PAIR [\s,;]* )+ $";
    /// `0: 1, 1: 3` or `0/1, 1/3`, which are pairs only in brackets.
    ENTRIES = r"^ \s* INT \s* [:/] \s* INT (?: \s* , \s* INT \s* [:/] \s* INT )+ \s* $";
    SQUARES = r"^ \s* SQUARE (?: (?: \s* [,;] \s* | \s+ ) SQUARE )* [\s,.]* $";
    NOTHING = r"^ (?: none | null | false | [(\[{]? \s* [)\]}]? ) $";
    FEN = r"^ ( [^\s/,]* (?: / [^\s/,]* )+ ) (?: \s+ [wb] (?: \s+ (?: - | [0-9]+ ) )* )? $";
    /// The start of an object, or of an array of arrays, objects or FENs.
    CONTAINER = r#"^ (?: \[ \s* (?: [\[{(] | "[^"]*/ ) | \{ \s* ["']? [a-z_] [^,:]* : )"#;
    /// The start of an element of an array that is no row.
    WHOLE = r#"^ (?: \{ | [\[(] \s* (?: [\[({] | "[^"]{2} | [^\])]* [2-9] ) )"#;

    /// The start of fields.
    HAS_FIELD = r#"^ (?: WORD [\s:=]+ )? ["']? (?: (?: SIZE | QUEENS | BLOCKED ) EDGE | SIDES )"#;
    /// A key, with the sign that may follow it.
    KEY = r#"["']? EDGE (?: ( SIZE ) | ( QUEENS ) | BLOCKED (?: \ [a-z]{4,} )? ) EDGE ["']?
             \s* (?: [=:] | (?: at | on ) \s )? \s* (?: - \s )?"#;
    /// A size with no key, or what follows a key, and then perhaps the queens.
    SIZE_VALUE = r#"^ (?: ( WORD ) [\s:=]+ )? ["']? ( SIDES | [0-9]+ (?: \.0 )? ) ["']? (?: \s* : ( .* ) )? $"#;
    /// The starts of lines that must be fields.
    SIZE_START = r#"^ ["']? (?: SIZE ["']? \s* [=:0-9] | [0-9]+ x )"#;
    SQUARES_START = r#"^ ["']? (?: QUEENS | walls? | (?: blocked | forbidden ) [a-z_]* (?: \ [a-z]+ )? )
                       ["']? (?: \s* [=:] | \ at \s ) \s*"#;
    HAS_QUEENS = r"EDGE QUEENS EDGE";
    HAS_BLOCKED = r"EDGE BLOCKED EDGE";
    HAS_SQUARE = r"EDGE SQUARE EDGE";
    /// A title such as `Level A1`, whose square is a name.
    NAME = r"(?-i) ^ \s* [^\sa-z] \S+ \ + [A-Z] [0-9]+ \W* $";
    /// A member of an object whose value is one square.
    NAME_MEMBER = r#": \s* ["'] SQUARE ["'] $"#;
    /// An empty cell or one mark between separators, and a row in quotes.
    HAS_CELL = r"(?: ^ | [,;\t] ) .? [,;\t] | [,;\t] . $";
    HAS_ROW = r#"["'] [.qx\#]+ ["'] \s* ,"#;
    /// One character that words speak of: `x = wall`, `1 = queen`, `Dame: X` or `X is a queen`.
    LEGEND = r#"(?: ^ | \s ) ["'`*]* ( [^\s0-9] ) ["'`*]* \s* [=:] | ^ \s* ( [01] ) (?: \s* = | \s .* BLOCKED )
              | [=:] \s* ["'`]? ( [^\s0-9] ) ["'`]? \s* $
              | (?: ^ \s* | [^0-9] \s ) ["'`(*]* ( [x\#*] ) ["'`)*:.]* (?: \s | $ )"#;
    DATE = r"[0-9]{4} [-/.] [0-9]+ [-/.] [0-9]+ | [0-9]+ [-/.] [0-9]+ [-/.] [0-9]{4}
           | [0-9]+ : [0-9]{2} : [0-9]{2}";

    /// Under `--form`: a comment, a solver's `c`, `s` or `d` line, or the head of an Essence file.
    STATED_COMMENT = r"// | \s [\#%$]+ (?: \s | $ ) | ^ \s* (?: [\#%$] | (?-i: [csd] | language ) (?: \s* $ | \s+ (?: [^=\s] | == ) ) )";
    /// Under `--form`: a tag of XCSP, or a word with any points inside it and any minus before it.
    STATED_WORD = r"< [a-z/?!] [^<>]* > | (?: (?-u: \B ) [-−–] )? \w+ (?: \.+ \w+ )*";
}
