//! Looks at tokens without a syntax tree, which every user would have to wait for.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Lit, LitInt, Result, Token};

/// Takes the tokens up to the next comma that is not among generic arguments.
pub fn argument(input: ParseStream) -> Result<TokenStream> {
    let mut tokens: Vec<TokenTree> = Vec::new();
    let mut open_angles = 0;
    while !input.is_empty() && (open_angles > 0 || !input.peek(Token![,])) {
        let token = input.parse()?;
        // After an operand, `<` compares or shifts. So does the second half of `<<`.
        let awaits_operand = match tokens.last() {
            Some(TokenTree::Punct(last)) => !matches!(last.as_char(), '<' | '>'),
            Some(TokenTree::Ident(last)) => last == "if" || last == "match",
            last => last.is_none(),
        };
        let ends_arrow = tokens.last().is_some_and(|last| is_punct(last, '-'));
        if is_punct(&token, '<') && (open_angles > 0 || awaits_operand) {
            open_angles += 1;
        } else if is_punct(&token, '>') && open_angles > 0 && !ends_arrow {
            open_angles -= 1;
        }
        tokens.push(token);
    }
    Ok(stream(&tokens))
}

/// Opens the groups that change no meaning. Those are parentheses around the whole, and the
/// invisible group around a forwarded `$n:expr`, if that is the whole or holds one token.
pub fn without_groups(stream: TokenStream) -> Vec<TokenTree> {
    let (is_alone, mut opened) = (stream.clone().into_iter().nth(1).is_none(), Vec::new());
    for token in stream {
        if let TokenTree::Group(group) = &token {
            let inside = || without_groups(group.stream());
            match group.delimiter() {
                Delimiter::None | Delimiter::Parenthesis if is_alone => return inside(),
                Delimiter::None if inside().len() <= 1 => opened.append(&mut inside()),
                _ => opened.push(token),
            }
        } else {
            opened.push(token);
        }
    }
    opened
}

pub fn stream(tokens: &[TokenTree]) -> TokenStream {
    quote!(#(#tokens)*)
}

pub fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

pub fn literal(tokens: &[TokenTree]) -> Option<Lit> {
    syn::parse2(stream(tokens)).ok()
}

pub fn whole_number(literal: Option<Lit>) -> Option<u64> {
    match literal {
        Some(Lit::Int(int)) if has_integer_type(&int) => int.base10_digits().parse().ok(),
        _ => None,
    }
}

pub fn has_integer_type(int: &LitInt) -> bool {
    match int.suffix().as_bytes() {
        [] => true,
        [b'u' | b'i', width @ ..] => {
            matches!(width, b"8" | b"16" | b"32" | b"64" | b"128" | b"size")
        }
        _ => false,
    }
}
