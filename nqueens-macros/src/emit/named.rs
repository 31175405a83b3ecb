//! Expands a call whose size is a const, such as `count!(N)`.
//!
//! A macro cannot see the value of a const. So it searches for every size in a range, and emits
//! code that lets rustc pick one; `pick.rs` in `nqueens-core` is the other half. The picking
//! happens in a const, so the other sizes never reach the binary.

use std::ops::RangeInclusive;

use nqueens_core::{MAX_N, Puzzle};
use nqueens_search::{Board, IS_OPTIMISED};
use proc_macro2::{Delimiter, Group, TokenStream};
use quote::quote;
use syn::Result;

use super::bytes;
use crate::call::{Call, Format, Macro};
use crate::search::narrow;
use crate::search::run::Search;
use crate::search::unsolved;
use crate::{parse, search};

pub fn answer(call: &Call) -> Result<TokenStream> {
    // The default sizes cost next to nothing.
    let sizes = match (&call.options.sizes, call.name) {
        (Some(sizes), _) => sizes.value.clone(),
        (None, Macro::Count) => 0..=15,
        (None, Macro::Solutions) => 0..=12,
        (None, Macro::Solve) if call.options.any.is_some() => 0..=MAX_N,
        (None, Macro::Solve) => 0..=27,
        (None, Macro::Puzzle | Macro::Levels) => unreachable!("an earlier stage has refused it"),
    };
    let facade = &call.facade;
    let named =
        Named { call, private: quote!(#facade::__private), size: const_argument(call), sizes };
    // Unoptimised, the search for these defaults takes seconds, where the interpreter needs no time
    // for a small size.
    let prefers_interpreter = !IS_OPTIMISED && call.options.are_all_absent();
    // A bad setting is an error on either route.
    Search::new(call)?;
    match (call.name, call.options.format()) {
        (Macro::Count, _) if prefers_interpreter => Ok(named.interpreted_count()),
        (Macro::Solutions, _) if prefers_interpreter => Ok(named.interpreted_table()),
        (Macro::Solve, _) if prefers_interpreter => Ok(named.interpreted_first()),
        (Macro::Count, _) => named.count(),
        (Macro::Solve, _) => named.first(),
        (_, Format::Packed) => named.packed(),
        _ => named.table(),
    }
}

/// The user's expression for the size, in braces.
///
/// In `2 * $n`, an invisible group keeps `$n` together, and rustc ignores each such group that a
/// proc macro has handled. Parentheses are no substitute, as the fragment may be a type or a
/// statement. So the arguments go back untouched, and a `macro_rules!` takes the size from them.
fn const_argument(call: &Call) -> TokenStream {
    match &parse::without_groups(call.written.clone())[..] {
        // A generic parameter only counts as one where it stands bare.
        [token] => quote!({ #token }),
        _ => {
            let arguments = Group::new(Delimiter::Parenthesis, call.arguments.clone());
            let facade = &call.facade;
            quote!({ #facade::__nqueens_size! #arguments })
        }
    }
}

struct Named<'a> {
    call: &'a Call,
    /// The path of the helpers.
    private: TokenStream,
    /// The size, as a const argument.
    size: TokenStream,
    sizes: RangeInclusive<usize>,
}

impl Named<'_> {
    /// The largest first, so that a guard refuses before any work is done.
    fn each_size(&self) -> impl Iterator<Item = usize> {
        self.sizes.clone().rev()
    }

    /// A path, as only that can be a pattern too. So the counts are a list made of types.
    fn count(&self) -> Result<TokenStream> {
        let private = &self.private;
        let mut counts = quote!(());
        for size in self.each_size() {
            let count = search::count(self.call, &Puzzle::new(size))?;
            counts = quote!(#private::Counted<#size, #count, #counts>);
        }
        Ok(self.pick_count(&counts))
    }

    fn first(&self) -> Result<TokenStream> {
        let Self { call, private, size, .. } = self;
        let mut arms = TokenStream::new();
        for (size, table) in search::each_size(call, &self.sizes)? {
            let columns = bytes::byte_string(call, &table.bytes)?;
            arms.extend(match table.len {
                0 => self.stop_at(size, &unsolved::no_solution(&Puzzle::new(size))),
                _ => quote!(#size => #columns,),
            });
        }
        let columns = self.pick(&arms);
        Ok(match call.options.format() {
            Format::Rows => quote!(const { #private::draw_rows::<#size>(#size, #columns) }),
            _ => quote!(const { #private::as_entry::<#size>(#columns) }),
        })
    }

    fn table(&self) -> Result<TokenStream> {
        let Self { call, private, size, .. } = self;
        let (mut lens, mut contents) = (TokenStream::new(), TokenStream::new());
        for (size, table) in search::each_size(call, &self.sizes)? {
            if let Err(refusal) = narrow::table_fits(call, &Board::empty(size), &table) {
                let stop = self.stop_at(size, &refusal.to_string());
                lens.extend(stop.clone());
                contents.extend(stop);
                continue;
            }
            let (len, rows) = (table.len, table.bytes.len());
            let bytes = bytes::byte_string(call, &table.bytes)?;
            lens.extend(quote!(#size => #len,));
            contents.extend(match call.options.format() {
                // Only the picked table is drawn.
                Format::Rows => {
                    quote!(#size => &#private::draw_rows::<#rows>(#size, #bytes) as &[_],)
                }
                _ => quote!(#size => #bytes as &[_],),
            });
        }
        let (len, contents) = (self.pick(&lens), self.pick(&contents));
        Ok(match call.options.slice {
            Some(_) => {
                quote!(const { #private::as_entries::<_, #size>(const { #contents }, #len) })
            }
            None => quote!(const { #private::as_table::<_, #size, { #len }>(const { #contents }) }),
        })
    }

    fn packed(&self) -> Result<TokenStream> {
        let mut arms = TokenStream::new();
        for size in self.each_size() {
            let packed = search::packed(self.call, size)?;
            arms.extend(match narrow::packed_fits(self.call, size, &packed) {
                Ok(()) => {
                    let packed = bytes::packed(self.call, size, &packed)?;
                    quote!(#size => #packed,)
                }
                Err(refusal) => self.stop_at(size, &refusal.to_string()),
            });
        }
        let packed = self.pick(&arms);
        Ok(quote!(const { #packed }))
    }

    fn interpreted_count(&self) -> TokenStream {
        let private = &self.private;
        self.pick_count(&quote!(#private::Interpreted))
    }

    fn interpreted_table(&self) -> TokenStream {
        let (facade, size, checked) = (&self.call.facade, &self.size, self.checked_size());
        quote!(const { &#facade::solutions::<#size, { #facade::count(#checked) as _ }>() })
    }

    fn interpreted_first(&self) -> TokenStream {
        let (private, size, checked) = (&self.private, &self.size, self.checked_size());
        quote!(const { #private::first_solution::<#size>(#checked) })
    }

    fn pick_count(&self, counts: &TokenStream) -> TokenStream {
        let Self { private, size, sizes, .. } = self;
        let (first, last) = (sizes.start(), sizes.end());
        quote!(<#counts as #private::PickCount<#size, #first, #last>>::USIZE)
    }

    fn pick(&self, arms: &TokenStream) -> TokenStream {
        let size = self.checked_size();
        quote!(match #size { #arms _ => ::core::unreachable!() })
    }

    fn checked_size(&self) -> TokenStream {
        let Self { private, size, sizes, .. } = self;
        let (first, last) = (sizes.start(), sizes.end());
        quote!(#private::size_among::<#size>(#first, #last))
    }

    /// An arm that stops the build, but only if its size is picked.
    fn stop_at(&self, size: usize, message: &str) -> TokenStream {
        let private = &self.private;
        quote!(#size => #private::stop(#message),)
    }
}
