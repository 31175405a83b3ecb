//! Sums the evaluations by the item that the user wrote.
//!
//! An item has all instances of its definition, its promoted values, its inline consts and the consts
//! that are declared inside it. Otherwise a small edit could move work out of sight.

use std::collections::{BTreeMap, HashSet};

use super::figures::{Const, Figure, Place, Report, Sample};
use super::identity::{Identity, without_arguments};
use crate::text::printable;

/// Less time than this is noise, and must not decide the order.
pub const LEAST_SECONDS: f64 = 0.01;

/// Fewer steps than this cost nothing, unless they are 1% of those of the heaviest item.
const LEAST_STEPS: u64 = 500;

/// What has no name belongs to what is around it, be that a function.
const UNNAMED: [&str; 3] = ["::promoted[", "::{constant#", "::{closure#"];

#[derive(Clone, Debug)]
pub struct Item<'a> {
    /// Without generic arguments.
    pub id: Identity,
    /// The instances of the definition itself. A function that has inline consts has none.
    pub instances: Vec<&'a Const>,
    pub parts: Vec<&'a Const>,
}

pub fn items(consts: &[Const]) -> Vec<Item<'_>> {
    let definition = |one: &Const| without_arguments(one.id.path.as_ref().unwrap_or(&one.id.name));
    let definitions = Vec::from_iter(consts.iter().map(definition));
    let all = || consts.iter().zip(&definitions);
    let evaluated: HashSet<_> =
        all().map(|(one, path)| (one.id.compile(), path.as_str())).collect();

    let mut items = BTreeMap::new();
    for (one, definition) in all() {
        let is_unnamed = |at: &usize| UNNAMED.iter().any(|it| definition[*at..].starts_with(it));
        let is_const = |at: &usize| evaluated.contains(&(one.id.compile(), &definition[..*at]));
        let mut joints = definition.match_indices("::").map(|(at, _)| at);
        let path = &definition
            [..joints.find(|at| is_unnamed(at) || is_const(at)).unwrap_or(definition.len())];

        let item = items.entry((one.id.compile(), path)).or_insert_with(|| {
            // Only the log's name has the type of an `impl`.
            let end = UNNAMED.iter().filter_map(|it| one.id.name.find(it)).min();
            let name = end.map_or(path.to_owned(), |end| without_arguments(&one.id.name[..end]));
            let id = Identity { name, path: Some(path.to_owned()), ..one.id.clone() };
            Item { id, instances: Vec::new(), parts: Vec::new() }
        });
        if path == definition {
            item.id.name = without_arguments(&one.id.name);
            item.instances.push(one);
        }
        item.parts.push(one);
    }
    items.into_values().collect()
}

/// The items that cost anything, by their share of the time or of the limit, and then the others.
pub fn dearest(report: &Report) -> (Vec<Item<'_>>, Vec<Item<'_>>) {
    let items = items(&report.consts);
    let total: f64 = items.iter().map(Item::seconds).sum();
    let most_steps = items.iter().map(|item| item.steps().value).fold(1, u64::max);
    let least_steps = most_steps.div_ceil(100).min(LEAST_STEPS);
    let time = |item: &Item| Some(item.seconds()).filter(|&time| time >= LEAST_SECONDS);
    let weight = |item: &Item| {
        let share_of_limit = report.share_of_limit(item.heaviest_steps()).unwrap_or(0.0);
        time(item).map_or(0.0, |time| time / total).max(share_of_limit)
    };
    let costs = |item: &Item| time(item).is_some() || item.steps().value >= least_steps;
    let (mut dear, others): (Vec<_>, _) = items.into_iter().partition(costs);
    dear.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    (dear, others)
}

impl Item<'_> {
    /// With its generic arguments, if it has just one instance.
    pub fn name(&self) -> &str {
        if let [only] = self.instances[..] { &only.id.name } else { &self.id.name }
    }

    pub fn steps(&self) -> Figure<u64> {
        let steps = self.parts.iter().map(|one| one.steps);
        let value = steps.clone().map(|steps| steps.value).fold(0, u64::saturating_add);
        Figure { value, is_exact: { steps }.all(|steps| steps.is_exact) }
    }

    /// rustc's limit is for each part alone.
    pub fn heaviest_steps(&self) -> u64 {
        self.parts.iter().map(|one| one.steps.value).max().unwrap_or(0)
    }

    /// Its CPU time, or else its wall time.
    pub fn seconds(&self) -> f64 {
        let of = |one: &&Const| one.cpu_seconds.or(one.seconds.map(|seconds| seconds.value));
        self.parts.iter().filter_map(of).sum()
    }

    pub fn samples(&self) -> Vec<&Sample> {
        self.parts.iter().flat_map(|one| &one.samples).collect()
    }

    /// Its crate and its place, as in `in game, src/lib.rs:3`.
    pub fn whereabouts(&self) -> String {
        let mut words = vec![format!("in {}", self.id.crate_name)];
        let place = self.instances.iter().chain(&self.parts).find_map(|one| one.place.as_ref());
        words.extend(place.map(Place::to_string));
        words.extend(
            (self.instances.len() > 1).then(|| format!("{} instances", self.instances.len())),
        );
        printable(&words.join(", "))
    }
}
