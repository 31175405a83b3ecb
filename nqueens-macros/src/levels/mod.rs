//! Expands `levels!`. `levels.rs` in `nqueens-core` describes the bytes.
//!
//! It may use `board`, `search` and `emit`.

mod budget;
mod check;
mod drawings;
mod fault;

use proc_macro2::TokenStream;
use quote::quote;
use syn::Result;

use crate::board;
use crate::call::Call;
use crate::emit::bytes;
use crate::search::memo::Memo;
use crate::search::run::Search;
use crate::search::{guard, narrow};
use check::{Demands, Pack, check};
use fault::report;

/// `source` names the text in errors.
pub fn answer(call: &Call, text: &str, source: &str) -> Result<TokenStream> {
    static PACKS: Memo = Memo::new();
    let engine = Search::new(call)?.engine;
    let demands = Demands {
        is_unique: call.options.unique.is_some(),
        budget: guard::budget_for_a_pack(&call.options),
    };
    let checked =
        PACKS.answer((text.to_owned(), demands), &|| (check(&engine, text, demands), text.len()));
    let Pack { len, bytes } =
        checked.map_err(|faults| report(call, &faults, source, board::file_hint(text)))?;
    if len == 0 {
        return Err(call.error(format!(
            "{source} has no level; draw boards, with a line for each row and a blank line \
             between two boards"
        )));
    }
    narrow::pack_fits(call, bytes.len()).map_err(|refusal| call.error(refusal))?;
    let (facade, bytes) = (&call.facade, bytes::byte_string(call, &bytes)?);
    Ok(quote!(const { #facade::__private::levels_from_parts(#len, #bytes) }))
}
