//! Runs the stages of a call.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Result};

use crate::input::{Call, Macro, Subject, Target};
use crate::{board, file, literal, named, parse, valid};

pub fn call(name: Macro, target: Target, input: TokenStream) -> TokenStream {
    try_call(name, target, input).unwrap_or_else(Error::into_compile_error)
}

fn try_call(name: Macro, target: Target, input: TokenStream) -> Result<TokenStream> {
    let call = &parse::call(name, target, input)?;
    valid::check(call)?;
    match &call.subject {
        Subject::NamedSize => named::answer(call),
        Subject::Size(size) => literal::answer(call, &board::from_size(call, *size)?),
        Subject::Range(sizes) => literal::range(call, sizes.clone()),
        Subject::Picture(picture) => {
            literal::answer(call, &board::from_picture(call, &picture.value(), "the picture")?)
        }
        Subject::File(path) => answer_for_file(call, &path.value()),
    }
}

fn answer_for_file(call: &Call, path: &str) -> Result<TokenStream> {
    let answer = literal::answer(call, &board::from_file(call, path)?)?;
    // Including the file makes Cargo rebuild the crate when it changes.
    let path = file::resolve(path).map_err(|message| call.error(message))?;
    Ok(quote!({
        const _: &[::core::primitive::u8] = ::core::include_bytes!(#path);
        #answer
    }))
}
