//! The steps of an earlier profile, as they are stored.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::changes::{self, Change};
use super::json::FORMAT;
use crate::profile::figures::{Const, Figure, Report};
use crate::profile::identity::Identity;
use crate::profile::only::Only;
use crate::{files, stored};

#[derive(Debug)]
pub struct Baseline(Vec<Const>);

/// The part of a profile's JSON that a comparison needs.
#[derive(Deserialize)]
struct Stored {
    complete: bool,
    consts: Vec<StoredConst>,
}

#[derive(Serialize, Deserialize)]
struct StoredConst {
    #[serde(flatten)]
    id: Identity,
    steps: Option<u64>,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&files::read_text(path)?).with_context(|| {
            format!("{} is no baseline (make one with --save-baseline)", path.display())
        })
    }

    fn parse(json: &str) -> Result<Self> {
        let Stored { complete, consts } = stored::parse(json, FORMAT)?;
        ensure!(complete, "its run did not finish, so its figures are only bounds");
        let restore = |StoredConst { id, steps }| {
            let steps =
                steps.context("it was made with --quick or as a sample, and has no exact steps")?;
            let id = Identity {
                crate_name: id.crate_name,
                ..Identity::new(&id.name, id.path.as_deref())
            };
            Ok(Const { id, steps: Figure::exact(steps), ..Const::default() })
        };
        consts.into_iter().map(restore).collect::<Result<_>>().map(Self)
    }

    /// Fails now, rather than after the measuring.
    pub fn check_output(path: &Path) -> Result<()> {
        ensure!(
            files::holds_only(path, |text| stored::parse::<Stored>(text, FORMAT).is_ok())?,
            "--save-baseline would overwrite {}, which is no baseline; give another name, or delete it",
            path.display()
        );
        files::check_writable(path)
    }

    /// Writes a line for each const that takes a step, in an order that keeps a diff small. The
    /// lines of those that `only` leaves out stay as they are.
    pub fn save(report: &Report, only: Option<&Only>, path: &Path) -> Result<()> {
        let old = Self::read(path).map_or(Vec::new(), |old| old.0);
        let kept = old.iter().filter(|one| only.is_some_and(|only| !only.matches(&one.id)));
        let mut consts = Vec::from_iter(kept.chain(&report.consts).filter(|it| it.steps.value > 0));
        ensure!(
            !consts.is_empty(),
            "no const takes a step, so there is nothing to save; use --max-steps"
        );
        consts.sort_by_key(|one| &one.id);
        let stored =
            |one: &&Const| StoredConst { id: one.id.clone(), steps: Some(one.steps.value) };
        let lines: Vec<_> = consts.iter().map(|one| json!(stored(one)).to_string()).collect();
        let head = format!(r#""format":{FORMAT},"complete":true,"rustc":{}"#, json!(report.rustc));
        files::write(path, &format!("{{{head},\"consts\":[\n{}\n]}}\n", lines.join(",\n")))
    }

    /// Each const that takes a step in either profile, heaviest first.
    pub fn compare(&self, consts: &[Const], only: Option<&Only>) -> Result<Vec<Change>> {
        let old: Vec<_> =
            self.0.iter().filter(|one| only.is_none_or(|only| only.may_match(&one.id))).collect();
        let mut all = changes::between(&old, consts);

        // Any two builds share a few of the standard library's consts, which take no step.
        let has_steps = old.iter().any(|one| one.steps.value > 0);
        let is_held =
            |change: &Change| change.after.is_some() && change.before >= Some(has_steps.into());
        ensure!(
            all.iter().any(is_held),
            "no const of this run is in the baseline, so nothing was compared; give the package and \
             the flags that made it, or renew it with --save-baseline"
        );

        // Of the rest, only the namesakes of a wanted const were counted.
        all.retain(|it| it.after.is_some() || only.is_none_or(|only| only.matches(&it.one.id)));
        all.retain(|change| change.before.max(change.after) > Some(0));
        Ok(all)
    }
}
