//! Tokens to a `Call`.

use nqueens_core::MAX_N;
use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Ident, Lit, LitInt, LitStr, Result, Token, bracketed, parenthesized, token};

use crate::input::{Call, Format, Macro, OPTIONS, Options, Row, Subject, WrittenSquare};

pub fn call(name: Macro, tokens: TokenStream) -> Result<Call> {
    let parser = |input: ParseStream| {
        let facade = input.parse()?;
        let (subject, written) = subject(name, input)?;
        let options = options(name, input)?;
        Ok(Call { name, facade, subject, written, options })
    };
    parser.parse2(tokens)
}

fn subject(name: Macro, input: ParseStream) -> Result<(Subject, TokenStream)> {
    let written = first_argument(input)?;
    let tokens = without_groups(written.clone());
    let example = format!("as in `{}(8)`", name.name());
    let refuse = |message: String| Err(Error::new_spanned(&written, message));

    let is_dot = |token: &TokenTree| is_punct(token, '.');
    if let Some(at) = tokens.windows(2).position(|pair| pair.iter().all(is_dot)) {
        return Ok((Subject::Sizes(range(&tokens[..at], &tokens[at + 2..], &written)?), written));
    }
    let subject = match &tokens[..] {
        [] => {
            let message = format!("expected a board size, {example}");
            return Err(Error::new(Span::call_site(), message));
        }
        [TokenTree::Ident(key), equals, path @ ..] if key == "file" && is_punct(equals, '=') => {
            let Some(Lit::Str(path)) = literal(path) else {
                return refuse("expected a string literal, as in `file = \"level.txt\"`".into());
            };
            let written = path.to_token_stream();
            return Ok((Subject::File(path), written));
        }
        [TokenTree::Ident(key), ..] if OPTIONS.iter().any(|option| key == option) => {
            return refuse(format!("the board comes before the options, {example}"));
        }
        [TokenTree::Literal(_), next @ (TokenTree::Ident(_) | TokenTree::Literal(_)), ..]
            if next.to_string() != "as" =>
        {
            return Err(Error::new(next.span(), "expected `,` after the board"));
        }
        [TokenTree::Ident(key), bang, ..] if key == "include_str" && is_punct(bang, '!') => {
            return refuse("a macro cannot see into `include_str!`; write `file = \"...\"`".into());
        }
        tokens if is_no_expression(tokens) => {
            return refuse(format!(
                "expected a size, a picture in one string, or `file = \"...\"`, {example}; options come after a comma"
            ));
        }
        tokens => match (literal(tokens), size(tokens)?) {
            (Some(Lit::Str(picture)), _) => Subject::Picture(picture),
            (_, Some(size)) => Subject::Size(size),
            (_, None) => Subject::Const,
        },
    };
    Ok((subject, written))
}

/// Whether the tokens cannot be a `usize`: `n = 8`, `file: ".."`, `8; unique`, an array or a string.
fn is_no_expression(tokens: &[TokenTree]) -> bool {
    match tokens {
        [TokenTree::Group(group)] => group.delimiter() == Delimiter::Bracket,
        [TokenTree::Ident(name), bang, _] if is_punct(bang, '!') => name == "concat",
        [TokenTree::Ident(_), TokenTree::Punct(next), ..]
            if "=:".contains(next.as_char()) && next.spacing() == Spacing::Alone =>
        {
            true
        }
        _ => tokens.iter().any(|token| is_punct(token, ';')),
    }
}

/// Takes the tokens up to the first comma that is not among generic arguments.
fn first_argument(input: ParseStream) -> Result<TokenStream> {
    let mut tokens: Vec<TokenTree> = Vec::new();
    let mut open_angles = 0;
    while !input.is_empty() && (open_angles > 0 || !input.peek(Token![,])) {
        let token = input.parse()?;
        let may_open = open_angles > 0 || tokens.last().is_none_or(|last| is_punct(last, ':'));
        if is_punct(&token, '<') && may_open {
            open_angles += 1;
        } else if is_punct(&token, '>') && open_angles > 0 {
            open_angles -= 1;
        }
        tokens.push(token);
    }
    Ok(tokens.into_iter().collect())
}

