//! Pairs the consts of two profiles, and shows how their steps differ.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indicatif::HumanCount;

use super::layout::{name, table};
use crate::profile::identity::Identity;

/// What is compared: an item, or in a baseline of format 1 a single evaluation.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: Identity,
    pub steps: u64,
    pub whereabouts: String,
}

/// An entry in one profile or in both.
#[derive(Debug)]
pub struct Change {
    /// The later one, if there are two.
    pub one: Entry,
    pub before: Option<u64>,
    pub after: Option<u64>,
}

#[derive(Debug)]
pub struct Comparison {
    pub changes: Vec<Change>,
    /// Whether the baseline has every const of its run, so that the sums can be compared.
    pub is_whole: bool,
}

type Sign = fn(&Entry, &Entry) -> bool;

/// Signs that an old const and a new one are the same and unchanged, the surest first.
const UNCHANGED: [Sign; 2] = [
    |old, new| old.steps == new.steps && old.id.has_same_path(&new.id),
    |old, new| old.steps == new.steps && old.id.is_alike(&new.id),
];

/// Signs that may fit several consts, of which we take the nearest in steps.
const AKIN: [Sign; 3] = [
    |old, new| old.id.is_alike(&new.id) && old.id.owner() == new.id.owner(),
    |old, new| old.id.is_alike(&new.id),
    |old, new| old.id.is_short_for(&new.id),
];

/// Every const of either profile, heaviest first.
pub fn between(old: &[Entry], new: &[Entry]) -> Vec<Change> {
    // A file's crate is named after it, and the earlier one may be a copy.
    let by_crate = old.iter().any(|one| one.id.crate_name != old[0].id.crate_name)
        || new.iter().any(|one| one.id.crate_name != new[0].id.crate_name);
    let mut families = BTreeMap::<_, [Vec<&Entry>; 2]>::new();
    for (side, one) in old.iter().map(|one| (0, one)).chain(new.iter().map(|one| (1, one))) {
        let [name, package, kind] = one.id.compile();
        let key = (by_crate.then_some(name), package, kind, one.id.family());
        families.entry(key).or_default()[side].push(one);
    }
    let mut changes: Vec<_> =
        families.into_values().flat_map(|[old, new]| pair(old, new)).collect();
    changes.sort_by_key(|change| Reverse(change.before.max(change.after)));
    changes
}

fn pair<'a>(mut old: Vec<&'a Entry>, mut new: Vec<&'a Entry>) -> Vec<Change> {
    let mut pairs = Vec::new();
    for sign in UNCHANGED {
        take_first_fits(&mut old, &mut new, &mut pairs, sign);
    }
    // A path such as `_#1` is a position, which holds only if no const like it has come or gone.
    let (olds, news) = (old.clone(), new.clone());
    take_first_fits(&mut old, &mut new, &mut pairs, |old, new| {
        let kin = |all: &[&Entry]| {
            all.iter().filter(|one| one.steps > 0 && one.id.is_alike(&old.id)).count()
        };
        let is_same = old.id.has_same_path(&new.id) && old.id.is_alike(&new.id);
        is_same && new.steps > 0 && kin(&olds) == kin(&news)
    });
    for sign in AKIN {
        while let Some((from, to)) = nearest(&old, &new, sign) {
            pairs.push((old.remove(from), new.remove(to)));
        }
    }

    let steps = |one: &Entry| Some(one.steps);
    let paired = pairs.into_iter().map(|(old, new)| (new, steps(old), steps(new)));
    let all = paired.chain(new.into_iter().map(|one| (one, None, steps(one))));
    let all = all.chain(old.into_iter().map(|one| (one, steps(one), None)));
    all.map(|(one, before, after)| Change { one: one.clone(), before, after }).collect()
}

fn take_first_fits<'a>(
    old: &mut Vec<&'a Entry>,
    new: &mut Vec<&'a Entry>,
    pairs: &mut Vec<(&'a Entry, &'a Entry)>,
    sign: impl Fn(&Entry, &Entry) -> bool,
) {
    new.retain(|&one| {
        let found = old.iter().position(|old| sign(old, one));
        pairs.extend(found.map(|index| (old.remove(index), one)));
        found.is_none()
    });
}

/// The indices of the two consts with that sign whose steps are in the smallest ratio.
fn nearest(old: &[&Entry], new: &[&Entry], sign: Sign) -> Option<(usize, usize)> {
    // A const without steps is infinitely far, so it cannot stand in for one that has grown.
    let ratio = |&(from, to): &(usize, usize)| {
        let (before, after) = (old[from].steps, new[to].steps);
        before.max(after).max(1) as f64 / before.min(after) as f64
    };
    let all = (0..old.len()).flat_map(|from| (0..new.len()).map(move |to| (from, to)));
    all.filter(|&(from, to)| sign(old[from], new[to])).min_by(|a, b| ratio(a).total_cmp(&ratio(b)))
}

impl Comparison {
    /// The text about all that may pass, and a line for each thing that has grown by over `percent`.
    pub fn render(&self, percent: f64) -> (Option<String>, Vec<String>) {
        let is_too_much = |before: u64, after: u64| {
            100.0 * after.saturating_sub(before) as f64 > percent * before as f64
        };
        let has_grown =
            |it: &&Change| it.before.zip(it.after).is_some_and(|(a, b)| is_too_much(a, b));
        let (grown, others): (Vec<_>, Vec<_>) = self.changes.iter().partition(has_grown);
        let mut regressions = Vec::from_iter(grown.iter().map(|Change { one, before, after }| {
            let [before, after, ratio] = figures(*before, *after);
            format!(
                "{}: the steps grew from {before} to {after} ({ratio}, {})",
                name(&one.id.name),
                one.whereabouts
            )
        }));

        let sum = |side: fn(&Change) -> Option<u64>| self.changes.iter().filter_map(side).sum();
        let (before, after) = (sum(|it| it.before), sum(|it| it.after));
        if self.is_whole && regressions.is_empty() && is_too_much(before, after) {
            let [before, after, _] = figures(Some(before), Some(after));
            regressions.push(format!(
                "the sum of all steps grew from {before} to {after}; if the new consts are to stay, \
                 save the baseline again with --save-baseline"
            ));
        }

        let changed = Vec::from_iter(others.iter().filter(|it| it.before != it.after).map(|it| {
            let [before, after, ratio] = figures(it.before, it.after);
            [before, after, ratio, format!("{} ({})", name(&it.one.id.name), it.one.whereabouts)]
        }));
        let text = match changed.is_empty() {
            true => regressions
                .is_empty()
                .then(|| format!("Consts whose steps are unchanged: {}.", others.len())),
            false => Some(table(["steps before", "after", "ratio", "const"], changed.into_iter())),
        };
        (text, regressions)
    }
}

fn figures(before: Option<u64>, after: Option<u64>) -> [String; 3] {
    let steps = |steps: Option<_>| steps.map_or("-".to_owned(), |all| HumanCount(all).to_string());
    let ratio = match (before, after) {
        (None, _) => "new".to_owned(),
        (_, None) => "removed".to_owned(),
        (Some(0), _) => "more".to_owned(),
        (Some(before), Some(after)) => format!("{:.2}x", after as f64 / before as f64),
    };
    [steps(before), steps(after), ratio]
}
