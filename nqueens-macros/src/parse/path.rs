//! The value of `file =`: a string literal, or `concat!` and `env!` of literals.
//!
//! A proc macro cannot ask the compiler to expand its arguments, so it works these two out itself.

use std::env::{self, VarError};
use std::mem;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Error, Lit, Result};

use super::tokens::{is_punct, literal, without_groups};
use crate::call::FilePath;

pub fn path(written: TokenStream) -> Result<FilePath> {
    let mut variables = Vec::new();
    match literal(&without_groups(written.clone())) {
        Some(Lit::Str(_)) | None => {
            Ok(FilePath { text: text(written, &mut variables)?, variables })
        }
        Some(_) => Err(unknown(&written)),
    }
}

/// Adds each variable that it reads to `variables`.
fn text(written: TokenStream, variables: &mut Vec<String>) -> Result<String> {
    let tokens = without_groups(written.clone());
    match literal(&tokens) {
        Some(Lit::Str(text)) => return Ok(text.value()),
        Some(Lit::Char(letter)) => return Ok(letter.value().into()),
        Some(Lit::Int(number)) => return Ok(number.base10_digits().into()),
        Some(Lit::Float(number)) => return Ok(number.base10_digits().into()),
        Some(Lit::Bool(truth)) => return Ok(truth.value.to_string()),
        _ => {}
    }
    let [path @ .., TokenTree::Ident(name), bang, TokenTree::Group(arguments)] = &tokens[..] else {
        return Err(unknown(&written));
    };
    if !(is_standard(path) && (name == "concat" || name == "env") && is_punct(bang, '!')) {
        return Err(unknown(&written));
    }
    let (mut texts, mut joined) = (Vec::new(), String::new());
    for argument in split(arguments.stream()) {
        let text = text(argument, variables)?;
        joined += &text;
        texts.push(text);
    }
    match &texts[..] {
        _ if name == "concat" => Ok(joined),
        [variable, own_message @ ..] if own_message.len() <= 1 => {
            variables.push(variable.clone());
            env::var(variable)
                .map_err(|error| Error::new_spanned(&written, unset(variable, &error, own_message)))
        }
        _ => Err(Error::new_spanned(&written, "`env!` takes a name, as in `env!(\"OUT_DIR\")`")),
    }
}

/// Whether the tokens before a macro's name are none, or the path of the standard library.
fn is_standard(path: &[TokenTree]) -> bool {
    match path {
        [] => true,
        [colon, rest @ ..] if is_punct(colon, ':') => is_standard(rest),
        [TokenTree::Ident(name), rest @ ..] => {
            (name == "std" || name == "core") && is_standard(rest)
        }
        _ => false,
    }
}

/// The parts between the commas.
fn split(arguments: TokenStream) -> Vec<TokenStream> {
    let (mut parts, mut part) = (Vec::new(), TokenStream::new());
    for token in arguments {
        if is_punct(&token, ',') {
            parts.push(mem::take(&mut part));
        } else {
            token.to_tokens(&mut part);
        }
    }
    if !part.is_empty() {
        parts.push(part);
    }
    parts
}

fn unknown(written: &TokenStream) -> Error {
    let message = "expected a string literal, or `concat!` and `env!` of literals, as in \
                   `file = concat!(env!(\"OUT_DIR\"), \"/level.txt\")`; a macro cannot see the \
                   value of a const or of another macro";
    Error::new_spanned(written, message)
}

fn unset(variable: &str, error: &VarError, own_message: &[String]) -> String {
    let problem = match (error, own_message) {
        (VarError::NotUnicode(_), _) => "is not Unicode; give it a value that is",
        (_, [message]) => &format!("is not set; {message}"),
        _ if variable == "OUT_DIR" => {
            "is not set; Cargo sets it only if your package has a build.rs"
        }
        _ => "is not set; set it for the build, or with `cargo::rustc-env` in your build.rs",
    };
    format!("the environment variable `{variable}` {problem}")
}
