//! Builds a package as Cargo would in its folder, but into a folder of ours.

use std::collections::HashSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::building::{self, Build, Plan};
use super::lockfile::Guard;
use super::unit::Unit;
use super::wrapper::{CRATE_NAME, IN_BUILD_SCRIPT, Orders, Wrapper};
use crate::files::scratch_folder;
use crate::process::{self, Caps, Finished};
use crate::toolchain::{self, Toolchain, ask};

/// Our part of `--target-dir`. A plain build must not take its files for fresh, as they were
/// compiled with no lint denied. The number changes with the form of the units.
const OUR_FOLDER: &str = "nqueens-profile-1";

#[derive(Debug)]
pub struct Package<'a> {
    cargo: PathBuf,
    /// Where Cargo runs, which decides its configuration and rustup's toolchain.
    folder: PathBuf,
    manifest: Option<PathBuf>,
    /// If the user chose one.
    rustc: Option<PathBuf>,
    cargo_arguments: &'a [OsString],
    lockfile: PathBuf,
}

impl<'a> Package<'a> {
    /// Finds the package, and the compiler that will build it.
    pub fn find(
        manifest: Option<&Path>,
        rustc: Option<&OsStr>,
        cargo_arguments: &'a [OsString],
    ) -> Result<(Self, Toolchain)> {
        for ours in ["--target-dir", "--manifest-path"] {
            let is_ours = |one: &OsString| one.as_encoded_bytes().starts_with(ours.as_bytes());
            ensure!(!cargo_arguments.iter().any(is_ours), "put {ours} before the `--`");
        }
        let manifest = manifest.map(path::absolute).transpose()?;
        let folder = manifest.as_deref().and_then(Path::parent).filter(|folder| folder.is_dir());
        let folder = folder.map_or_else(env::current_dir, |folder| Ok(folder.to_owned()))?;

        let chosen = rustc.map(OsStr::to_owned).or_else(toolchain::named_by_environment);
        let chosen = chosen.map(|chosen| Toolchain::find_in(&folder, &chosen)).transpose()?;
        // A new Cargo gives flags that an old compiler does not know.
        let cargo = (chosen.as_ref().filter(|_| rustc.is_some()).and_then(Toolchain::cargo))
            .unwrap_or_else(|| env::var_os("CARGO").unwrap_or_else(|| "cargo".into()).into());
        let rustc = chosen.as_ref().map(|toolchain| toolchain.program.clone());
        let mut package =
            Self { cargo, folder, manifest, rustc, cargo_arguments, lockfile: PathBuf::new() };

        let root = ask(package
            .cargo("locate-project")
            .args(["--workspace", "--message-format=plain"]))
        .context("cannot find the package (give a FILE.rs, or a Cargo.toml to --manifest-path)")?;
        package.lockfile = Path::new(&root).with_file_name("Cargo.lock");
        let toolchain = chosen.map_or_else(|| package.configured_toolchain(), Ok)?;
        Ok((package, toolchain))
    }

    /// Stable Cargo does not tell which compiler it is set to use, so we see which it runs.
    fn configured_toolchain(&self) -> Result<Toolchain> {
        let scratch = scratch_folder()?;
        let _lockfile = self.guard_lockfile(scratch.path())?;
        let wrapper = Wrapper::install(scratch.path())?;
        let mut cargo = self.cargo_build(&wrapper, scratch.path())?;
        let Finished { stdout, stderr, .. } =
            process::run(&mut cargo, Caps::AMPLE, scratch.path())?;
        let rustc = wrapper
            .compiler()
            .with_context(|| format!("Cargo built nothing\n\n{stdout}{}", stderr.trim_end()))?;
        Toolchain::find_in(&self.folder, &rustc)
    }

