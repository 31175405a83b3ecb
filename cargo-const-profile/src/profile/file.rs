//! Builds a crate that needs no Cargo.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::building::{self, Build, Plan, Rejected};
use super::wrapper::{CRATE_NAME, IN_BUILD_SCRIPT, Orders, Wrapper};
use crate::diagnostic::Diagnostic;
use crate::files::{self, read_text, scratch_folder};
use crate::process;
use crate::toolchain::Toolchain;

/// The root of a crate, in a form that rustc reads.
#[derive(Debug)]
pub struct SourceFile {
    path: PathBuf,
    /// What the user calls it.
    title: PathBuf,
    names_its_crate: bool,
    copy: Option<TempDir>,
}

impl SourceFile {
    pub fn open(path: &Path) -> Result<Self> {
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
        Ok(Self { path, title, names_its_crate: names_its_crate(&text), copy: None })
    }

    pub fn from_text(name: &str, text: &str) -> Result<Self> {
        let (folder, title) = (scratch_folder()?, Path::new(name).with_extension("rs"));
        let path = folder.path().join(&title);
        files::write(&path, text)?;
        Ok(Self { path, title, names_its_crate: names_its_crate(text), copy: Some(folder) })
    }

    /// Tries the newest edition, and the one before if rustc refuses the code.
    pub fn build(&self, toolchain: &Toolchain, plan: &Plan) -> Result<Build> {
        let mut first_failure = None;
        for edition in toolchain.editions() {
            let build = self.build_in(edition, toolchain, plan)?;
            let was_killed = build.units.iter().any(|unit| !unit.is_finished());
            if was_killed || !build.ending.as_ref().is_err_and(|error| error.is::<Rejected>()) {
                return Ok(build);
            }
            first_failure.get_or_insert(build);
        }
        first_failure.context("the toolchain knows no edition")
    }

    fn build_in(&self, edition: &str, toolchain: &Toolchain, plan: &Plan) -> Result<Build> {
        let scratch = scratch_folder()?;
        let (wrapper, store) = (Wrapper::install(scratch.path())?, scratch.path().join("units"));
        wrapper.give(&Orders::new(plan, &store))?;

        let mut rustc = Command::new(&wrapper.program);
        rustc.arg(&toolchain.program).args(["--edition", edition, "--error-format=json"]);
        // A file's name need not be a valid name for a crate.
        rustc.args((!self.names_its_crate).then_some("--crate-name=profiled"));
        // Only code generation evaluates generic consts, and in a library `main` is dead code.
        rustc.args(["--crate-type=lib", "--emit=obj", "-Clink-dead-code"]);
        if self.copy.is_some() {
            let title = self.title.to_string_lossy().replace('=', "_");
            let mapping = [self.path.as_os_str(), "=".as_ref(), title.as_ref()];
            rustc.arg("--remap-path-prefix").arg(OsString::from_iter(mapping));
        }
        rustc.arg("--out-dir").arg(scratch.path()).arg(&self.path).env_remove(IN_BUILD_SCRIPT);
        rustc.env(CRATE_NAME, &*self.path.file_stem().unwrap_or_default().to_string_lossy());

        let ending = process::run(&mut rustc, plan.caps, scratch.path()).and_then(|finished| {
            let errors =
                finished.stderr.lines().filter_map(|line| Diagnostic::parse(line).rendered);
            building::check(&finished, || errors.collect())
        });
        Ok(Build { units: wrapper.units(&store)?, ending, _scratch: scratch })
    }
}

/// Whether the source has `#![crate_name = "..."]`, which rustc lets no flag contradict.
fn names_its_crate(source: &str) -> bool {
    let mut attributes = source.split("#![").skip(1).filter_map(|rest| rest.split(']').next());
    attributes.any(|attribute| attribute.contains("crate_name"))
}
