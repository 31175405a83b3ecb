//! Pairs the consts of two profiles, and shows how their steps differ.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::iter::repeat_n;

use indicatif::HumanCount;

use super::layout::{name, table, title};
use crate::profile::figures::Const;

/// A const in one profile or in both.
#[derive(Debug)]
pub struct Change {
    /// The later one, if there are two.
    pub one: Const,
    pub before: Option<u64>,
    pub after: Option<u64>,
}

type Sign = fn(&Const, &Const) -> bool;

/// Signs that an old const and a new one are the same and unchanged, the surest first.
const UNCHANGED: [Sign; 3] = [
    |old, new| old.steps == new.steps && old.id.has_same_path(&new.id),
    |old, new| old.steps == new.steps && old.id.is_alike(&new.id),
    // Promoted values are numbered by position, and some profiles give them their owner's name.
    |old, new| old.steps == new.steps && new.id.is_promoted() && old.id.owner() == new.id.owner(),
];

/// Signs that may fit several consts, of which we take the nearest in steps.
const AKIN: [Sign; 3] = [
    |old, new| old.id.is_alike(&new.id) && old.id.owner() == new.id.owner(),
    |old, new| old.id.is_alike(&new.id),
    |old, new| old.id.is_alike_but_for_modules(&new.id),
];

/// Every const of either profile, heaviest first.
pub fn between(old: &[&Const], new: &[Const]) -> Vec<Change> {
    // A file's crate is named after it, and the earlier one may be a copy.
    let by_crate = old.iter().any(|one| one.id.crate_name != old[0].id.crate_name)
        || new.iter().any(|one| one.id.crate_name != new[0].id.crate_name);
    let mut families = BTreeMap::<_, [Vec<&Const>; 2]>::new();
    for (side, one) in old.iter().map(|&one| (0, one)).chain(new.iter().map(|one| (1, one))) {
        let key = (by_crate.then_some(&one.id.crate_name), one.id.family());
        families.entry(key).or_default()[side].push(one);
    }
    let mut changes: Vec<_> =
        families.into_values().flat_map(|[old, new]| pair(old, new)).collect();
    changes.sort_by_key(|change| Reverse(change.before.max(change.after)));
    changes
}

fn pair<'a>(mut old: Vec<&'a Const>, mut new: Vec<&'a Const>) -> Vec<Change> {
    restore_merged_values(&mut old, &new);
    let mut pairs = Vec::new();
    for sign in UNCHANGED {
        take_first_fits(&mut old, &mut new, &mut pairs, sign);
    }
    // A path such as `_#1` is a position, which holds only if no const like it has come or gone.
    let (olds, news) = (old.clone(), new.clone());
    take_first_fits(&mut old, &mut new, &mut pairs, |old, new| {
        let kin = |all: &[&Const]| {
            all.iter().filter(|one| one.steps.value > 0 && one.id.is_alike(&old.id)).count()
        };
        let is_same = old.id.has_same_path(&new.id) && old.id.is_alike(&new.id);
        is_same && new.steps.value > 0 && kin(&olds) == kin(&news)
    });
    for sign in AKIN {
        while let Some((from, to)) = nearest(&old, &new, sign) {
            pairs.push((old.remove(from), new.remove(to)));
        }
    }

    let steps = |one: &Const| Some(one.steps.value);
    let paired = pairs.into_iter().map(|(old, new)| (new, steps(old), steps(new)));
    let all = paired.chain(new.into_iter().map(|one| (one, None, steps(one))));
    let all = all.chain(old.into_iter().map(|one| (one, steps(one), None)));
    all.map(|(one, before, after)| Change { one: one.clone(), before, after }).collect()
}

/// A profile that does not name promoted values also lists equal ones only once.
fn restore_merged_values(old: &mut Vec<&Const>, new: &[&Const]) {
    if old.iter().any(|one| one.id.is_promoted()) {
        return;
    }
    for one in old.clone() {
        let heirs =
            new.iter().filter(|new| new.id.owner() == one.id.name && new.steps == one.steps);
        let listed = old.iter().filter(|old| old.id.name == one.id.name && old.steps == one.steps);
        let merged = heirs.clone().count().saturating_sub(listed.count());
        old.extend(repeat_n(one, merged.min(heirs.filter(|new| new.id.is_promoted()).count())));
    }
}

fn take_first_fits<'a>(
    old: &mut Vec<&'a Const>,
    new: &mut Vec<&'a Const>,
    pairs: &mut Vec<(&'a Const, &'a Const)>,
    sign: impl Fn(&Const, &Const) -> bool,
) {
    new.retain(|&one| {
        let found = old.iter().position(|old| sign(old, one));
        pairs.extend(found.map(|index| (old.remove(index), one)));
        found.is_none()
    });
}

/// The indices of the two consts with that sign whose steps are in the smallest ratio.
fn nearest(old: &[&Const], new: &[&Const], sign: Sign) -> Option<(usize, usize)> {
    // A const without steps is infinitely far, so it cannot stand in for one that has grown.
    let ratio = |&(from, to): &(usize, usize)| {
        let (before, after) = (old[from].steps.value, new[to].steps.value);
        before.max(after).max(1) as f64 / before.min(after) as f64
    };
    let all = (0..old.len()).flat_map(|from| (0..new.len()).map(move |to| (from, to)));
    all.filter(|&(from, to)| sign(old[from], new[to])).min_by(|a, b| ratio(a).total_cmp(&ratio(b)))
}

impl Change {
    pub fn grew_by_over(&self, percent: f64) -> bool {
        let grew = |(before, after): (u64, u64)| {
            100.0 * after.saturating_sub(before) as f64 > percent * before as f64
        };
        self.before.zip(self.after).is_some_and(grew)
    }

    fn row(&self) -> [String; 4] {
        let steps =
            |steps: Option<_>| steps.map_or("-".to_owned(), |all| HumanCount(all).to_string());
        let ratio = match (self.before, self.after) {
            (None, _) => "new".to_owned(),
            (_, None) => "removed".to_owned(),
            (Some(0), _) => "more".to_owned(),
            (Some(before), Some(after)) => format!("{:.2}x", after as f64 / before as f64),
        };
        [steps(self.before), steps(self.after), ratio, title(&self.one)]
    }
}

/// As a regression.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, whereabouts) = (name(&self.one.id.name), self.one.whereabouts());
        let [before, after, ratio, _] = self.row();
        write!(f, "{name}: the steps grew from {before} to {after} ({ratio}, {whereabouts})")
    }
}

/// A row for each const whose steps differ.
pub fn render(changes: &[&Change]) -> String {
    let mut changed = changes.iter().filter(|change| change.before != change.after).peekable();
    match changed.peek() {
        Some(_) => table(["steps before", "after", "ratio", "const"], changed.map(|one| one.row())),
        None => format!("Consts whose steps are unchanged: {}.", changes.len()),
    }
}
