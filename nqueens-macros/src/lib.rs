//! The procedural macros of [`const-nqueens`](https://docs.rs/const-nqueens), which documents
//! them. Depend on that crate.

// Cargo does not tell rustdoc where the search's prebuilt half is, so rustdoc must not load it.
#![cfg(not(doc))]
#![forbid(unsafe_code)]

mod board;
mod call;
mod emit;
mod expand;
mod levels;
mod parse;
mod search;
mod valid;

use proc_macro::TokenStream;

use call::Target;

/// The body of every macro of `nqueens`. It takes the macro's name, `$crate` and the arguments.
#[proc_macro]
pub fn call(input: TokenStream) -> TokenStream {
    expand::call(Target::Wide, input.into()).into()
}

/// The same on a 16-bit target. A macro cannot see the target, but the facade can, and chooses
/// between the two.
#[proc_macro]
pub fn narrow_call(input: TokenStream) -> TokenStream {
    expand::call(Target::Narrow, input.into()).into()
}