/// Opens parentheses around the whole, and the invisible groups that `macro_rules!` puts around
/// each `$n:expr`.
pub fn without_groups(stream: TokenStream) -> Vec<TokenTree> {
    let is_alone = stream.clone().into_iter().count() == 1;
    let open = |token| match &token {
        TokenTree::Group(group)
            if group.delimiter() == Delimiter::None
                || is_alone && group.delimiter() == Delimiter::Parenthesis =>
        {
            without_groups(group.stream())
        }
        _ => vec![token],
    };
    stream.into_iter().flat_map(open).collect()
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

fn literal(tokens: &[TokenTree]) -> Option<Lit> {
    syn::parse2(tokens.iter().cloned().collect()).ok()
}

/// The size, if the tokens are a literal other than a string.
fn size(tokens: &[TokenTree]) -> Result<Option<usize>> {
    let problem = match literal(tokens) {
        None | Some(Lit::Str(_)) => return Ok(None),
        Some(Lit::Int(int)) if int.base10_digits().starts_with('-') => "cannot be negative",
        Some(Lit::Int(int)) if has_integer_type(&int) => match int.base10_parse() {
            Ok(size @ 0..=MAX_N) => return Ok(Some(size)),
            _ => "is too large for a search (`construct::column` solves any size)",
        },
        Some(_) => "must be a whole number",
    };
    let message = format!("the board size {problem}; write a number from 0 to {MAX_N}");
    Err(Error::new_spanned(tokens.iter().cloned().collect::<TokenStream>(), message))
}

fn has_integer_type(int: &LitInt) -> bool {
    let width = int.suffix().strip_prefix(['u', 'i']);
    int.suffix().is_empty() || matches!(width, Some("8" | "16" | "32" | "64" | "128" | "size"))
}

fn range(
    start: &[TokenTree],
    after_dots: &[TokenTree],
    written: &TokenStream,
) -> Result<std::ops::RangeInclusive<usize>> {
    let (end, is_inclusive) = match after_dots {
        [equals, end @ ..] if is_punct(equals, '=') => (end, true),
        end => (end, false),
    };
    let message = match (size(start)?, size(end)?) {
        (Some(start), Some(end)) if is_inclusive && start <= end => return Ok(start..=end),
        (Some(start), Some(end)) if start < end => return Ok(start..=end - 1),
        (Some(_), Some(_)) => "this range is empty; put the smaller size first, as in `4..=12`",
        _ => "both ends of a range must be literal sizes, as in `4..=12`",
    };
    Err(Error::new_spanned(written, message))
}

fn options(name: Macro, input: ParseStream) -> Result<Options> {
    let mut options = Options::default();
    while !input.is_empty() {
        input.parse::<Token![,]>()?;
        if input.is_empty() {
            break;
        }
        let key = option_name(name, input)?;
        let option = key.to_string();
        if options.has(&option) {
            return Err(Error::new(key.span(), format!("`{key}` is given twice; remove one")));
        }
        match option.as_str() {
            "limit" => options.limit = Some(value(input, &key, "10", number)?),
            "format" => options.format = value(input, &key, "rows", format)?,
            "queens" => options.queens = value(input, &key, "\"b4 d5\"", squares)?,
            "blocked" => options.blocked = value(input, &key, "\"a1 h8\"", squares)?,
            _ if input.peek(Token![=]) => {
                return Err(input.error(format!("`{key}` takes no value; write it alone")));
            }
            _ => {}
        }
        options.names.push(key);
    }
    Ok(options)
}

fn option_name(name: Macro, input: ParseStream) -> Result<Ident> {
    let span = input.span();
    let problem = match input.call(Ident::parse_any) {
        Ok(key) if name.options().any(|option| key == option) => return Ok(key),
        Ok(key) if key == "file" => {
            return Err(Error::new(
                span,
                "`file` is the board; put it first, in place of the size",
            ));
        }
        Ok(key) => format!("`{key}` is not an option of `{}`", name.name()),
        Err(_) => "expected an option".into(),
    };
    let choices: Vec<_> = name.options().map(|option| format!("`{option}`")).collect();
    Err(Error::new(span, format!("{problem}; choose from {}", choices.join(", "))))
}

fn value<T>(
    input: ParseStream,
    key: &Ident,
    example: &str,
    parser: fn(ParseStream) -> Result<T>,
) -> Result<T> {
    if input.parse::<Option<Token![=]>>()?.is_none() || input.is_empty() {
        let message = format!("`{key}` needs a value, as in `{key} = {example}`");
        return Err(Error::new(key.span(), message));
    }
    parser(input)
}

fn number<T: std::str::FromStr>(input: ParseStream) -> Result<T> {
    let span = input.span();
    let int = input.parse().ok().filter(has_integer_type);
    int.and_then(|int| int.base10_digits().parse().ok())
        .ok_or_else(|| Error::new(span, "expected a literal whole number, from 0 up"))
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
    if input.peek(token::Bracket) {
        let list;
        bracketed!(list in input);
        return Ok(list.parse_terminated(pair, Token![,])?.into_iter().collect());
    }
    let Some(list) = input.parse::<Option<LitStr>>()? else {
        let message = "expected squares, as in `\"b4 d5\"` or `[(4, 1), (3, 3)]`";
        return Err(input.error(message));
    };
    let text = list.value();
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    words.map(|word| chess_square(word, list.span())).collect()
}

fn pair(input: ParseStream) -> Result<WrittenSquare> {
    if !input.peek(token::Paren) {
        return Err(input
            .error("expected `(row, column)`; chess squares go in one string, as in `\"b4 d5\"`"));
    }
    let numbers;
    let span = parenthesized!(numbers in input).span.join();
    let numbers: Vec<usize> = numbers.parse_terminated(number, Token![,])?.into_iter().collect();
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
