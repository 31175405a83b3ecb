//! Compares a profile with an earlier one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::iter::repeat_n;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::HumanCount;
use serde::Deserialize;

use super::figures::{Const, Figure};
use super::name::{leaf, split_promoted};
use super::only::Only;
use super::report::FORMAT;
use crate::files::read_text;
use crate::stored;
use crate::text::{printable, table};

#[derive(Debug)]
pub struct Baseline(Vec<Const>);

#[derive(Deserialize)]
struct Stored {
    complete: bool,
    consts: Vec<StoredConst>,
}

#[derive(Deserialize)]
struct StoredConst {
    name: String,
    #[serde(rename = "crate")]
    crate_name: String,
    steps: Option<u64>,
    path: Option<String>,
}

/// A const in one profile or in both.
#[derive(Debug)]
pub struct Change<'a> {
    pub one: &'a Const,
    pub before: Option<u64>,
    pub after: Option<u64>,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&read_text(path)?).with_context(|| {
            format!("{} is no baseline (make one with `nqueens profile --json`)", path.display())
        })
    }

    fn parse(json: &str) -> Result<Self> {
        let Stored { complete, consts } = stored::parse(json, FORMAT)?;
        ensure!(complete, "its run did not finish, so its figures are only bounds");
        let restore = |StoredConst { name, crate_name, steps, path }| {
            let steps =
                Figure::exact(steps.context("it was made with --quick, and has no exact steps")?);
            Ok(Const { name, crate_name, steps, full_path: path, ..Const::default() })
        };
        consts.into_iter().map(restore).collect::<Result<_>>().map(Self)
    }

    /// Each const that takes a step in either profile, heaviest first.
    pub fn compare<'a>(&'a self, consts: &'a [Const], only: Option<Only<'_>>) -> Vec<Change<'a>> {
        let is_compared = |one: &&Const| only.is_none_or(|only| only.may_match(&one.name));
        // A file's crate is named after it, and the earlier one may be a copy.
        let is_one_crate = |consts: &[Const]| {
            HashSet::<&str>::from_iter(consts.iter().map(|one| &*one.crate_name)).len() == 1
        };
        let by_crate = !(is_one_crate(&self.0) && is_one_crate(consts));

        let mut namesakes = BTreeMap::<_, [Vec<&Const>; 2]>::new();
        for (side, one) in (self.0.iter().filter(is_compared).map(|one| (0, one)))
            .chain(consts.iter().map(|one| (1, one)))
        {
            let key = (by_crate.then_some(&one.crate_name), without_numbers(leaf(&one.name)));
            namesakes.entry(key).or_default()[side].push(one);
        }
        let mut changes: Vec<_> =
            namesakes.into_values().flat_map(|[old, new]| pair(old, new)).collect();
        // The rest of its namesakes were not counted.
        changes.retain(|change| {
            change.after.is_some() || only.is_none_or(|only| only.matches(change.one))
        });
        changes.retain(|change| change.before.max(change.after) > Some(0));
        changes.sort_by_key(|change| Reverse(change.before.max(change.after)));
        changes
    }
}

/// The name of the item that a const is, or is promoted from.
fn owner(one: &Const) -> &str {
    split_promoted(&one.name).0
}

fn is_promoted(one: &Const) -> bool {
    owner(one) != one.name
}

/// Signs that an old const and a new one are the same, the surest first.
const SIGNS: [fn(&Const, &Const) -> bool; 7] = [
    |old, new| has_same_path(old, new) && old.steps == new.steps,
    |old, new| is_alike(old, new) && old.steps == new.steps,
    is_renamed_promoted,
    |old, new| has_same_path(old, new) && is_alike(old, new),
    |old, new| is_alike(old, new) && owner(old) == owner(new),
    is_alike,
    // It may have moved to another module.
    |old, new| bare(owner(old)) == bare(owner(new)),
];

