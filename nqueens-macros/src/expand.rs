//! Runs the stages of a call.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Result;

use crate::board;
use crate::board::file;
use crate::call::{Call, Macro, Subject, Target};
use crate::emit::{literal, named, tracking};
use crate::{levels, parse, valid};

pub fn call(target: Target, input: TokenStream) -> TokenStream {
    try_call(target, input).unwrap_or_else(|error| {
        let are_several = (&error).into_iter().nth(1).is_some();
        let errors = error.into_compile_error();
        // One error also fits in a pattern, and several need a block.
        if are_several { quote!({ #errors }) } else { errors }
    })
}

fn try_call(target: Target, input: TokenStream) -> Result<TokenStream> {
    let call = &parse::call(target, input)?;
    let name = call.name;
    valid::check(call)?;
    match &call.subject {
        Subject::NamedSize => named::answer(call),
        Subject::Size(size) => literal::answer(call, &board::from_size(call, *size)?),
        Subject::Range(sizes) => literal::range(call, sizes.clone()),
        Subject::Picture(text) if name == Macro::Levels => {
            levels::answer(call, &text.value(), "the pack")
        }
        Subject::Picture(text) => answer_for_picture(call, &text.value(), "the picture"),
        Subject::Generate(count) => levels::generated(call, *count),
        Subject::File(path) => {
            let file = file::read(name, &path.text).map_err(|message| call.error(message))?;
            let answer = if name == Macro::Levels { levels::answer } else { answer_for_picture };
            let answer = answer(call, &file.text(), &format!("{:?}", path.text))?;
            let tracking = tracking::items(call, path, &file)?;
            Ok(quote!({ #tracking #answer }))
        }
    }
}

fn answer_for_picture(call: &Call, picture: &str, source: &str) -> Result<TokenStream> {
    literal::answer(call, &board::from_picture(call, picture, source)?)
}
