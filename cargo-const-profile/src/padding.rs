//! Counts steps on stable Rust, from the places where rustc complains.
//!
//! rustc never says how many steps a const took. But at one fixed step it fires its lint, and at
//! a later one it warns, and both times it points at the line that it is on. So we pad the const
//! with a *ring*: a loop whose every line costs one step.
//!
//! ```text
//! const PADDED: () = {
//!     probe(11);          // an unknown number of steps
//!     while turn < 1414 {
//!         tick
//!         tick            <- "constant evaluation is taking a long time"
//!         ...
//!     }
//! };
//! ```
//!
//! The line gives the unknown number modulo the ring's length. A second ring, one line longer,
//! gives another remainder, and the two together give the number. With nothing before the rings,
//! the same sum gives the step at which rustc complains.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::compile::Compiler;
use crate::diagnostic::{LINT, has_code};
use crate::failure::Result;
use crate::{cache, parallel};

/// The cheapest step that we know, a quarter the time of an empty call: rustc charges for the
/// branch that could turn the loop, though it never does.
const TICK: &str = "loop { match padding_again { true => continue, false => break } }";

/// How far to look for a complaint. The short way first, as a warning does not end the run.
const HORIZONS: [u64; 2] = [5_000_000, 40_000_000];

/// The steps at which a toolchain complains.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Marks {
    pub lint: u64,
    pub warning: Option<u64>,
}

/// What padding can say of a const's steps. Of several consts, the greatest speaks for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Count {
    Exact(u64),
    /// The const reached the lint before the padding.
    AtLeast(u64),
    Unknown,
}

/// Finds the step at which a const is denied.
pub fn find_lint(compiler: Compiler<'_>) -> Result<Option<u64>> {
    cache::remember(compiler.toolchain, "lint_step", || find_mark(compiler, "deny"))
}

/// Finds the first step at which rustc speaks up in spite of an `allow`.
pub fn find_warning(compiler: Compiler<'_>) -> Result<Option<u64>> {
    find_mark(compiler, "allow")
}

fn find_mark(compiler: Compiler<'_>, level: &str) -> Result<Option<u64>> {
    let bare = Padded { compiler, items: "", expression: "()" };
    for horizon in HORIZONS {
        let rings = Ring::pair(horizon);
        let hits = parallel::map(&rings, |&ring| bare.run(level, [ring]));
        if let [[first], [second]] = hits.into_iter().collect::<Result<Vec<_>>>()?[..]
            && let Some(step) = position(rings, [first, second])
        {
            return Ok((step <= horizon).then_some(step));
        }
    }
    Ok(None)
}

/// An expression whose steps are wanted, and the items that it needs.
#[derive(Clone, Copy, Debug)]
pub struct Padded<'a> {
    pub compiler: Compiler<'a>,
    pub items: &'a str,
    pub expression: &'a str,
}

impl Padded<'_> {
    pub fn steps(&self, marks: Marks) -> Result<Count> {
        let rings @ [first, second] = Ring::pair(marks.lint);
        let hits = match marks.warning {
            // The lint falls in one ring and the warning in the other, so one evaluation will do.
            Some(warning) if warning >= marks.lint + first.steps() => {
                let to_warning = warning - first.steps();
                let [at_lint, at_warning] =
                    self.run("warn", [first, second.lasting(to_warning)])?;
                [at_lint, at_warning.earlier_by(to_warning - marks.lint, second)]
            }
            _ => [self.run("deny", [first])?[0], self.run("deny", [second])?[0]],
        };
        if hits[0] == Hit::Before {
            return Ok(Count::AtLeast(marks.lint));
        }
        let steps = position(rings, hits).and_then(|padding| marks.lint.checked_sub(padding));
        Ok(steps.map_or(Count::Unknown, Count::Exact))
    }

    /// Evaluates the expression and then each ring, with the lint set to `level`.
    fn run<const N: usize>(&self, level: &str, rings: [Ring; N]) -> Result<[Hit; N]> {
        let Self { items, expression, .. } = self;
        let mut source = format!(
            "{items}\n#[{level}({LINT})]\nconst CONST_PROFILE_PADDED: () = {{\n\
             let _ = {expression};\nlet padding_again = false;\n"
        );
        let lines = rings.map(|ring| ring.append_to(&mut source));
        source.push_str("};\n");

        // The user's `#![deny(warnings)]` must not end the run at the first mark.
        let flags: &[&str] = if level == "warn" { &["--cap-lints=warn"] } else { &[] };
        let compilation = self.compiler.compile(&source, flags)?;
        let diagnostics = || compilation.diagnostics.iter();

        let mut lints = diagnostics().filter(|diagnostic| has_code(diagnostic, LINT));
        if lints.any(|lint| compilation.line_of(lint).is_none_or(|line| line < lines[0].start)) {
            return Ok([Hit::Before; N]);
        }
        Ok(lines.map(|lines| {
            let mut marked = diagnostics().filter_map(|diagnostic| compilation.line_of(diagnostic));
            match marked.find(|line| lines.contains(line)) {
                // The loop's own step completes a turn, and may be shown at either end of the loop.
                Some(line) if line + 1 == lines.end => Hit::At(0),
                Some(line) => Hit::At((line - lines.start) as u64),
                None => Hit::Missed,
            }
        }))
    }
}

/// Where rustc complained, as seen from a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hit {
    Before,
    /// So many steps into a turn.
    At(u64),
    Missed,
}

impl Hit {
    fn earlier_by(self, steps: u64, ring: Ring) -> Self {
        let Self::At(offset) = self else { return self };
        Self::At((offset + ring.length - steps % ring.length) % ring.length)
    }
}

#[derive(Clone, Copy, Debug)]
struct Ring {
    /// The steps in one turn.
    length: u64,
    turns: u64,
}

impl Ring {
    /// Two rings that can tell any two of the first `steps` steps apart.
    fn pair(steps: u64) -> [Self; 2] {
        let length = steps.isqrt() + 1;
        [length, length + 1].map(|length| Self { length, turns: 0 }.lasting(steps))
    }

    fn lasting(self, steps: u64) -> Self {
        Self { turns: steps.div_ceil(self.length), ..self }
    }

    fn steps(self) -> u64 {
        self.length * self.turns
    }

    /// Returns the numbers of the lines that it wrote.
    fn append_to(self, source: &mut String) -> Range<usize> {
        let start = source.lines().count() + 1;
        let ticks = format!("{TICK}\n").repeat(self.length as usize - 1);
        let head = format!("let mut padding_turn = 0; while padding_turn < {} {{", self.turns);
        source.push_str(&format!("{head}\n{ticks}padding_turn += 1; }}\n"));
        start..start + self.length as usize + 1
    }
}

/// The first step, counted from 1, that is as far into a turn of each ring as `hits` says.
fn position([first, second]: [Ring; 2], hits: [Hit; 2]) -> Option<u64> {
    let [Hit::At(in_first), Hit::At(in_second)] = hits else { return None };
    let mut candidates = (0..=second.length).map(|turn| turn * first.length + in_first);
    candidates.find(|&step| step > 0 && step % second.length == in_second)
}
