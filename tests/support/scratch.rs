//! Real crates in a temporary folder, built by Cargo as a user's would be.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Scratch {
    folder: TempDir,
    target: PathBuf,
    name: String,
}

/// A line for `[dependencies]` that takes this checkout.
pub fn dependency(extra: &str) -> String {
    format!("const-nqueens = {{ path = {ROOT:?}{extra} }}")
}

impl Scratch {
    /// A package with no source yet. `manifest` goes on from its `[dependencies]` line.
    pub fn new(name: &str, manifest: &str) -> Self {
        let folder = tempfile::Builder::new().prefix("nqueens scratch ").tempdir().unwrap();
        let target = folder.path().join("target");
        let scratch = Self { folder, target, name: name.into() };
        scratch.write("Cargo.toml", format!("{}{manifest}\n[workspace]\n", package(name)));
        // With the workspace's versions, the build needs no network.
        scratch.write("Cargo.lock", fs::read(Path::new(ROOT).join("Cargo.lock")).unwrap());
        scratch
    }

    /// Builds in a lasting folder, to share the dependencies with other scratch crates. Two
    /// that run at once need different names, or Cargo takes one's build for the other's.
    pub fn sharing_builds(self) -> Self {
        Self { target: Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch"), ..self }
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// A Cargo command with default profiles and flags.
    pub fn cargo(&self, arguments: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["--offline", "--quiet", "--color=never"]).args(arguments.split(' '));
        cargo.current_dir(&self.folder).env("CARGO_TARGET_DIR", &self.target);
        for variable in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "CARGO_INCREMENTAL", "CI"] {
            cargo.env_remove(variable);
        }
        cargo
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    pub fn binary(&self, profile: &str) -> PathBuf {
        self.target().join(profile).join(format!("{}{}", self.name, env::consts::EXE_SUFFIX))
    }
}

/// The start of a manifest, up to its dependencies.
pub fn package(name: &str) -> String {
    format!("[package]\nname = {name:?}\nversion = \"0.0.0\"\nedition = \"2024\"\n[dependencies]\n")
}

/// Runs a command that must succeed without a warning, and gives what it printed.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !stderr.contains("warning"), "{command:?}\n{stderr}");
    String::from_utf8(output.stdout).unwrap()
}
