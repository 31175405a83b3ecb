//! Joins the figures of two passes, and those of several compiles.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::figures::{Const, Figure};
use super::name::{leaf, split_promoted};
use super::warnings::steps_at_most;

/// Adds the quick pass's figures to the counts of the same compile. Both are in the order of
/// evaluation. Unless the counts are whole, the consts that they lack are kept with their bounds.
pub fn passes(surveyed: &[Const], counted: Vec<Const>, is_whole: bool) -> Vec<Const> {
    let mut namesakes = BTreeMap::<String, (Vec<&Const>, Vec<Const>)>::new();
    for one in surveyed {
        namesakes.entry(leaf(&one.name).to_owned()).or_default().0.push(one);
    }
    for one in counted {
        namesakes.entry(leaf(&one.name).to_owned()).or_default().1.push(one);
    }

    let mut consts = Vec::new();
    for (mut surveyed, counted) in namesakes.into_values() {
        // rustc gives up on some generic consts before their first frame, so the log lacks them.
        let is_in_step = surveyed.len() == counted.len();
        for one in counted {
            let index = surveyed.iter().position(|quick| is_in_step || agree(quick, &one));
            consts.push(match index {
                Some(index) => combine(surveyed.remove(index), one),
                None => one,
            });
        }
        let is_missing = |one: &&Const| !is_whole || one.steps.value > 0;
        consts.extend(surveyed.into_iter().filter(is_missing).cloned());
    }
    consts
}

fn agree(quick: &Const, counted: &Const) -> bool {
    let (bound, Figure { value: steps, is_exact }) = (quick.steps.value, counted.steps);
    match (bound, is_exact) {
        (_, true) => (bound..=steps_at_most(bound)).contains(&steps),
        (_, false) => steps <= steps_at_most(bound),
    }
}

fn combine(quick: &Const, mut counted: Const) -> Const {
    // The log gives a promoted value, such as `&f(1)`, the name of the item that it is in.
    let name = counted.name.clone() + split_promoted(&quick.name).1;
    let body = counted.functions.iter_mut().find(|function| function.name == counted.name);
    body.into_iter().for_each(|body| body.name.clone_from(&name));
    if !counted.steps.is_exact {
        counted.steps.value = counted.steps.value.max(quick.steps.value);
    }
    let place = counted.place.or_else(|| quick.place.clone());
    Const { name, place, full_path: quick.full_path.clone(), seconds: quick.seconds, ..counted }
}

/// One list for the whole build, heaviest first. A const that was evaluated more than once, as in
/// a crate that Cargo builds for the host and for the target, is listed once with all its time.
pub fn compiles(lists: impl IntoIterator<Item = (String, Vec<Const>)>) -> Vec<Const> {
    let mut all = BTreeMap::<_, Const>::new();
    for (crate_name, consts) in lists {
        // Without a full path, equals in one compile may well be different consts.
        let mut repeats = HashMap::new();
        for one in consts {
            let is_distinct = one.full_path.is_none() && one.steps.value > 0;
            let repeat = repeats.entry((one.name.clone(), one.steps.value)).or_insert(0);
            *repeat += u32::from(is_distinct);

            let identity = (one.name.clone(), one.full_path.clone(), *repeat);
            let key = (Reverse(one.steps.value), crate_name.clone(), identity);
            all.entry(key)
                .and_modify(|first| {
                    first.seconds.iter_mut().for_each(|sum| sum.value += one.known_seconds())
                })
                .or_insert_with(|| Const { crate_name: crate_name.clone(), ..one.clone() });
        }
    }
    all.into_values().collect()
}
