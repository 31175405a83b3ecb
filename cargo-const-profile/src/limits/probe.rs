//! One strategy at one size on one toolchain: its verdict, its cost, and its reproducer.

use std::time::Duration;

use anyhow::Context;

use super::report::{Run, Verdict};
use super::strategy::Strategy;
use crate::compile::{Compilation, Compiler, FLAGS, evaluating};
use crate::diagnostic::{Diagnostic, LINT, has_code, mentions};
use crate::failure::Result;
use crate::padding::{Count, Marks, Padded};
use crate::process::{Caps, Ending};
use crate::text::printable;

/// In the first line of each reproducer.
pub const TIMED_ON: &str = "s of CPU time, on";

/// The code of every failure in the const evaluator.
const EVALUATION_FAILED: &str = "E0080";

#[derive(Clone, Copy, Debug)]
pub struct Probe<'a> {
    pub strategy: &'a Strategy,
    pub n: usize,
    pub compiler: Compiler<'a>,
}

/// A probe that has been compiled.
#[derive(Debug)]
pub struct Trial<'a> {
    /// With the edition that suited it.
    pub probe: Probe<'a>,
    pub run: Run,
    pub errors: String,
}

impl<'a> Probe<'a> {
    /// Compiles the probe as it stands, with no padding, so that its cost is its own.
    pub fn try_out(mut self, repeat: u16) -> Result<Trial<'a>> {
        let source = self.source();
        let mut compilation = self.compiler.compile(&source, &[])?;
        if self.judge(&compilation) == Verdict::Unsupported
            && let Some(edition) = self.compiler.toolchain.editions().nth(1)
        {
            let older = Compiler { edition, ..self.compiler };
            let retry = older.compile(&source, &[])?;
            if self.judge(&retry) != Verdict::Unsupported {
                (self.compiler, compilation) = (older, retry);
            }
        }

        let verdict = self.judge(&compilation);
        let mut times = vec![compilation.process.cpu];
        if matches!(verdict, Verdict::Accepted | Verdict::Denied) {
            for _ in 1..repeat {
                times.push(self.compiler.compile(&source, &[])?.process.cpu);
            }
        }
        times.sort();

        let run = Run {
            strategy: self.strategy.name.clone(),
            n: self.n,
            rustc: self.compiler.toolchain.name.clone(),
            verdict,
            result: compilation.value.filter(|_| compilation.process.succeeded()),
            steps: None,
            steps_at_least: None,
            cpu_seconds: times[(times.len() - 1) / 2].as_micros() as f64 / 1e6,
            peak_rss_bytes: compilation.process.peak_rss_bytes,
        };
        Ok(Trial { probe: self, run, errors: compilation.render_errors(&self.strategy.name) })
    }

    fn source(&self) -> String {
        self.strategy.items.clone() + &evaluating(&(self.strategy.expression)(self.n))
    }

    /// The body of each const that does a part of the work.
    pub fn const_bodies(&self) -> Result<Vec<String>> {
        let Self { strategy, n, .. } = *self;
        let Some(parts) = strategy.parts else { return Ok(vec![(strategy.expression)(n)]) };
        let source = strategy.items.clone() + &evaluating(&(parts.count)(n));
        let count = self.compiler.compile(&source, &[])?.value;
        let count = count.context("cannot count the parts of a strategy")?;
        Ok((0..count).map(|index| (parts.body)(n, index)).collect())
    }

    fn judge(&self, compilation: &Compilation) -> Verdict {
        let status = match compilation.process.ending {
            Ending::Exited(status) => status,
            Ending::Timeout => return Verdict::Timeout,
            Ending::OutOfMemory => return Verdict::OutOfMemory,
        };
        let expected = (self.strategy.expected)(self.n);
        match (status.code(), compilation.value) {
            (Some(0), Some(value)) if expected.is_some_and(|count| count != value) => {
                Verdict::Wrong
            }
            (Some(0), Some(_)) => Verdict::Accepted,
            (Some(1), _) => judge_errors(compilation),
            _ => Verdict::Crashed,
        }
    }

    /// Those of one const's body. The caps are wider, to leave room for the padding.
    pub fn steps(&self, expression: &str, marks: Marks) -> Result<Count> {
        let Caps { cpu, memory_bytes } = self.compiler.caps;
        let cpu = 2 * cpu + Duration::from_secs(30);
        let memory_bytes = memory_bytes + (512 << 20);
        let compiler = Compiler { caps: Caps { cpu, memory_bytes }, ..self.compiler };
        Padded { compiler, items: &self.strategy.items, expression }.steps(marks)
    }
}

fn judge_errors(compilation: &Compilation) -> Verdict {
    let failed = || compilation.errors().filter(|error| has_code(error, EVALUATION_FAILED));
    // Before 1.72 the limit is known only by its words, under one code or another.
    let is_limit = |error: &Diagnostic| {
        has_code(error, LINT) || mentions(error, "exceeded interpreter step limit")
    };
    if compilation.errors().any(is_limit) {
        Verdict::Denied
    } else if failed().any(|error| mentions(error, "more memory than available")) {
        Verdict::OutOfMemory
    } else if failed().next().is_some() {
        Verdict::Error
    } else {
        Verdict::Unsupported
    }
}

impl Trial<'_> {
    /// The probe, under a comment that says how to compile it and what to expect.
    pub fn reproducer(&self, file_name: &str) -> String {
        let Self { probe: probe @ Probe { strategy, n, compiler }, run, .. } = self;
        let program = quote(&printable(&compiler.toolchain.program.to_string_lossy()));
        format!(
            "// {}, n = {n}: {} after {:.2} {TIMED_ON} {}.\n\
             //\n\
             // {program} --edition {} {} {file_name}\n\n{}",
            strategy.name,
            run.verdict,
            run.cpu_seconds,
            run.rustc,
            compiler.edition,
            FLAGS.join(" "),
            probe.source(),
        )
    }
}

/// Makes one word of `text` for the platform's shell.
fn quote(text: &str) -> String {
    match shlex::try_quote(text) {
        Ok(quoted) if !cfg!(windows) => quoted.into_owned(),
        _ => format!("\"{text}\""),
    }
}
