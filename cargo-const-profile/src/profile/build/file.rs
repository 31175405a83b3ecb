//! Builds a crate that needs no Cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use tempfile::TempDir;

use super::invocation::REMAP;
use super::plan::{Build, Plan, check};
use super::wrapper::{CRATE_NAME, Wrapper};
use crate::failure::{Failure, Result};
use crate::files::{self, read_text, scratch_folder};
use crate::toolchain::{Toolchain, ask};
use crate::{diagnostic, process};

/// The root of a crate, in a form that rustc reads.
#[derive(Debug)]
pub struct SourceFile {
    path: PathBuf,
    /// What the user calls it.
    title: PathBuf,
    may_name_its_crate: bool,
    copy: Option<TempDir>,
}

impl SourceFile {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        ensure!(
            !path.is_dir() && !path.ends_with("Cargo.toml"),
            "{} is no Rust file; for a package, give its Cargo.toml to --manifest-path",
            path.display()
        );
        let (text, title) = (read_text(path)?, path.to_owned());
        // In its place if possible, where it finds its modules.
        if !path.is_file() || fs::read_to_string(path).is_err() {
            return Ok(Self { title, ..Self::from_text("input", &text)? });
        }
        // The dot keeps rustc from taking `-x.rs` or `@x.rs` for an option.
        let is_plain = !path.to_string_lossy().starts_with(['-', '@']);
        let path = if is_plain { path.to_owned() } else { Path::new(".").join(path) };
        Ok(Self { path, title, may_name_its_crate: text.contains("crate_name"), copy: None })
    }

    pub fn from_text(name: &str, text: &str) -> anyhow::Result<Self> {
        let (folder, title) = (scratch_folder()?, Path::new(name).with_extension("rs"));
        let path = folder.path().join(&title);
        files::write(&path, text)?;
        let may_name_its_crate = text.contains("crate_name");
        Ok(Self { path, title, may_name_its_crate, copy: Some(folder) })
    }

    /// Tries the newest edition, and the one before if rustc refuses the code.
    pub fn build(&self, toolchain: &Toolchain, plan: &Plan) -> Result<Build> {
        let mut first_failure = None;
        for edition in toolchain.editions() {
            let build = self.build_in(edition, toolchain, plan)?;
            let was_killed = build.units.iter().any(|unit| !unit.is_finished());
            if was_killed || !matches!(build.ending, Err(Failure::Rejected(_))) {
                return Ok(build);
            }
            first_failure.get_or_insert(build);
        }
        Ok(first_failure.context("the toolchain knows no edition")?)
    }

    fn build_in(&self, edition: &str, toolchain: &Toolchain, plan: &Plan) -> Result<Build> {
        let scratch = scratch_folder()?;
        let (wrapper, store) = (Wrapper::install(scratch.path())?, scratch.path().join("units"));
        wrapper.instruct(plan, &store, None)?;

        let mut rustc = Command::new(&wrapper.program);
        rustc.arg(&toolchain.program).args(["--edition", edition, "--error-format=json"]);
        // A file's name need not be a valid name for a crate.
        rustc.args((!self.has_crate_name(edition, toolchain)).then_some("--crate-name=profiled"));
        // Only code generation evaluates generic consts, and in a library `main` is dead code.
        rustc.args(["--crate-type=lib", "--emit=obj", "-Clink-dead-code"]);
        if self.copy.is_some() {
            let title = self.title.to_string_lossy().replace('=', "_");
            rustc.arg(format!("{REMAP}{}={title}", self.path.display()));
        }
        rustc.arg("--out-dir").arg(scratch.path()).arg(&self.path);
        rustc.env(CRATE_NAME, &*self.path.file_stem().unwrap_or_default().to_string_lossy());

        let ending = process::run(&mut rustc, plan.caps, scratch.path())
            .and_then(|finished| check(&finished, || diagnostic::render_errors(&finished.stderr)));
        Ok(Build { units: wrapper.units(&store)?, ending, _scratch: scratch })
    }

    /// Whether rustc finds a name without us. It lets no flag contradict `#![crate_name]`.
    fn has_crate_name(&self, edition: &str, toolchain: &Toolchain) -> bool {
        let mut rustc = Command::new(&toolchain.program);
        rustc.args(["--edition", edition, "--print=crate-name"]).arg(&self.path);
        self.may_name_its_crate && ask(&mut rustc).is_ok()
    }
}
