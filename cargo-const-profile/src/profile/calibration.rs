//! Neither pass stands on a stable interface, so each must first measure a known program.

use anyhow::Result;

use super::building::Plan;
use super::figures::Const;
use super::file::SourceFile;
use super::passes::Surveyed;
use super::warnings::Scale;
use crate::cache::remember;
use crate::process::{Caps, Stopped};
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

pub fn has_quick_pass(toolchain: &Toolchain) -> Result<bool> {
    passes(toolchain, "quick_pass", Scale::Tiny, |surveyed| {
        let is_right = |one: &Const| one.name == "OUTER" && one.steps.value == BOUND;
        Ok(surveyed.check_timed().is_ok() && surveyed.consts().first().is_some_and(is_right))
    })
}

pub fn has_exact_pass(toolchain: &Toolchain, scale: Scale) -> Result<bool> {
    passes(toolchain, "log", scale, |surveyed| match surveyed.count(None) {
        (_, Err(error)) if error.is::<Stopped>() => Err(error),
        (consts, _) => {
            let steps =
                |one: &Const| Vec::from_iter(one.functions.iter().map(|function| function.steps));
            Ok(consts.iter().filter(|one| one.steps.value > 0).map(steps).eq(STEPS))
        }
    })
}

fn passes(
    toolchain: &Toolchain,
    fact: &str,
    scale: Scale,
    test: impl FnOnce(&Surveyed<'_>) -> Result<bool>,
) -> Result<bool> {
    let passed = remember(toolchain, fact, || {
        let plan = &Plan { caps: Caps::AMPLE, scale, is_stable: toolchain.is_stable(), stop: None };
        let file = SourceFile::from_text("calibration", PROGRAM)?;
        let build = file.build(toolchain, plan)?;
        match build.ending {
            Err(error) if error.is::<Stopped>() => Err(error),
            ending => {
                Ok((ending.is_ok() && test(&Surveyed::new(&build.units, plan))?).then_some(true))
            }
        }
    })?;
    Ok(passed.is_some())
}
