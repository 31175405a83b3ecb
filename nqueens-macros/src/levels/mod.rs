//! Expands `levels!`. `levels.rs` in `nqueens-core` describes the bytes.
//!
//! It may use `board`, `search` and `emit`.

mod budget;
mod check;
mod drawings;
mod fault;
mod generate;
mod seen;

use proc_macro2::TokenStream;
use quote::quote;
use syn::Result;

use crate::board;
use crate::call::{Call, Subject};
use crate::emit::bytes;
use crate::search::memo::Memo;
use crate::search::run::Search;
use crate::search::{guard, narrow};
use check::{Demands, Pack, check};
use fault::report;

/// A generated pack is then checked as a drawn one under `fair`, which finds its answers.
pub fn generated(call: &Call, count: u64) -> Result<TokenStream> {
    static TEXTS: Memo = Memo::new();
    let recipe = generate::recipe(count, &call.options);
    let budget = guard::budget_for_a_recipe(&call.options);
    let text = TEXTS.answer((recipe, budget), &|| {
        let text = generate::text(recipe, budget);
        let (Ok(kept) | Err(kept)) = &text;
        let bytes = kept.len();
        (text, bytes)
    });
    match text {
        Ok(text) => answer(call, &text, "the generated pack"),
        Err(unmet) => Err(call.error(unmet)),
    }
}

/// `source` names the text in errors.
pub fn answer(call: &Call, text: &str, source: &str) -> Result<TokenStream> {
    static PACKS: Memo = Memo::new();
    let engine = Search::new(call)?.engine;
    let demands = Demands {
        is_unique: call.options.unique.is_some(),
        is_fair: call.options.fair.is_some() || matches!(call.subject, Subject::Generate(_)),
        is_distinct: call.options.distinct.is_some(),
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
