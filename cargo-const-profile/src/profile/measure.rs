//! Runs the build and as many passes as were asked for, and are possible.

use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::{anyhow, ensure};
use indicatif::HumanCount;

use super::build::{Build, Package, Plan, SourceFile, Stop};
use super::calibration;
use super::exact::{self, Surveyed, sample};
use super::figures::{Const, Report};
use super::identity::Leaf;
use super::only::Only;
use super::quick::{self, Scale};
use super::request::{Depth, News, Request, Tell};
use crate::compile::Compiler;
use crate::failure::{Failure, Result};
use crate::padding;
use crate::process::{self, Caps};
use crate::text::printable;
use crate::toolchain::Toolchain;

const BRIEF_SAMPLE: u64 = 50_000;

/// In a brief run, the time for the second and third const. A slow build adds a third of its own.
const BRIEF_PATIENCE: Duration = Duration::from_secs(15);

/// A brief run takes a const for endless here, at 67 times rustc's limit.
const ENDLESS_STEPS: u64 = 1 << 27;

#[derive(Debug)]
pub struct Measured {
    pub report: Report,
    /// Why the report is less than was asked for, if it is.
    pub ending: Result<()>,
    pub only: Option<Only>,
    /// Whether the build was stopped at a const with too many steps.
    pub ran_away: bool,
    /// By the quick pass, no const of the report takes more steps.
    pub steps_at_most: u64,
}

enum Subject<'a> {
    File(SourceFile),
    Package(Package<'a>),
}

pub fn measure(request: &Request<'_>, tell: Tell<'_>) -> anyhow::Result<Measured> {
    let (subject, toolchain) = find_subject(request)?;
    let (plan, depth) = &plan(request, &toolchain, tell)?;

    let start = Instant::now();
    let (lint_step, build) = thread::scope(|scope| {
        let lint_step = scope.spawn(|| find_lint(&toolchain));
        let build = match &subject {
            Subject::File(file) => file.build(&toolchain, plan),
            Subject::Package(package) => {
                package.build(request.target_dir, plan).map_err(Into::into)
            }
        };
        (lint_step.join().unwrap_or_else(|panic| panic::resume_unwind(panic)), build)
    });
    let until = Instant::now() + start.elapsed() / 3 + BRIEF_PATIENCE;
    let Build { units, ending, _scratch } = build?;
    let surveyed = Surveyed::new(&units, plan, tell);
    let mut report = Report {
        rustc: toolchain.name,
        lint_step: *lint_step.as_ref().unwrap_or(&None),
        consts: surveyed.consts(),
        cpu: surveyed.cpu(),
        is_counted: *depth == Depth::Exact,
        is_complete: false,
    };

    let has_quick_pass = plan.scale == Scale::Tiny;
    let known = if has_quick_pass { &report.consts[..] } else { &[] };
    let only = request.only.map(|pattern| Only::new(pattern, known));
    let runaway = find_runaway(&report, plan).filter(|_| ending.is_err());
    let ran_away = runaway.is_some();
    let mut ending = runaway.map_or(ending.and(lint_step.map(drop)), Err);
    if let Err(Failure::OutOfMemory(moment)) = &mut ending {
        *moment = exact::explain_memory(&units, plan);
    }

    // A compile that passed a cap would get less far with its whole log than the quick pass did.
    let may_go_on = !ending.as_ref().is_err_and(Failure::ends_all);
    let is_worth_counting = matches!(ending, Ok(()) | Err(Failure::Rejected(_)))
        || (may_go_on && !has_quick_pass && !ran_away);
    if !report.is_counted {
        ending = ending.and_then(|()| surveyed.check_timed());
    } else if is_worth_counting {
        tell(News::Surveyed(&report));
        ending = ending.and(exact::count(&surveyed, &mut report.consts, only.as_ref()));
    }
    report.is_complete = ending.is_ok();

    let most_of_any = surveyed.steps_at_most();
    let steps_at_most =
        only.as_ref().map_or(Ok(most_of_any), |only| narrow(&mut report, only, most_of_any))?;
    ending = ending.and(match *depth {
        Depth::Brief if may_go_on => sample(&surveyed, &mut report, BRIEF_SAMPLE, Some(until)),
        Depth::Sample(steps) if may_go_on => sample(&surveyed, &mut report, steps, None),
        Depth::Quick if request.depth != Depth::Quick => Err(anyhow!(
            "this was only the quick pass; give --quick, with no baseline, to ask for no more"
        )
        .into()),
        _ => Ok(()),
    });
    Ok(Measured { report, ending, only, ran_away, steps_at_most })
}

