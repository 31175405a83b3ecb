//! Tells a solver's statistics from boards: `nodes: 2057`, `times: 10 20 30 40`, `cpu: i7`.

use itertools::Itertools;

use super::bare::Past;
use crate::base::is_permutation;
use crate::board::SMALLEST_USUAL;
use crate::forms::list;
use crate::forms::squares::{self, Role};
use crate::item::Item;
use crate::words;

/// The item's numbers as text, if it only looks like a form. `size` is that of the file's boards.
pub fn as_text(item: &Item, label: &str, size: Option<usize>, past: Past) -> Option<String> {
    let has_words = label.contains(char::is_alphabetic);
    let is_other = has_words && Role::named_by(label).is_none();
    let are_mostly_off = |numbers: &[usize]| {
        let edge = 2 * numbers.len().max(size.unwrap_or(0)) + 1;
        2 * numbers.iter().filter(|&&number| number > edge).count() > numbers.len()
    };
    let are_few = |count: usize, usual: usize| count < usual && Some(count) != size;
    match item {
        Item::Digits { digits, .. } if has_words => {
            let columns = list::unpack(digits);
            let off = columns.iter().filter(|&&column| column > columns.len()).count();
            let fits = size.map_or(off <= 1, |size| size == columns.len());
            let is_one_off = size == Some(columns.len() + 1)
                && columns.iter().all(|&column| column <= columns.len() + 1)
                && columns.iter().all_unique();
            let is_list = fits || is_one_off || past.was_packed && is_permutation(&columns);
            let is_ordinal = !past.was_packed && words::number(digits) == Some(past.boards + 1);
            (is_other || is_ordinal || !is_list).then(|| digits.clone())
        }
        Item::Numbers { numbers, .. } if is_other => {
            let is_odd = are_few(numbers.len(), SMALLEST_USUAL) || are_mostly_off(numbers);
            is_odd.then(|| numbers.iter().join(" "))
        }
        Item::Pairs(pairs) if pairs.are_variables || is_other => {
            let are_off = are_mostly_off(&pairs.firsts) || are_mostly_off(&pairs.seconds);
            (are_few(pairs.len(), SMALLEST_USUAL - 1) || are_off).then(String::new)
        }
        Item::Squares(squares) => {
            let is_name = is_other || words::first(label).eq_ignore_ascii_case("puzzle");
            let are_names = is_name && are_few(squares.len(), SMALLEST_USUAL - 1);
            (are_names || squares::are_column_names(squares)).then(String::new)
        }
        _ => None,
    }
}
