//! Expands a call whose board the macro can see.

use std::ops::RangeInclusive;

use nqueens_core::__private::parts_of;
use nqueens_core::Puzzle;
use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::Result;

use super::bytes;
use crate::board;
use crate::call::{Call, Format, Macro};
use crate::search;
use crate::search::narrow;

pub fn range(call: &Call, sizes: RangeInclusive<usize>) -> Result<TokenStream> {
    // The largest first, so that a guard refuses before any work is done.
    let mut answers = Vec::new();
    for size in sizes.rev() {
        answers.insert(0, answer(call, &Puzzle::new(size))?);
    }
    Ok(quote!([#(#answers),*]))
}

pub fn answer(call: &Call, puzzle: &Puzzle) -> Result<TokenStream> {
    Ok(match (call.name, call.options.format()) {
        (Macro::Count, _) => count(call, search::count(call, puzzle)?),
        (Macro::Puzzle, _) => level(call, puzzle)?,
        (Macro::Solve, _) => first(call, puzzle)?,
        (Macro::Solutions, Format::Packed) => packed(call, puzzle.size())?,
        (Macro::Solutions, _) => table(call, puzzle)?,
        (Macro::Levels, _) => unreachable!("a pack is not one board"),
    })
}

/// A number of whatever integer type is wanted, which stops the build if that is too small.
///
/// It must not take the span of the user's size, as tools print and rewrite the text under a span.
fn count(call: &Call, count: u128) -> TokenStream {
    let (facade, literal) = (&call.facade, Literal::u128_unsuffixed(count));
    // Without the parentheses, rustc would call the braces in `Foo<{ count!(6) }>` unused.
    if i8::try_from(count).is_ok() {
        return quote!((#literal));
    }
    let mut bits = count.ilog2() + 1;
    while !matches!(bits, 8 | 15 | 16 | 31 | 32 | 63 | 64 | 127..) {
        bits += 1;
    }
    // The `break` never runs, but gives the check the literal's type. The literal comes last, so
    // that `as u64` gives it a type.
    quote!(('count: {
        if let ::core::option::Option::Some(__never) = #facade::__private::fitting::<_, #literal, #bits>() {
            break 'count __never;
        }
        #literal
    }))
}

fn level(call: &Call, puzzle: &Puzzle) -> Result<TokenStream> {
    if call.options.unique.is_some() || call.options.solvable.is_some() {
        search::one(call, puzzle)?;
    }
    let (facade, (size, queens, blocked)) = (&call.facade, parts_of(puzzle));
    Ok(
        quote!(const { #facade::__private::puzzle_from_parts(#size, [#(#queens),*], [#(#blocked),*]) }),
    )
}

fn first(call: &Call, puzzle: &Puzzle) -> Result<TokenStream> {
    let (facade, size) = (&call.facade, puzzle.size());
    let columns = bytes::byte_string(call, &search::one(call, puzzle)?.bytes)?;
    Ok(match call.options.format() {
        Format::Rows => quote!(const { #facade::__private::draw_rows::<#size>(#size, #columns) }),
        _ => quote!(*#columns),
    })
}

/// One byte string, which a `const fn` cuts up.
fn table(call: &Call, puzzle: &Puzzle) -> Result<TokenStream> {
    let (facade, size, table) = (&call.facade, puzzle.size(), search::table(call, puzzle)?);
    narrow::table_fits(call, &board::masks(puzzle), &table)
        .map_err(|refusal| call.error(refusal))?;
    let (len, rows) = (table.len, table.bytes.len());
    let mut items = bytes::byte_string(call, &table.bytes)?;
    if call.options.format() == Format::Rows {
        items = quote!({
            static ROWS: [&::core::primitive::str; #rows] = #facade::__private::draw_rows(#size, #items);
            &ROWS
        });
    }
    Ok(match call.options.slice {
        Some(_) => quote!(#facade::__private::as_entries::<_, #size>(#items, #len)),
        None => quote!(#facade::__private::as_table::<_, #size, #len>(#items)),
    })
}

fn packed(call: &Call, size: usize) -> Result<TokenStream> {
    let packed = search::packed(call, size)?;
    narrow::packed_fits(call, size, &packed).map_err(|refusal| call.error(refusal))?;
    let packed = bytes::packed(call, size, &packed)?;
    Ok(quote!(const { #packed }))
}