    pub fn build(&self, target_dir: Option<&Path>, plan: &Plan) -> Result<Build> {
        let scratch = scratch_folder()?;
        let target = path::absolute(target_dir.unwrap_or(scratch.path()))?.join(OUR_FOLDER);
        let store = target.join("units");
        fs::create_dir_all(&store)
            .with_context(|| format!("cannot write into {}", target.display()))?;

        let lockfile = self.guard_lockfile(scratch.path())?;
        let wrapper = Wrapper::install(scratch.path())?;
        wrapper.give(&Orders {
            lockfile: Some(lockfile.snapshot.clone()),
            ..Orders::new(plan, &store)
        })?;
        let finished =
            process::run(&mut self.cargo_build(&wrapper, &target)?, plan.caps, scratch.path());
        drop(lockfile);

        let mut units = wrapper.units(&store)?;
        let ending = finished.and_then(|finished| {
            units.extend(fresh_units(&finished.stdout, &store)?);
            building::check(&finished, || without_progress(&finished.stderr))
        });
        Ok(Build { units, ending, _scratch: scratch })
    }

    fn guard_lockfile(&self, scratch: &Path) -> Result<Guard> {
        let guard = Guard::new(self.lockfile.clone(), scratch);
        guard.with_context(|| format!("cannot read {}", self.lockfile.display()))
    }

    fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(&self.cargo);
        cargo.arg(subcommand).current_dir(&self.folder);
        if let Some(manifest) = &self.manifest {
            cargo.arg("--manifest-path").arg(manifest);
        }
        cargo
    }

    /// All our settings are arguments, since build scripts would inherit a variable.
    fn cargo_build(&self, wrapper: &Wrapper, target: &Path) -> Result<Command> {
        let mut cargo = self.cargo("build");
        cargo.args(self.cargo_arguments);
        cargo.arg("--message-format=json-render-diagnostics").arg("--target-dir").arg(target);
        for (key, path) in [
            ("build-dir", target),
            ("rustc-wrapper", &wrapper.program),
            ("rustc-workspace-wrapper", Path::new("")),
        ] {
            // A JSON string is a TOML string too.
            cargo.arg(format!("--config=build.{key}={}", serde_json::to_string(path)?));
        }
        for name in ["RUSTC_WRAPPER", "RUSTC_WORKSPACE_WRAPPER", CRATE_NAME, IN_BUILD_SCRIPT] {
            cargo.env_remove(name);
        }
        cargo.envs(self.rustc.as_ref().map(|rustc| ("RUSTC", rustc)));
        Ok(cargo)
    }
}

/// Cargo's notice that a unit is ready.
#[derive(Deserialize)]
struct Artifact {
    fresh: bool,
    target: Target,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

/// The units of earlier runs that Cargo found no need to build again.
fn fresh_units(messages: &str, store: &Path) -> Result<Vec<Unit>> {
    let artifacts = messages.lines().filter_map(|line| serde_json::from_str::<Artifact>(line).ok());
    let units = fs::read_dir(store)?.filter_map(|entry| Unit::open(entry.ok()?.path()));
    let units: Vec<_> = units.map(|unit| (unit.products(), unit)).collect();

    let mut wanted = HashSet::new();
    for Artifact { target, filenames, .. } in artifacts.filter(|artifact| artifact.fresh) {
        // Cargo names a program by a link or a copy in the folder above. Two can have equal bytes
        // and be written in the same tick, so the name must agree too.
        let crate_name = target.name.replace('-', "_");
        let signs: [fn(&Path, &Path) -> bool; 3] = [|a, b| a == b, has_same_stamp, has_same_bytes];
        let maker = signs.into_iter().find_map(|is_same| {
            let made = |(products, unit): &(Vec<PathBuf>, Unit)| {
                unit.invocation.crate_name == crate_name
                    && products.iter().any(|one| filenames.iter().any(|file| is_same(one, file)))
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

fn has_same_stamp(a: &Path, b: &Path) -> bool {
    let stamp =
        |path: &Path| path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
    stamp(a).is_some() && stamp(a) == stamp(b)
}

fn has_same_bytes(a: &Path, b: &Path) -> bool {
    let size = |path: &Path| path.metadata().map(|metadata| metadata.len()).ok();
    size(a).is_some() && size(a) == size(b) && fs::read(a).ok() == fs::read(b).ok()
}

fn without_progress(stderr: &str) -> String {
    let is_progress = |line: &&str| line.contains("   Compiling ") || line.contains(" Download");
    stderr
        .split_inclusive('\n')
        .skip_while(|line| !line.contains("error"))
        .filter(|line| !is_progress(line))
        .collect()
}
