//! Neither pass stands on a stable interface, so each must first measure a known program.

use anyhow::anyhow;

use super::build::{Plan, SourceFile};
use super::exact::{self, Surveyed};
use super::figures::Const;
use super::quick::Scale;
use super::request::{Depth, News, Tell};
use crate::cache::remember;
use crate::failure::Result;
use crate::process::Caps;
use crate::toolchain::Toolchain;

/// Has a loop, calls, and a const that is evaluated in the middle of another.
const PROGRAM: &str = "
    pub struct Inner<const N: u32>;
    impl<const N: u32> Inner<N> { const TURNS: u32 = turns(N); }
    const fn turns(n: u32) -> u32 { let mut turn = 0; while turn < n { turn += 1; } turn }
    const fn both<const N: u32>() -> u32 { turns(20) + Inner::<N>::TURNS }
    pub const OUTER: u32 = both::<10>() + turns(50);
";

/// What the quick pass can say of the 73 steps of `OUTER`.
const BOUND: u64 = 64;

/// The own steps of each function in the two consts.
const STEPS: [&[u64]; 2] = [&[70, 2, 1], &[10, 1]];

/// The scale that a compiler has, and the depth that it allows in place of the `wanted` one.
pub fn possible(
    toolchain: &Toolchain,
    wanted: Depth,
    lint_step: Option<u64>,
    tell: Tell,
) -> Result<(Scale, Depth)> {
    let usual = Scale::Usual { lint_step: lint_step.unwrap_or(0) };
    let scale = if has_quick_pass(toolchain)? { Scale::Tiny } else { usual };
    let has_log =
        (scale, wanted) == (Scale::Tiny, Depth::Quick) || has_exact_pass(toolchain, scale)?;
    let rustc = &toolchain.name;
    let no_log = format!(
        "cannot read the log of {rustc}, which does not show the steps of a known loop; give \
         --rustc another compiler, or use `limits --file`, which needs no log"
    );
    let (depth, note) = match (scale, has_log) {
        (Scale::Tiny, true) => return Ok((scale, wanted)),
        (Scale::Tiny, false) => (Depth::Quick, no_log),
        (_, true) => {
            (Depth::Exact, format!("{rustc} cannot do the quick pass, so this is the exact one"))
        }
        (_, false) => return Err(anyhow!(no_log).into()),
    };
    tell(News::Note(note));
    Ok((scale, depth))
}

fn has_quick_pass(toolchain: &Toolchain) -> Result<bool> {
    passes(toolchain, "quick_pass", Scale::Tiny, |surveyed| {
        let is_right = |one: &Const| one.id.name == "OUTER" && one.steps.value == BOUND;
        Ok(surveyed.check_timed().is_ok() && surveyed.consts().first().is_some_and(is_right))
    })
}

fn has_exact_pass(toolchain: &Toolchain, scale: Scale) -> Result<bool> {
    passes(toolchain, "log", scale, |surveyed| {
        let mut consts = Vec::new();
        exact::count(surveyed, &mut consts, None)?;
        let steps = |one: &Const| Vec::from_iter(one.functions.iter().map(|one| one.steps));
        Ok(consts.iter().filter(|one| one.steps.value > 0).map(steps).eq(STEPS))
    })
}

fn passes(
    toolchain: &Toolchain,
    fact: &str,
    scale: Scale,
    test: impl FnOnce(&Surveyed<'_>) -> Result<bool>,
) -> Result<bool> {
    let passed = remember(toolchain, fact, || {
        let (is_stable, wants_lines) = (toolchain.is_stable(), scale == Scale::Tiny);
        let plan = &Plan { caps: Caps::AMPLE, scale, is_stable, wants_lines, stop: None };
        let file = SourceFile::from_text("calibration", PROGRAM)?;
        let build = file.build(toolchain, plan)?;
        match build.ending.and_then(|()| test(&Surveyed::new(&build.units, plan, &|_| {}))) {
            Err(failure) if failure.ends_all() => Err(failure),
            has_passed => Ok(has_passed.ok().filter(|&has_passed| has_passed)),
        }
    })?;
    Ok(passed.is_some())
}
