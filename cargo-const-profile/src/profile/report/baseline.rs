//! The steps of an earlier profile, as they are stored.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::changes::{self, Change, Comparison, Entry};
use super::json::FORMAT;
use crate::profile::figures::{Const, Figure, Report};
use crate::profile::identity::Identity;
use crate::profile::item::{Item, items};
use crate::profile::only::Only;
use crate::text::{complain, printable};
use crate::{files, stored};

/// A saved baseline, or the part of a profile's JSON that a comparison needs.
#[derive(Debug, Deserialize)]
pub struct Baseline {
    format: u64,
    complete: bool,
    /// Whether consts were left out. Format 1 does not say, so they may have been.
    partial: Option<bool>,
    target: Option<String>,
    consts: Vec<StoredConst>,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredConst {
    #[serde(flatten)]
    id: Identity,
    steps: Option<u64>,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        let parse = |json: &str| {
            let baseline: Self = stored::parse(json, FORMAT)?;
            ensure!(baseline.complete, "its run did not finish, so its figures are only bounds");
            let is_exact = baseline.consts.iter().all(|one| one.steps.is_some());
            ensure!(is_exact, "it was made without --exact, and has only bounds on the steps");
            let (mut seen, mut ids) = (HashSet::new(), baseline.consts.iter().map(|one| &one.id));
            let twice =
                ids.find(|id| baseline.format > 1 && id.path.is_some() && !seen.insert(*id));
            twice.map_or(Ok(()), |id| Err(anyhow!("it lists {} twice", printable(&id.name))))?;
            Ok(baseline)
        };
        parse(&files::read_text(path)?).with_context(|| {
            format!("{} is no baseline (make one with --save-baseline)", path.display())
        })
    }

    /// Fails now, rather than after the measuring.
    pub fn check_output(path: &Path) -> Result<()> {
        // One with the markers of a merge is still ours. A whole profile, which has times, is not.
        let is_ours = |text: &str| {
            ["format", "complete", "consts"].iter().all(|it| text.contains(&format!("\"{it}\":")))
        };
        files::check_output("--save-baseline", path, |text| {
            is_ours(text) && !text.contains("seconds\":")
        })
    }

    /// Writes a line for each item that takes a step or is the user's own, in an order that keeps
    /// a diff small. The lines of those that `only` leaves out stay as they are.
    pub fn save(report: &Report, only: Option<&Only>, path: &Path) -> Result<()> {
        let (mut entries, mut is_partial) = (by_item(&report.consts), report.is_partial);
        let is_own = |id: &Identity| {
            let is_standard = ["core::", "alloc::", "std::"]
                .iter()
                .any(|it| id.path.as_ref().is_some_and(|path| path.starts_with(it)));
            !is_standard
                && report.compiles.iter().any(|it| it.is_primary && it.crate_name == id.crate_name)
        };
        entries.retain(|one| one.steps > 0 || is_own(&one.id));
        if let Some(only) = only.filter(|_| path.metadata().is_ok_and(|file| file.len() > 0)) {
            let old = Self::read(path)?;
            ensure!(
                old.format == FORMAT && old.target.as_ref() == Some(&report.target),
                "{} is of format 1 or for another target, so a part of it cannot be replaced; save it once without --only",
                path.display()
            );
            let changes = changes::between(&old.entries(&old.stored()), &entries).into_iter();
            entries = changes
                .filter(|it| it.after.is_some() || !only.matches(&it.one.id))
                .map(|it| it.one)
                .collect();
            is_partial = old.partial != Some(false);
        }
        entries.sort_by(|a, b| a.id.cmp(&b.id));
        let line = |Entry { id, steps, .. }| {
            format!("\n{}", json!(StoredConst { id, steps: Some(steps) }))
        };
        let lines = Vec::from_iter(entries.into_iter().map(line)).join(",");
        let (rustc, target) = (json!(report.rustc), json!(report.target));
        let head = format!(
            r#""format":{FORMAT},"complete":true,"partial":{is_partial},"rustc":{rustc},"target":{target}"#
        );
        files::write(path, &format!("{{{head},\"consts\":[{lines}\n]}}\n"))
    }

    /// Each entry that takes a step in either profile, heaviest first.
    pub fn compare(&self, report: &Report, only: Option<&Only>) -> Result<Comparison> {
        let target = self.target.as_ref().unwrap_or(&report.target);
        ensure!(
            *target == report.target,
            "the baseline is for {}, and this build for {}; steps differ between targets, so save one for each",
            printable(target),
            printable(&report.target)
        );
        if self.format == 1 {
            complain(
                "note: a baseline of format 1 cannot catch work that is new or has moved; save it again",
            );
        }
        let (old, new) = (self.entries(&self.stored()), self.entries(&report.consts));
        let mut changes = changes::between(&old, &new);
        changes.retain(|it| it.after.is_some() || only.is_none_or(|only| only.matches(&it.one.id)));

        // Any two builds share a few of the standard library's consts, which take no step.
        let is_held =
            |change: &Change| change.after.zip(change.before).is_some_and(|steps| steps != (0, 0));
        let is_whole = self.partial == Some(false);
        let is_same_crate = |new: &Entry| {
            new.steps > 0 && old.iter().any(|old| old.id.crate_name == new.id.crate_name)
        };
        let can_sum =
            is_whole && (old.iter().all(|old| old.steps == 0) || new.iter().any(is_same_crate));
        ensure!(
            can_sum || changes.iter().any(is_held),
            "no const of this run is in the baseline, so nothing was compared; give the package and \
             the flags that made it, or renew it with --save-baseline"
        );
        changes.retain(|change| change.before.max(change.after) > Some(0));
        Ok(Comparison { changes, is_whole })
    }

    fn stored(&self) -> Vec<Const> {
        let restore = |StoredConst { id, steps }: &StoredConst| {
            let Identity { name, path, .. } = Identity::new(&id.name, id.path.as_deref());
            let steps = Figure::exact(steps.unwrap_or(0));
            Const { id: Identity { name, path, ..id.clone() }, steps, ..Const::default() }
        };
        self.consts.iter().map(restore).collect()
    }

    /// The migration: format 1 may list any part of an item, so there each evaluation stands alone.
    fn entries(&self, consts: &[Const]) -> Vec<Entry> {
        let alone = |one| {
            entry(&Item {
                id: Identity {
                    package: String::new(),
                    kind: String::new(),
                    ..Const::clone(one).id
                },
                instances: vec![one],
                parts: vec![one],
            })
        };
        if self.format == 1 { consts.iter().map(alone).collect() } else { by_item(consts) }
    }
}

fn by_item(consts: &[Const]) -> Vec<Entry> {
    items(consts).iter().map(entry).collect()
}

fn entry(item: &Item) -> Entry {
    Entry { id: item.id.clone(), steps: item.steps().value, whereabouts: item.whereabouts() }
}
