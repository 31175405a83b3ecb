//! The arguments after the board.

use std::ops::RangeInclusive;

use nqueens_core::__private::GRADES;
use nqueens_core::Grade;
use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, Ident, LitStr, Result, Token, bracketed, parenthesized, token};

use super::size::{range, size};
use super::tokens::{argument, is_punct, whole_number, without_groups};
use crate::call::{Format, Given, Key, Macro, OPTIONS, Options, Row, WrittenSquare};

pub fn options(name: Macro, input: ParseStream) -> Result<Options> {
    let mut options = Options::default();
    let mut seen = Vec::new();
    while !input.is_empty() {
        input.parse::<Token![,]>()?;
        if input.is_empty() {
            break;
        }
        let key = option_name(name, input)?;
        if seen.contains(&key.text) {
            return Err(Error::new(key.span, format!("`{key}` is given twice; remove one")));
        }
        seen.push(key.text);
        match key.text {
            "fundamental" => options.fundamental = flag(input, key)?,
            "unique" => options.unique = flag(input, key)?,
            "fair" => options.fair = flag(input, key)?,
            "distinct" => options.distinct = flag(input, key)?,
            "any" => options.any = flag(input, key)?,
            "solvable" => options.solvable = flag(input, key)?,
            "slice" => options.slice = flag(input, key)?,
            "allow_slow" => options.allow_slow = flag(input, key)?,
            "allow_large" => options.allow_large = flag(input, key)?,
            "limit" => options.limit = value(input, key, "10", number)?,
            "format" => options.format = value(input, key, "rows", format)?,
            "sizes" => {
                let parser = if name == Macro::Levels { level_sizes } else { sizes };
                options.sizes = value(input, key, "4..=12", parser)?;
            }
            "grades" => options.grades = value(input, key, "easy..=hard", grades)?,
            "seed" => options.seed = value(input, key, "1", number)?,
            "queens" => options.queens = value(input, key, "\"b4 d5\"", squares)?,
            "blocked" => options.blocked = value(input, key, "\"a1 h8\"", squares)?,
            _ => unreachable!("every name in `OPTIONS` has an arm"),
        }
    }
    Ok(options)
}

fn option_name(name: Macro, input: ParseStream) -> Result<Key> {
    let span = input.span();
    let word =
        if let Ok(word) = Ident::parse_any(input) { word.to_string() } else { String::new() };
    for &text in OPTIONS {
        if text == word && name.takes(text) {
            return Ok(Key { text, span });
        }
    }
    let refuse = |message| Err(Error::new(span, message));
    let problem = match word.as_str() {
        "file" => return refuse("`file` is the board; put it first, in place of the size"),
        "generate" if name == Macro::Levels => {
            return refuse("`generate` is the pack; put it first, in place of any other");
        }
        "" => "expected an option".into(),
        _ => format!("`{word}` is not an option of `{}`", name.name()),
    };
    let (mut message, mut before) = (problem, "; choose from");
    for option in OPTIONS {
        if name.takes(option) {
            message += &format!("{before} `{option}`");
            before = ",";
        }
    }
    Err(Error::new(span, message))
}

pub fn is_option_name(name: &Ident) -> bool {
    OPTIONS.contains(&name.to_string().as_str())
}

fn flag(input: ParseStream, key: Key) -> Result<Option<Key>> {
    if input.peek(Token![=]) {
        return Err(input.error(format!("`{key}` takes no value; write it alone")));
    }
    Ok(Some(key))
}

fn value<T>(
    input: ParseStream,
    key: Key,
    example: &str,
    parser: fn(ParseStream) -> Result<T>,
) -> Result<Option<Given<T>>> {
    equals(input, key, example)?;
    Ok(Some(Given { name: key, value: parser(input)? }))
}

/// Takes the `=` before a value.
fn equals(input: ParseStream, key: Key, example: &str) -> Result<()> {
    if input.parse::<Token![=]>().is_err() || input.is_empty() || input.peek(Token![,]) {
        let message = format!("`{key}` needs a value, as in `{key} = {example}`");
        return Err(Error::new(key.span, message));
    }
    Ok(())
}

fn sizes(input: ParseStream) -> Result<RangeInclusive<usize>> {
    let written = argument(input)?;
    let message = "expected a range of literal sizes, as in `4..=12`, or `14..=14` for just one";
    range(&written)?.ok_or_else(|| Error::new_spanned(&written, message))
}

