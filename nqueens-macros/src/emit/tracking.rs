//! Makes Cargo rebuild the crate when a call's file changes, or a variable in its path.
//!
//! On stable Rust, the only way is to have the compiler read them too.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Result;

use crate::board::file::File;
use crate::call::{Call, FilePath, Target};
use crate::search::narrow::MAX_NARROW_BYTES;

/// Items that add nothing to the binary.
pub fn items(call: &Call, path: &FilePath, file: &File) -> Result<TokenStream> {
    let (variables, full_path) = (&path.variables, &file.full_path);
    let included = if call.target == Target::Wide || file.bytes.len() <= MAX_NARROW_BYTES {
        quote!(
            const _: &[::core::primitive::u8] = ::core::include_bytes!(#full_path);
        )
    } else if str::from_utf8(&file.bytes).is_ok() {
        // The target has no type for so many bytes, but an attribute's text needs none.
        quote!(
            #[deprecated = ::core::include_str!(#full_path)]
            const _: () = ();
        )
    } else {
        return Err(call.error(format!(
            "on a 16-bit target, a file of over {MAX_NARROW_BYTES} bytes must be UTF-8; save {:?} \
             in that encoding",
            path.text
        )));
    };
    Ok(quote!(#included #(const _: &::core::primitive::str = ::core::env!(#variables);)*))
}