fn find_subject<'a>(request: &Request<'a>) -> anyhow::Result<(Subject<'a>, Toolchain)> {
    let Request { file, manifest, rustc, cargo_arguments, .. } = *request;
    // First, so that Ctrl-C still ends a wait for standard input.
    let file = file.map(SourceFile::open).transpose()?;
    process::catch_interrupts()?;
    let Some(file) = file else {
        let (package, toolchain) = Package::find(manifest, rustc, cargo_arguments)?;
        return Ok((Subject::Package(package), toolchain));
    };
    ensure!(
        cargo_arguments.is_empty(),
        "a FILE.rs is built without Cargo, so it takes none of Cargo's flags"
    );
    Ok((Subject::File(file), rustc.map_or_else(Toolchain::ambient, Toolchain::find)?))
}

/// How to build, and the depth that the compiler allows.
fn plan(request: &Request, toolchain: &Toolchain, tell: Tell) -> anyhow::Result<(Plan, Depth)> {
    let lint_step = request.max_steps.map(|_| find_lint(toolchain)).transpose()?.flatten();
    let gate = request.max_steps.zip(lint_step).map(|(most, lint_step)| Stop {
        steps: most.saturating_add(1).max(lint_step),
        // The consts that --only leaves out may be over any limit.
        leaf: request.only.map(Leaf::of),
    });
    let endless = Stop { steps: ENDLESS_STEPS, leaf: None };
    let stop = gate.or(Some(endless).filter(|_| request.depth == Depth::Brief));

    let (scale, depth) = calibration::possible(toolchain, request.depth, lint_step, tell)?;
    let (caps, is_stable) = (request.caps, toolchain.is_stable());
    let wants_lines = scale == Scale::Tiny && depth != Depth::Quick;
    Ok((Plan { caps, scale, is_stable, wants_lines, stop }, depth))
}

fn find_lint(toolchain: &Toolchain) -> Result<Option<u64>> {
    padding::find_lint(Compiler::new(toolchain, Caps::AMPLE))
}

/// Says which const the wrapper stopped the build at, if it did.
fn find_runaway(report: &Report, plan: &Plan) -> Option<Failure> {
    let stop = plan.stop.as_ref()?;
    let is_stop = |one: &&Const| stop.is_reached(Some(&one.id.leaf()), one.steps.value);
    let one = report.consts.iter().find(is_stop)?;
    let (name, steps) = (printable(&one.id.name), HumanCount(one.steps.value));
    Some(anyhow!("{name} was stopped at step {steps}, as it may never end; --sample waits").into())
}

/// Keeps the consts that match, and returns the most steps that one of them can take.
fn narrow(report: &mut Report, only: &Only, most_of_any: u64) -> anyhow::Result<u64> {
    report.consts.retain(|one| only.matches(&one.id));
    ensure!(
        !report.consts.is_empty() || !report.is_complete,
        "no const has `{}` in its name; `--quick --json` lists them all",
        printable(&only.pattern)
    );
    let at_most = |one: &Const| match one.steps.value {
        0 => most_of_any,
        bound => quick::steps_at_most(bound),
    };
    Ok(report.consts.iter().map(at_most).max().unwrap_or(most_of_any))
}
