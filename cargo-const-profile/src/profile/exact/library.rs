//! All the bodies that a build's consts can run, and their source.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};

use super::mir::Body;
use super::surveyed::Surveyed;
use crate::failure::Result;
use crate::files::read_text;
use crate::profile::build::{Plan, Unit, check, dump_mir};
use crate::profile::figures::Place;
use crate::profile::identity::Leaf;
use crate::{diagnostic, parallel, process};

/// What ends a file name such as `game.tables-{impl#0}-next.CtfeLimit.after.mir`.
const ENDING: &str = ".CtfeLimit.after.mir";

/// Generated code may have a whole table on one line.
const LONGEST_TEXT: usize = 160;

#[derive(Default)]
pub struct Library<'a> {
    /// Of the thousands of files, we read only those of the leaves in the log.
    shelves: HashMap<Leaf, Shelf<'a>>,
    /// The lines of each source file that was asked for, if it can be read.
    sources: Mutex<HashMap<PathBuf, Option<Vec<String>>>>,
}

#[derive(Default)]
struct Shelf<'a> {
    /// The start of each file's name, with its unit.
    files: Vec<(&'a Unit, String)>,
    bodies: OnceLock<Vec<Body<'a>>>,
}

impl<'a> Library<'a> {
    pub fn of(build: &Surveyed<'a>) -> Result<Self> {
        let mut library = Self::default();
        if !build.plan.wants_lines {
            return Ok(library);
        }
        let units: Vec<_> = build.units.iter().map(|&(unit, _)| unit).collect();
        let folders = parallel::map(&units, |unit| filled_folder(unit, build.plan));
        for (unit, folder) in units.into_iter().zip(folders) {
            for entry in fs::read_dir(folder?)? {
                let name = entry?.file_name().to_string_lossy().into_owned();
                let Some(stem) = name.strip_suffix(ENDING) else { continue };
                let shelf = library.shelves.entry(Leaf::of(&path_of(stem))).or_default();
                shelf.files.push((unit, stem.to_owned()));
            }
        }
        Ok(library)
    }

    /// The bodies that the log may mean by `name`.
    pub fn namesakes(&self, name: &str) -> Vec<&Body<'a>> {
        let Some(shelf) = self.shelves.get(&Leaf::of(name)) else { return Vec::new() };
        let read = |&(unit, ref stem): &(&'a Unit, String)| {
            let text = fs::read_to_string(unit.mir_folder().join(stem.clone() + ENDING)).ok()?;
            Body::parse(&text, unit, path_of(stem), |place| self.text_at(place, unit))
        };
        let bodies = shelf.bodies.get_or_init(|| shelf.files.iter().filter_map(read).collect());
        // Such a name is the standard library's, unless the user has a module like it.
        let root = name.split("::").next().filter(|root| ["core", "alloc", "std"].contains(root));
        let has_root = |body: &&Body| body.path.split("::").any(|part| Some(part) == root);
        bodies.iter().filter(|body| root.is_none() || has_root(body)).collect()
    }

    /// The line at a place that `unit` names.
    pub fn text_at(&self, place: &Place, unit: &Unit) -> Option<String> {
        let mut sources = self.sources.lock().ok()?;
        let lines = sources.entry(unit.invocation.folder.join(&place.file)).or_insert_with(|| {
            let mut files = unit.invocation.real_paths(&place.file).filter(|path| path.is_file());
            Some(read_text(&files.next()?).ok()?.lines().map(str::to_owned).collect())
        });
        let pieces =
            textwrap::wrap(lines.as_ref()?.get(place.line.checked_sub(1)?)?.trim(), LONGEST_TEXT);
        Some(format!("{}{}", pieces.first()?, if pieces.len() > 1 { " ..." } else { "" }))
    }
}

fn path_of(file_stem: &str) -> String {
    file_stem.replace(['.', '-'], "::")
}

/// The folder of a unit's bodies. One that a quick run left in a kept build has none yet.
fn filled_folder(unit: &Unit, plan: &Plan) -> Result<PathBuf> {
    let folder = unit.mir_folder();
    if !folder.exists() {
        let scratch = tempfile::tempdir_in(&unit.folder)?;
        let (scratch, draft) = (scratch.path(), scratch.path().join("mir"));
        fs::create_dir(&draft)?;
        let mut rustc = unit.invocation.command(plan.scale, scratch, Some(scratch))?;
        dump_mir(&mut rustc, &draft);
        let finished = process::run(&mut rustc, plan.caps, scratch)?;
        check(&finished, || diagnostic::render_errors(&finished.stderr))?;
        fs::rename(draft, &folder)?;
    }
    Ok(folder)
}
