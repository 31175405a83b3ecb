//! No method stands on a stable interface, so each must first measure a known program.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use anyhow::anyhow;

use super::build::{Plan, SourceFile};
use super::figures::Const;
use super::sample::forking;
use super::surveyed::Surveyed;
use super::{exact, restart};
use crate::cache::remember;
use crate::failure::{Failure, Result};
use crate::process::Caps;
use crate::toolchain::Toolchain;

/// Has a loop, calls, and a const that is evaluated in the middle of another.
const BRIEF: &str = "
    pub struct Inner<const N: u32>;
    impl<const N: u32> Inner<N> { const TURNS: u32 = turns(N); }
    const fn turns(n: u32) -> u32 { let mut turn = 0; while turn < n { turn += 1; } turn }
    const fn both<const N: u32>() -> u32 { turns(20) + Inner::<N>::TURNS }
    pub const OUTER: u32 = both::<10>() + turns(50);";

/// What the quick pass can say of the 73 steps of `OUTER`.
const BOUND: u64 = 64;

/// The own steps of each function in the two consts.
const STEPS: [&[u64]; 2] = [&[70, 2, 1], &[10, 1]];

/// Spends some tenths of a second on its second line.
const LONG: &str = "pub const OUTER: () = spin(300_000);
    const fn spin(mut n: u32) { while n > 0 { n -= 1 } }";

pub fn check_quick_pass(toolchain: &Toolchain) -> Result<()> {
    let is_right = |one: &Const| one.id.name == "OUTER" && one.steps.value == BOUND;
    let test = |it: &mut Surveyed| {
        Ok(it.check_timed().is_ok() && it.consts().first().is_some_and(is_right))
    };
    let passed = remember(toolchain, "quick_pass", || passes(toolchain, BRIEF, None, test))?;
    Ok(passed.ok_or_else(|| refusal(toolchain, "timings"))?)
}

pub fn check_log(toolchain: &Toolchain) -> Result<()> {
    let test = |surveyed: &mut Surveyed| {
        let mut consts = Vec::new();
        exact::count(surveyed, &mut consts, None)?;
        let steps = |one: &Const| Vec::from_iter(one.functions.iter().map(|one| one.steps));
        Ok(consts.iter().filter(|one| one.steps.value > 0).map(steps).eq(STEPS))
    };
    let passed = remember(toolchain, "log", || passes(toolchain, BRIEF, None, test))?;
    Ok(passed.ok_or_else(|| refusal(toolchain, "log"))?)
}

fn refusal(toolchain: &Toolchain, source: &str) -> anyhow::Error {
    anyhow!(
        "cannot read the {source} of {} for a known program; give --rustc another compiler, or use \
         `limits --file`, which needs no {source}",
        toolchain.name
    )
}

/// The library of the forking sampler, if that works.
pub fn forking_library(toolchain: &Toolchain) -> Result<Option<Vec<u8>>> {
    let version = BuildHasherDefault::<DefaultHasher>::new().hash_one(forking::SOURCE);
    remember(toolchain, &format!("forking-{version:x}"), || {
        let Some(library) = forking::library(toolchain)? else { return Ok(None) };
        let installed = forking::install(&library)?;
        let passed = passes(toolchain, LONG, Some(&installed.path), |it| Ok(has_samples(it)))?;
        Ok(passed.map(|()| library))
    })
}

pub fn can_restart(toolchain: &Toolchain) -> Result<bool> {
    let test = |surveyed: &mut Surveyed| {
        let moments = Vec::from_iter(restart::moments(surveyed, None).into_iter().step_by(3));
        restart::sample(surveyed, &moments).map(|()| has_samples(surveyed))
    };
    Ok(remember(toolchain, "restart", || passes(toolchain, LONG, None, test))?.is_some())
}

fn has_samples(surveyed: &Surveyed) -> bool {
    let consts = surveyed.consts();
    let mut samples = consts.iter().flat_map(|one| &one.samples);
    samples.any(|sample| sample.frames.iter().map(|frame| frame.place.line).eq([1, 2]))
}

fn passes(
    toolchain: &Toolchain,
    program: &str,
    preload: Option<&Path>,
    test: impl FnOnce(&mut Surveyed) -> Result<bool>,
) -> Result<Option<()>> {
    let (is_stable, preload) = (toolchain.is_stable(), preload.map(Path::to_owned));
    let plan = &Plan { caps: Caps::AMPLE, is_stable, preload, stop: None };
    let file = SourceFile::from_text("calibration", program)?;
    let build = file.build(toolchain, plan)?;
    match build.ending.and_then(|()| test(&mut Surveyed::new(&build.units, plan, &|_| {}))) {
        Err(Failure::Interrupted) => Err(Failure::Interrupted),
        has_passed => Ok(has_passed.unwrap_or(false).then_some(())),
    }
}
