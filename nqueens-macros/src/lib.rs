//! The procedural macros of [`const-nqueens`](https://docs.rs/const-nqueens), which documents
//! them. Depend on that crate.

// Cargo does not tell rustdoc where the search's prebuilt half is, so rustdoc must not load it.
#![cfg(not(doc))]
#![forbid(unsafe_code)]

mod board;
mod emit;
mod expand;
mod file;
mod guard;
mod input;
mod jobs;
mod literal;
mod memo;
mod named;
mod pack;
mod parse;
mod refusal;
mod search;
mod tracking;
mod unsolved;
mod valid;

use proc_macro::TokenStream;

use input::{Macro, Target};

/// The body of `nqueens::count!`.
#[proc_macro]
pub fn count(input: TokenStream) -> TokenStream {
    expand::call(Macro::Count, Target::Wide, input.into()).into()
}

/// The body of `nqueens::solutions!`.
#[proc_macro]
pub fn solutions(input: TokenStream) -> TokenStream {
    expand::call(Macro::Solutions, Target::Wide, input.into()).into()
}

/// The body of `nqueens::solutions!` on a 16-bit target. A macro cannot see the target, but the
/// facade can, and chooses between the two.
#[proc_macro]
pub fn narrow_solutions(input: TokenStream) -> TokenStream {
    expand::call(Macro::Solutions, Target::Narrow, input.into()).into()
}

/// The body of `nqueens::solve!`.
#[proc_macro]
pub fn solve(input: TokenStream) -> TokenStream {
    expand::call(Macro::Solve, Target::Wide, input.into()).into()
}

/// The body of `nqueens::puzzle!`.
#[proc_macro]
pub fn puzzle(input: TokenStream) -> TokenStream {
    expand::call(Macro::Puzzle, Target::Wide, input.into()).into()
}

/// The body of `nqueens::levels!`.
#[proc_macro]
pub fn levels(input: TokenStream) -> TokenStream {
    expand::call(Macro::Levels, Target::Wide, input.into()).into()
}

/// The body of `nqueens::levels!` on a 16-bit target.
#[proc_macro]
pub fn narrow_levels(input: TokenStream) -> TokenStream {
    expand::call(Macro::Levels, Target::Narrow, input.into()).into()
}