fn has_same_path(old: &Const, new: &Const) -> bool {
    old.full_path.as_ref().map_or(old.name == new.name, |path| Some(path) == new.full_path.as_ref())
}

/// Whether the two differ only in what an edit elsewhere can change.
fn is_alike(old: &Const, new: &Const) -> bool {
    let paths = old.full_path.as_deref().zip(new.full_path.as_deref());
    bare(owner(old)) == bare(owner(new))
        && paths.is_none_or(|(old, new)| without_numbers(old) == without_numbers(new))
}

/// Takes the positions out of `{impl#2}`, `{constant#1}` and `promoted[0]`.
fn without_numbers(name: &str) -> String {
    let mut parts = name.split_inclusive(['#', '[']);
    let first = parts.next();
    first
        .into_iter()
        .chain(parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit())))
        .collect()
}

/// Takes the modules out of a name, which rustc gives only where another item has the same name.
fn bare(name: &str) -> String {
    let parts = name.split_inclusive("::").map(|part| {
        let Some(path) = part.strip_suffix("::") else { return part };
        let start = path.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        if path[start.len()..].starts_with(char::is_lowercase) { start } else { part }
    });
    without_numbers(&parts.collect::<String>())
}

/// Promoted values are numbered by position, and some profiles give them their owner's name.
fn is_renamed_promoted(old: &Const, new: &Const) -> bool {
    is_promoted(new) && owner(old) == owner(new) && old.steps == new.steps
}

/// Pairs the consts of one leaf, which come heaviest first.
fn pair<'a>(mut old: Vec<&'a Const>, mut new: Vec<&'a Const>) -> Vec<Change<'a>> {
    // A profile that does not name promoted values also lists equal ones only once.
    if !old.iter().any(|one| is_promoted(one)) {
        for one in old.clone() {
            let heirs = new.iter().filter(|new| owner(new) == one.name && new.steps == one.steps);
            let listed = old.iter().filter(|old| old.name == one.name && old.steps == one.steps);
            let merged = heirs.clone().count().saturating_sub(listed.count());
            old.extend(repeat_n(one, merged.min(heirs.filter(|new| is_promoted(new)).count())));
        }
    }

    let steps = |one: &Const| Some(one.steps.value);
    let mut changes = Vec::new();
    for sign in SIGNS {
        new.retain(|&one| {
            let found = old.iter().position(|old| sign(old, one)).map(|index| old.remove(index));
            changes.extend(found.map(|old| Change { one, before: steps(old), after: steps(one) }));
            found.is_none()
        });
    }
    changes.extend(new.into_iter().map(|one| Change { one, before: None, after: steps(one) }));
    changes.extend(old.into_iter().map(|one| Change { one, before: steps(one), after: None }));
    changes
}

impl Change<'_> {
    /// A sentence, if the steps grew.
    pub fn regression(&self) -> Option<String> {
        let (before, after) =
            self.before.zip(self.after).filter(|(before, after)| after > before)?;
        let (name, before, after) =
            (printable(&self.one.name), HumanCount(before), HumanCount(after));
        Some(format!("{name}: the steps grew from {before} to {after}"))
    }

    fn row(&self) -> [String; 4] {
        let steps = |steps: Option<u64>| {
            steps.map_or("-".to_owned(), |steps| HumanCount(steps).to_string())
        };
        let ratio = match (self.before, self.after) {
            (None, _) => "new".to_owned(),
            (_, None) => "removed".to_owned(),
            (Some(0), _) => "more".to_owned(),
            (Some(before), Some(after)) => format!("{:.2}x", after as f64 / before as f64),
        };
        let title = printable(&format!("{} (in {})", self.one.name, self.one.crate_name));
        [steps(self.before), steps(self.after), ratio, title]
    }
}

pub fn render(changes: &[Change<'_>]) -> String {
    table(["steps before", "after", "ratio", "const"], &[0, 1, 2], changes.iter().map(Change::row))
}
