//! Which consts `--only` means.

use std::collections::HashSet;

use super::figures::Const;
use super::identity::{Identity, Leaf, is_in_word};
use super::item::items;

/// Like the filter of `cargo test`, any part of a name matches. But a const's whole name means
/// that const alone, so `TABLE` leaves out `BIG_TABLE`.
#[derive(Debug)]
pub struct Only {
    pub pattern: String,
    pub leaf: Leaf,
    is_whole: bool,
}

impl Only {
    /// `known` are the consts of the quick pass.
    pub fn new(pattern: &str, known: &[Const]) -> Self {
        let leaf = Leaf::of(pattern);
        let is_whole = known.iter().any(|one| one.id.leaf() == leaf);
        Self { pattern: pattern.to_owned(), leaf, is_whole }
    }

    /// Whether a const may match, under any of the names that rustc has for it.
    pub fn may_match(&self, id: &Identity) -> bool {
        // Only the log names the type of an `impl`, which a pattern in capitals is unlikely to be.
        let may_be_type = self.pattern.contains(|c: char| c.is_lowercase() || c == ':');
        match self.is_whole {
            true => id.leaf() == self.leaf,
            false => id.name.contains(&self.pattern) || may_be_type && id.hides_its_type(),
        }
    }

    pub fn matches(&self, id: &Identity) -> bool {
        let own_crate = format!("{}::", id.crate_name);
        let pattern = self.pattern.strip_prefix(&own_crate).unwrap_or(&self.pattern);
        let names = || [&id.name].into_iter().chain(&id.path);
        // `a::T` is not in `data::T`.
        let has_whole = |name: &String| {
            name.match_indices(pattern).any(|(at, _)| !name[..at].ends_with(is_in_word))
        };
        match self.is_whole {
            true => id.leaf() == self.leaf && (id.hides_its_type() || names().any(has_whole)),
            false => names().any(|name| name.contains(&self.pattern)),
        }
    }
}

/// All parts of each item that has a part whose name `passes`, in their order.
pub fn whole_items(consts: &[Const], passes: impl Fn(&Identity) -> bool) -> Vec<&Const> {
    let wanted =
        items(consts).into_iter().filter(|item| item.parts.iter().any(|one| passes(&one.id)));
    let ids: HashSet<_> = wanted.flat_map(|item| item.parts).map(|one| &one.id).collect();
    consts.iter().filter(|one| ids.contains(&one.id)).collect()
}