/// The command reads `5..12` as up to 12, so here it is refused, lest the two give different packs.
fn level_sizes(input: ParseStream) -> Result<RangeInclusive<usize>> {
    let written = argument(input)?;
    let tokens = without_groups(written.clone());
    match (size(&tokens)?, range(&written)?, &tokens[..]) {
        (Some(size), ..) => Ok(size..=size),
        (_, Some(sizes), [.., equals, _]) if is_punct(equals, '=') => Ok(sizes),
        _ => Err(Error::new_spanned(
            &written,
            "expected one size, or a range that includes its end, as in `5..=12`",
        )),
    }
}

fn grades(input: ParseStream) -> Result<(Grade, Grade)> {
    let first = grade(input)?;
    if input.peek(Token![..]) && !input.peek(Token![..=]) {
        return Err(input.error("a range of grades includes its end; write `..=`"));
    }
    let span = input.span();
    let last = if input.parse::<Token![..=]>().is_ok() { grade(input)? } else { first };
    if last < first {
        return Err(Error::new(span, "this range is empty; put the lower grade first"));
    }
    Ok((first, last))
}

fn grade(input: ParseStream) -> Result<Grade> {
    let span = input.span();
    if let Ok(name) = input.parse::<Ident>() {
        for &grade in &GRADES {
            if name == format!("{grade}") {
                return Ok(grade);
            }
        }
    }
    let message = "expected a grade; write `beginner`, `easy`, `medium`, `hard` or `expert`, in lower case and with no quotes";
    Err(Error::new(span, message))
}

fn number(input: ParseStream) -> Result<u64> {
    let span = input.span();
    match whole_number(input.parse().ok()) {
        Some(number) => Ok(number),
        None => Err(Error::new(span, "expected a literal whole number, from 0 up")),
    }
}

fn format(input: ParseStream) -> Result<Format> {
    let span = input.span();
    match input.parse::<Ident>().map(|name| name.to_string()).as_deref() {
        Ok("columns") => Ok(Format::Columns),
        Ok("rows") => Ok(Format::Rows),
        Ok("packed") => Ok(Format::Packed),
        _ => Err(Error::new(
            span,
            "unknown format; write `columns`, `rows` or `packed`, with no quotes",
        )),
    }
}

fn squares(input: ParseStream) -> Result<Vec<WrittenSquare>> {
    let mut squares = Vec::new();
    if input.peek(token::Bracket) {
        let list;
        bracketed!(list in input);
        while !list.is_empty() {
            squares.push(pair(&list)?);
            end_item(&list)?;
        }
        return Ok(squares);
    }
    let Some(list) = input.parse::<Option<LitStr>>()? else {
        let message = "expected squares, as in `\"b4 d5\"` or `[(4, 1), (3, 3)]`";
        return Err(input.error(message));
    };
    for word in list.value().split(|mark: char| mark.is_whitespace() || mark == ',') {
        if !word.is_empty() {
            squares.push(chess_square(word, list.span())?);
        }
    }
    Ok(squares)
}

/// Takes the comma after an item of a list, which the last item may lack.
fn end_item(list: ParseStream) -> Result<()> {
    if !list.is_empty() {
        list.parse::<Token![,]>()?;
    }
    Ok(())
}

fn pair(input: ParseStream) -> Result<WrittenSquare> {
    if !input.peek(token::Paren) {
        return Err(input
            .error("expected `(row, column)`; chess squares go in one string, as in `\"b4 d5\"`"));
    }
    let list;
    let span = parenthesized!(list in input).span.join();
    let mut numbers = Vec::new();
    while !list.is_empty() {
        numbers.push(usize::try_from(number(&list)?).unwrap_or(usize::MAX));
        end_item(&list)?;
    }
    let [row, column] = numbers[..] else {
        return Err(Error::new(span, "expected a square as `(row, column)`"));
    };
    Ok(WrittenSquare { row: Row::Index(row), column, text: format!("({row}, {column})"), span })
}

fn chess_square(word: &str, span: Span) -> Result<WrittenSquare> {
    if let [file, b'0'..=b'9', ..] = word.as_bytes()
        && file.is_ascii_alphabetic()
        && let Ok(rank) = word[1..].parse()
    {
        let column = usize::from(file.to_ascii_lowercase() - b'a');
        return Ok(WrittenSquare { row: Row::Rank(rank), column, text: word.into(), span });
    }
    let message =
        format!("{word:?} is not a chess square; write a letter and a number, as in `b4`");
    Err(Error::new(span, message))
}
