//! Literal sizes, and ranges of them.

use std::ops::RangeInclusive;

use nqueens_core::MAX_N;
use proc_macro2::{TokenStream, TokenTree};
use syn::{Error, Lit, Result};

use super::tokens::{has_integer_type, is_punct, literal, stream, without_groups};

/// The size, if the tokens are a literal other than a string.
pub fn size(tokens: &[TokenTree]) -> Result<Option<usize>> {
    let problem = match literal(tokens) {
        None | Some(Lit::Str(_)) => return Ok(None),
        Some(Lit::Int(int)) if int.base10_digits().starts_with('-') => "cannot be negative",
        Some(Lit::Int(int)) if has_integer_type(&int) => match int.base10_digits().parse() {
            Ok(size @ 0..=MAX_N) => return Ok(Some(size)),
            _ => "is too large for a search (`construct::column` solves any size)",
        },
        Some(_) => "must be a whole number",
    };
    let message = format!("the board size {problem}; write a number from 0 to {MAX_N}");
    Err(Error::new_spanned(stream(tokens), message))
}

/// The sizes, if the tokens are a range.
pub fn range(written: &TokenStream) -> Result<Option<RangeInclusive<usize>>> {
    let tokens = without_groups(written.clone());
    let is_dots = |pair: &[TokenTree]| is_punct(&pair[0], '.') && is_punct(&pair[1], '.');
    let Some(dots) = tokens.windows(2).position(is_dots) else { return Ok(None) };
    let (end, is_inclusive) = match &tokens[dots + 2..] {
        [equals, end @ ..] if is_punct(equals, '=') => (end, true),
        end => (end, false),
    };
    let message = match (size(&tokens[..dots])?, size(end)?) {
        (Some(start), Some(end)) if is_inclusive && start <= end => return Ok(Some(start..=end)),
        (Some(start), Some(end)) if start < end => return Ok(Some(start..=end - 1)),
        (Some(_), Some(_)) => "this range is empty; put the smaller size first, as in `4..=12`",
        _ => "both ends of a range must be literal sizes, as in `4..=12`",
    };
    Err(Error::new_spanned(written, message))
}
