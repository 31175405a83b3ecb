//! Builds a package as Cargo would in its folder, but into a folder of ours.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};

use super::plan::{Build, Plan, check};
use super::wrapper::{CRATE_NAME, Wrapper};
use super::{artifacts, lockfile};
use crate::files::scratch_folder;
use crate::process::{self, Caps, Finished};
use crate::toolchain::{self, Toolchain, ask};

/// Our part of `--target-dir`. A plain build must not take its files for fresh, as they were
/// compiled with no lint denied. The number changes with the form of the units.
const OUR_FOLDER: &str = "const-profile-3";

#[derive(Debug)]
pub struct Package {
    cargo: PathBuf,
    /// Where Cargo runs, which decides its configuration and rustup's toolchain.
    folder: PathBuf,
    manifest: Option<PathBuf>,
    /// If the user chose one.
    rustc: Option<PathBuf>,
    cargo_arguments: Vec<OsString>,
    lockfile: PathBuf,
}

impl Package {
    /// Finds the package, and the compiler that will build it.
    pub fn find(
        manifest: Option<&Path>,
        rustc: Option<&OsStr>,
        cargo_arguments: &[OsString],
    ) -> Result<(Self, Toolchain)> {
        for ours in ["--target-dir", "--manifest-path"] {
            let is_ours = |one: &OsString| one.as_encoded_bytes().starts_with(ours.as_bytes());
            ensure!(!cargo_arguments.iter().any(is_ours), "put {ours} before the `--`");
        }
        let manifest = manifest.map(path::absolute).transpose()?;
        let folder = manifest.as_deref().and_then(Path::parent).filter(|folder| folder.is_dir());
        let folder = folder.map_or_else(env::current_dir, |folder| Ok(folder.to_owned()))?;

        let named = toolchain::named_by_environment();
        let rustc = match rustc {
            None if manifest.is_some() && named.is_none() => toolchain::pinned_in(&folder)?,
            rustc => rustc.map(OsStr::to_owned),
        };
        let chosen = rustc.clone().or(named);
        let chosen = chosen.map(|chosen| Toolchain::find_in(&folder, &chosen)).transpose()?;
        // A new Cargo gives flags that an old compiler does not know.
        let cargo = (chosen.as_ref().filter(|_| rustc.is_some()).and_then(Toolchain::cargo))
            .unwrap_or_else(|| env::var_os("CARGO").unwrap_or_else(|| "cargo".into()).into());
        let rustc = chosen.as_ref().map(|toolchain| toolchain.program.clone());
        let cargo_arguments = with_absolute_configs(cargo_arguments)?;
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
        let wrapper = Wrapper::install(scratch.path())?;
        let mut cargo = self.cargo_build(&wrapper, scratch.path())?;
        let build = |_: &_| process::run(&mut cargo, Caps::AMPLE, scratch.path());
        let Finished { stdout, stderr, .. } =
            lockfile::preserving(&self.lockfile, scratch.path(), build)??;
        let rustc = wrapper
            .compiler()
            .with_context(|| format!("Cargo built nothing\n\n{stdout}{}", stderr.trim_end()))?;
        Toolchain::find_in(&self.folder, &rustc)
    }

    pub fn build(&self, target_dir: Option<&Path>, plan: &Plan) -> Result<Build> {
        let scratch = scratch_folder()?;
        // Cargo would take the build of one checkout for that of another, so each has a folder.
        let checkout = BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.lockfile);
        let ours = path::absolute(target_dir.unwrap_or(scratch.path()))?.join(OUR_FOLDER);
        let target = ours.join(format!("{:08x}", checkout as u32));
        let store = target.join("units");
        fs::create_dir_all(&store)
            .with_context(|| format!("cannot write into {}", target.display()))?;

        let wrapper = Wrapper::install(scratch.path())?;
        let mut cargo = self.cargo_build(&wrapper, &target)?;
        let finished = lockfile::preserving(&self.lockfile, scratch.path(), |snapshot| {
            wrapper.instruct(plan, &store, Some(snapshot.clone()))?;
            process::run(&mut cargo, plan.caps, scratch.path())
        })?;

        let mut units = wrapper.units(&store)?;
        let ending = finished.and_then(|finished| {
            let artifacts = artifacts::parse(&finished.stdout);
            let seen = artifacts::check_seen(&artifacts, &units);
            units.extend(artifacts::fresh_units(&artifacts, &store)?);
            check(&finished, || without_progress(&finished.stderr))?;
            if artifacts.is_empty() {
                Err(anyhow!("Cargo built nothing\n\n{}", finished.stderr.trim_end()))?;
            }
            Ok(seen?)
        });
        Ok(Build { units, ending, _scratch: scratch })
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
        cargo.args(&self.cargo_arguments);
        cargo.arg("--message-format=json-render-diagnostics").arg("--target-dir").arg(target);
        for (key, path) in [
            ("build-dir", target),
            ("rustc-wrapper", &wrapper.program),
            ("rustc-workspace-wrapper", Path::new("")),
        ] {
            // A JSON string is a TOML string too.
            cargo.arg(format!("--config=build.{key}={}", serde_json::to_string(path)?));
        }
        for name in ["RUSTC_WRAPPER", "RUSTC_WORKSPACE_WRAPPER", "CARGO_BIN_NAME", CRATE_NAME] {
            cargo.env_remove(name);
        }
        cargo.envs(self.rustc.as_ref().map(|rustc| ("RUSTC", rustc)));
        Ok(cargo)
    }
}

/// Cargo runs in the package's folder, but the user names a file from the current one.
fn with_absolute_configs(arguments: &[OsString]) -> Result<Vec<OsString>> {
    let mut words: Vec<OsString> = Vec::new();
    for argument in arguments {
        let joined = argument.to_str().and_then(|word| word.strip_prefix("--config="));
        words.extend(joined.map(|_| "--config".into()));
        let word = joined.map_or(Path::new(argument), Path::new);
        let is_file = words.last().is_some_and(|flag| flag == "--config") && word.is_file();
        words.push(if is_file { path::absolute(word)?.into() } else { word.into() });
    }
    Ok(words)
}

fn without_progress(stderr: &str) -> String {
    let is_progress = |line: &&str| line.contains("   Compiling") || line.contains(" Download");
    stderr
        .split_inclusive('\n')
        .skip_while(|line| !line.contains("error"))
        .filter(|line| !is_progress(line))
        .collect()
}
