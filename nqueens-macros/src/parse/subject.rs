//! The first argument: the board.

use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};
use syn::parse::ParseStream;
use syn::{Error, Lit, Result, Token};

use super::options::is_option_name;
use super::path::path;
use super::size::{range, size};
use super::tokens::{argument, is_punct, literal, stream, whole_number, without_groups};
use crate::call::{Macro, Subject};

const NO_COUNT: &str = "`generate` needs a literal number of levels, as in `generate = 20`";

/// Gives the board, and the tokens that errors about it should point at.
pub fn subject(name: Macro, input: ParseStream) -> Result<(Subject, TokenStream)> {
    let written = argument(input)?;
    let tokens = without_groups(written.clone());
    let example = name.example();
    let refuse = |message: String| Err(Error::new_spanned(&written, message));

    let subject = match &tokens[..] {
        [] => {
            let wanted = if name == Macro::Levels { "a pack of levels" } else { "a board size" };
            return Err(Error::new(Span::call_site(), format!("expected {wanted}, {example}")));
        }
        [TokenTree::Ident(key), equals] if key == "file" && is_punct(equals, '=') => {
            return refuse("expected a string literal, as in `file = \"level.txt\"`".into());
        }
        [TokenTree::Ident(key), equals, value @ ..] if key == "file" && is_punct(equals, '=') => {
            let written: TokenStream = stream(value);
            return Ok((Subject::File(path(written.clone())?), written));
        }
        [TokenTree::Ident(key), rest @ ..] if key == "generate" && name == Macro::Levels => {
            let [equals, count @ ..] = rest else { return refuse(NO_COUNT.into()) };
            match whole_number(literal(count)) {
                Some(count) if is_punct(equals, '=') => Subject::Generate(count),
                _ => return refuse(NO_COUNT.into()),
            }
        }
        tokens if is_option(tokens, input) => {
            return refuse(format!("the board comes before the options, {example}"));
        }
        [TokenTree::Literal(_), next @ (TokenTree::Ident(_) | TokenTree::Literal(_)), ..]
            if next.to_string() != "as" =>
        {
            return Err(Error::new(next.span(), "expected `,` after the board"));
        }
        [TokenTree::Ident(key), bang, _] if key == "include_str" && is_punct(bang, '!') => {
            return refuse("a macro cannot see into `include_str!`; write `file = \"...\"`".into());
        }
        tokens if name == Macro::Levels && !matches!(literal(tokens), Some(Lit::Str(_))) => {
            return refuse(format!(
                "expected a pack of levels in one string, or else a file or a number to generate, {example}"
            ));
        }
        tokens if is_no_expression(tokens) => {
            return refuse(format!(
                "expected a size, a picture in one string, or `file = \"...\"`, {example}; options come after a comma"
            ));
        }
        tokens => match (range(&written)?, literal(tokens), size(tokens)?) {
            (Some(sizes), ..) => Subject::Range(sizes),
            (_, Some(Lit::Str(picture)), _) => Subject::Picture(picture),
            (.., Some(size)) => Subject::Size(size),
            _ => Subject::NamedSize,
        },
    };
    Ok((subject, written))
}

/// A const or a module may share an option's name, so the name alone does not decide: a value
/// must follow it, or a next argument that is no option.
fn is_option(tokens: &[TokenTree], rest: ParseStream) -> bool {
    match tokens {
        [TokenTree::Ident(name)] if is_option_name(name) => {
            let rest = rest.fork();
            let has_next = rest.parse::<Token![,]>().is_ok() && !rest.is_empty();
            has_next && !rest.parse().is_ok_and(|next| is_option_name(&next))
        }
        [TokenTree::Ident(name), equals, ..] => is_option_name(name) && is_punct(equals, '='),
        _ => false,
    }
}

/// Whether the tokens cannot be a `usize`: `n = 8`, `file: ".."`, `8; unique`, an array or a string.
fn is_no_expression(tokens: &[TokenTree]) -> bool {
    match tokens {
        [TokenTree::Group(group)] => group.delimiter() == Delimiter::Bracket,
        [TokenTree::Ident(name), bang, _] if is_punct(bang, '!') => name == "concat",
        [TokenTree::Ident(_), TokenTree::Punct(next), ..]
            if matches!(next.as_char(), '=' | ':') && next.spacing() == Spacing::Alone =>
        {
            true
        }
        _ => tokens.iter().any(|token| is_punct(token, ';')),
    }
}
