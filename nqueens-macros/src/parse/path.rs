//! The value of `file =`: a string literal, or `concat!` and `env!` of literals.
//!
//! A proc macro cannot ask the compiler to expand its arguments, so it works these two out itself.

use std::env::{self, VarError};

use proc_macro2::{TokenStream, TokenTree};
use syn::{Error, Lit, Result};

use super::tokens::{is_punct, literal, without_groups};
use crate::input::FilePath;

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
    let (name, arguments) = macro_call(&tokens).ok_or_else(|| unknown(&written))?;
    let mut texts = Vec::new();
    for argument in arguments {
        texts.push(text(argument, variables)?);
    }
    match (name, &texts[..]) {
        ("concat", _) => Ok(texts.concat()),
        (_, [variable, own_message @ ..]) if own_message.len() <= 1 => {
            variables.push(variable.clone());
            env::var(variable)
                .map_err(|error| Error::new_spanned(&written, unset(variable, &error, own_message)))
        }
        _ => Err(Error::new_spanned(&written, "`env!` takes a name, as in `env!(\"OUT_DIR\")`")),
    }
}

/// The name and the arguments, if the tokens call the standard `concat!` or `env!`.
fn macro_call(tokens: &[TokenTree]) -> Option<(&'static str, Vec<TokenStream>)> {
    let [path @ .., bang, TokenTree::Group(arguments)] = tokens else { return None };
    let path = path.iter().cloned().collect::<TokenStream>().to_string().replace(' ', "");
    let path = path.trim_start_matches("::");
    let name = path.strip_prefix("std::").or(path.strip_prefix("core::")).unwrap_or(path);
    let name = ["concat", "env"].into_iter().find(|&known| known == name && is_punct(bang, '!'))?;

    let arguments: Vec<_> = arguments.stream().into_iter().collect();
    let arguments = arguments.split(|token| is_punct(token, ',')).filter(|part| !part.is_empty());
    Some((name, arguments.map(|part| part.iter().cloned().collect()).collect()))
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
