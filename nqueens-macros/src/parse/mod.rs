//! Tokens to a `Call`.

mod options;
mod path;
mod size;
mod subject;
mod tokens;

use proc_macro2::TokenStream;
use syn::Result;
use syn::parse::{ParseStream, Parser};

use crate::input::{Call, Macro, Target};
pub use tokens::without_groups;

pub fn call(name: Macro, target: Target, tokens: TokenStream) -> Result<Call> {
    let arguments = tokens.clone();
    let parser = |input: ParseStream| {
        let facade = input.parse()?;
        let (subject, written) = subject::subject(name, input)?;
        let options = options::options(name, input)?;
        Ok(Call { name, target, arguments, facade, subject, written, options })
    };
    parser.parse2(tokens)
}
