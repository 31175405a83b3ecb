//! Finds the recorded compile behind each thing that Cargo says it has built.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::unit::Unit;

/// Cargo's notice that a unit is ready.
#[derive(Debug, Deserialize)]
pub struct Artifact {
    target: Target,
    filenames: Vec<PathBuf>,
    fresh: bool,
}

#[derive(Debug, Deserialize)]
struct Target {
    name: String,
}

pub fn parse(messages: &str) -> Vec<Artifact> {
    messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// Fails if Cargo compiled a crate past our wrapper, as a gate would pass whatever that holds.
pub fn check_seen(artifacts: &[Artifact], compiled: &[Unit]) -> Result<()> {
    let mut unclaimed: Vec<_> = compiled.iter().map(|unit| &unit.invocation.crate_name).collect();
    for name in artifacts.iter().filter(|artifact| !artifact.fresh).map(crate_name) {
        let index = unclaimed.iter().position(|&other| *other == name).with_context(|| {
            format!(
                "Cargo compiled `{name}` unseen, so its consts are missing; look for a setting \
                 that replaces Cargo's `build.rustc-wrapper`, and take it away"
            )
        })?;
        unclaimed.swap_remove(index);
    }
    Ok(())
}

/// The units of earlier runs that Cargo found no need to build again.
pub fn fresh_units(artifacts: &[Artifact], store: &Path) -> Result<Vec<Unit>> {
    let units = fs::read_dir(store)?.filter_map(|entry| Unit::open(entry.ok()?.path()));
    let units: Vec<_> = units.map(|unit| (unit.products(), unit)).collect();

    let mut wanted = BTreeSet::new();
    for artifact in artifacts.iter().filter(|artifact| artifact.fresh) {
        // Cargo names a program by a link or a copy in the folder above. Two can have equal bytes
        // and be written in the same tick, so the name must agree too.
        let (crate_name, files) = (crate_name(artifact), &artifact.filenames);
        let signs: [fn(&Path, &Path) -> bool; 3] = [|a, b| a == b, has_same_stamp, has_same_bytes];
        let maker = signs.into_iter().find_map(|is_same| {
            let made = |(products, unit): &(Vec<PathBuf>, Unit)| {
                unit.invocation.crate_name == crate_name
                    && products.iter().any(|one| files.iter().any(|file| is_same(one, file)))
            };
            let mut makers = (0..units.len()).filter(|&index| made(&units[index]));
            makers.next().filter(|_| makers.next().is_none())
        });
        let folder = store.parent().unwrap_or(store).display();
        wanted.insert(maker.with_context(|| {
            format!("some figures of an earlier run are lost; delete {folder}")
        })?);
    }
    let chosen = units.into_iter().enumerate().filter(|(index, _)| wanted.contains(index));
    Ok(chosen.map(|(_, (_, unit))| unit).collect())
}

fn crate_name(artifact: &Artifact) -> String {
    artifact.target.name.replace('-', "_")
}

fn has_same_stamp(a: &Path, b: &Path) -> bool {
    let stamp =
        |path: &Path| path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
    stamp(a).is_some() && stamp(a) == stamp(b)
}

fn has_same_bytes(a: &Path, b: &Path) -> bool {
    let size = |path: &Path| path.metadata().map(|metadata| metadata.len()).ok();
    size(a).is_some() && size(a) == size(b) && fs::read(a).ok() == fs::read(b).ok()
}
