//! Tokens to a `Call`.
//!
//! It uses only `call`.

mod options;
mod path;
mod size;
mod subject;
mod tokens;

use proc_macro2::TokenStream;
use syn::parse::{ParseStream, Parser};
use syn::{Ident, Result};

use crate::call::{Call, Macro, Target};
pub use tokens::without_groups;

pub fn call(target: Target, tokens: TokenStream) -> Result<Call> {
    let arguments = tokens.clone();
    let parser = |input: ParseStream| {
        let name = match input.parse::<Ident>()?.to_string().as_str() {
            "count" => Macro::Count,
            "solutions" => Macro::Solutions,
            "solve" => Macro::Solve,
            "puzzle" => Macro::Puzzle,
            "levels" => Macro::Levels,
            _ => return Err(input.error("call this through the macros of const-nqueens")),
        };
        let facade = input.parse()?;
        let (subject, written) = subject::subject(name, input)?;
        let options = options::options(name, input)?;
        Ok(Call { name, target, arguments, facade, subject, written, options })
    };
    parser.parse2(tokens)
}
