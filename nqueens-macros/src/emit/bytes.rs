//! Tables as byte strings.

use nqueens_search::{PackedParts, byte_string_literal};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use syn::Result;

use crate::call::Call;

/// A table up to this size is spelled with escapes, so that `cargo expand` can show it.
const READABLE_BYTES: usize = 16 << 10;

/// A `Packed`, for use in a const.
pub fn packed(call: &Call, size: usize, packed: &PackedParts) -> Result<TokenStream> {
    let (facade, len, low_bits) = (&call.facade, packed.len, packed.low_bits);
    let mut parts = Vec::new();
    for part in &packed.parts {
        parts.push(byte_string(call, part)?);
    }
    Ok(quote!(#facade::__private::packed_from_parts(#size, #len, #low_bits, [#(#parts),*])))
}

pub fn byte_string(call: &Call, bytes: &[u8]) -> Result<TokenStream> {
    if bytes.len() <= READABLE_BYTES {
        return Ok(Literal::byte_string(bytes).into_token_stream());
    }
    lex(call, &byte_string_literal(bytes))
}

/// Hands text straight to the compiler. `proc_macro2` would first scan it in unoptimised code.
fn lex(call: &Call, text: &str) -> Result<TokenStream> {
    match text.parse::<proc_macro::TokenStream>() {
        Ok(tokens) => Ok(tokens.into()),
        Err(error) => Err(call.error(format!("the compiler refused the table: {error}"))),
    }
}
