//! Knows some slow lines by their looks. `docs/const-eval.md` has what each remedy gains.

use super::lines::HotLine;
use crate::profile::figures::Const;
use crate::profile::identity::Leaf;
use crate::profile::item::Item;

/// A line with less of the time is not worth rewriting.
const LEAST_SHARE: f64 = 0.2;

/// A step usually takes a few microseconds. One that takes this long moves much memory.
const DEAR_STEP_SECONDS: f64 = 25e-6;

pub fn remedy(line: &HotLine, item: &Item) -> Option<&'static str> {
    let most_steps =
        |one: &&Const| if one.steps.is_exact { one.steps.value } else { one.most_steps };
    let steps: u64 = item.parts.iter().map(most_steps).fold(1, u64::saturating_add);
    let is_dear = item.seconds() / steps as f64 > DEAR_STEP_SECONDS;
    let (text, standard) = (line.text?, line.standard_function.map(Leaf::of));
    Some(match standard.as_ref().map(Leaf::as_str) {
        _ if line.share < LEAST_SHARE => return None,
        Some("swap") => "swap by hand, through a local variable",
        Some("len") if text.contains("while") => "take `len()` out of the loop's condition",
        None if is_dear && indexes_a_const(text) => {
            "each use copies a `const` array, so index a `static`"
        }
        None if is_dear => "if a large array is passed by value here, pass `&mut`",
        None if copies_an_element(text) => {
            "copy the whole array at once, as with `copy_from_slice`"
        }
        _ => return None,
    })
}

/// As `TABLE[i]` does.
fn indexes_a_const(text: &str) -> bool {
    text.match_indices('[').any(|(at, _)| {
        let name = text[..at]
            .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap_or_default();
        name.contains(char::is_uppercase) && !name.contains(char::is_lowercase)
    })
}

/// As `a[i] = b[j];` does.
fn copies_an_element(text: &str) -> bool {
    let source = text.split_once("] = ").and_then(|(_, rest)| rest.split([';', '}']).next());
    let indexed = source.and_then(|source| source.trim().strip_suffix(']')?.split_once('['));
    indexed.is_some_and(|(name, index)| !name.contains([' ', '(']) && !index.contains('['))
}
