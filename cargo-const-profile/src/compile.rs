//! Compiles one file of generated source, and reads what rustc made of it.

use std::fs;
use std::process::Command;

use crate::diagnostic::{self, Diagnostic};
use crate::failure::Result;
use crate::files::{self, scratch_folder};
use crate::process::{self, Caps, Finished};
use crate::toolchain::Toolchain;

/// An object file needs no linker, and holds the value of a static for us to read.
pub const FLAGS: [&str; 3] = ["--crate-type=lib", "--emit=obj", "-Adead-code"];

/// Stands before the value in the object file.
const TAG: u64 = u64::from_le_bytes(*b"probe(n)");

/// The items that evaluate a `u64` in a const, and put it where [`Compilation::value`] finds it.
pub fn evaluating(expression: &str) -> String {
    format!(
        "
/// The const under test.
pub const CONST_PROFILE_ANSWER: u64 = {expression};

/// Carries the answer into the object file.
pub static CONST_PROFILE_RECORD: [u64; 2] = [{TAG:#x}, CONST_PROFILE_ANSWER];
"
    )
}

/// A toolchain, and how to run it.
#[derive(Clone, Copy, Debug)]
pub struct Compiler<'a> {
    pub toolchain: &'a Toolchain,
    pub edition: &'static str,
    pub caps: Caps,
}

impl<'a> Compiler<'a> {
    pub fn new(toolchain: &'a Toolchain, caps: Caps) -> Self {
        Self { toolchain, edition: toolchain.editions().next().unwrap_or("2018"), caps }
    }

    pub fn compile(&self, source: &str, more_flags: &[&str]) -> Result<Compilation> {
        let scratch = scratch_folder()?;
        let (input, object) = (scratch.path().join("probe.rs"), scratch.path().join("probe.o"));
        files::write(&input, source)?;

        let mut rustc = Command::new(&self.toolchain.program);
        rustc.args(["--edition", self.edition, "--error-format=json"]).args(FLAGS).args(more_flags);
        rustc.arg("-o").arg(&object).arg(&input);
        // A crashing nightly would leave its report in the user's folder.
        rustc.env_remove("RUSTC_LOG").env("RUSTC_ICE", "0");
        let process =
            process::run(&mut rustc, self.caps, scratch.path())?.capped_as_a_whole(self.caps);

        Ok(Compilation {
            diagnostics: process
                .stderr
                .lines()
                .map(str::as_bytes)
                .filter_map(diagnostic::parse)
                .collect(),
            value: fs::read(object).ok().and_then(|object| tagged_value(&object)),
            path: input.display().to_string(),
            process,
        })
    }
}

fn tagged_value(object: &[u8]) -> Option<u64> {
    let start = memchr::memmem::rfind(object, &TAG.to_ne_bytes())? + size_of_val(&TAG);
    object[start..].first_chunk().copied().map(u64::from_ne_bytes)
}

#[derive(Debug)]
pub struct Compilation {
    pub process: Finished,
    pub diagnostics: Vec<Diagnostic>,
    /// What the expression given to [`evaluating`] came to.
    pub value: Option<u64>,
    /// The source file, as the diagnostics name it.
    path: String,
}

impl Compilation {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|one| diagnostic::is_error(one))
    }

    /// The line of the source, counted from 1, that a diagnostic points at.
    pub fn line_of(&self, diagnostic: &Diagnostic) -> Option<usize> {
        let primary = diagnostic.spans.iter().find(|span| span.is_primary)?;
        (primary.file_name == self.path).then_some(primary.line_start)
    }

    /// The errors in rustc's words, with `name` in place of the scratch file's.
    pub fn render_errors(&self, name: &str) -> String {
        diagnostic::render_errors(&self.process.stderr).replace(&self.path, name)
    }
}
