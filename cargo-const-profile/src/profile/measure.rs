//! Runs the build, and the passes that were asked for.

use std::{panic, thread};

use anyhow::ensure;

use super::build::{Build, Package, Plan, SourceFile, Stop};
use super::figures::{Const, Report};
use super::identity::Leaf;
use super::only::{Only, whole_items};
use super::request::{Depth, News, Request, Tell};
use super::sample::forking;
use super::surveyed::Surveyed;
use super::{calibration, exact, restart};
use crate::compile::Compiler;
use crate::failure::{Failure, Result};
use crate::padding;
use crate::process::{self, Caps};
use crate::text::printable;
use crate::toolchain::Toolchain;

#[derive(Debug)]
pub struct Measured {
    pub report: Report,
    /// Why the report is less than was asked for, if it is.
    pub ending: Result<()>,
    pub only: Option<Only>,
    /// Whether the build was stopped at a const with too many steps.
    pub ran_away: bool,
}

enum Subject {
    File(SourceFile),
    Package(Package),
}

pub fn measure(request: &Request<'_>, tell: Tell<'_>) -> anyhow::Result<Measured> {
    let (subject, toolchain) = find_subject(request)?;
    let (is_sampled, is_counted) = (request.depth != Depth::Quick, request.depth == Depth::Exact);
    calibration::check_quick_pass(&toolchain)?;
    if is_counted {
        calibration::check_log(&toolchain)?;
    }
    let library = if is_sampled { calibration::forking_library(&toolchain)? } else { None };
    let library = library.as_deref().map(forking::install).transpose()?;
    let plan = &Plan {
        caps: request.caps,
        is_stable: toolchain.is_stable(),
        preload: library.as_ref().map(|library| library.path.clone()),
        stop: stop(request, &toolchain)?,
    };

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
    let Build { units, ending, _scratch } = build?;
    let mut surveyed = Surveyed::new(&units, plan, tell);
    let only = request.only.map(|pattern| Only::new(pattern, &surveyed.consts()));
    let is_runaway = |one: &Const| {
        plan.stop
            .as_ref()
            .is_some_and(|stop| stop.is_reached(Some(&one.id.leaf()), one.steps.value))
    };
    let ran_away = ending.is_err() && surveyed.consts().iter().any(is_runaway);
    let known_lint_step = *lint_step.as_ref().unwrap_or(&None);

    let mut ending = ending.and(lint_step.map(drop));
    if let Err(Failure::OutOfMemory(moment)) = &mut ending {
        *moment = exact::explain_memory(&units, plan);
    }
    if is_sampled && !ran_away && !matches!(ending, Err(Failure::Interrupted)) {
        ending = ending.and(sample_by_restarts(&mut surveyed, &toolchain, only.as_ref()));
    }
    let mut report = Report {
        rustc: toolchain.name,
        target: surveyed.target().unwrap_or(toolchain.host),
        lint_step: known_lint_step,
        consts: surveyed.consts(),
        compiles: surveyed.compiles(),
        is_sampled,
        is_counted,
        is_complete: false,
        is_partial: only.is_some(),
    };
    // A compile that passed a cap would get less far with its whole log than the quick pass did.
    if is_counted && !ran_away && matches!(ending, Ok(()) | Err(Failure::Rejected(_))) {
        tell(News::Surveyed(&report));
        ending = ending.and(exact::count(&surveyed, &mut report.consts, only.as_ref()));
    } else {
        ending = ending.and_then(|()| surveyed.check_timed());
    }
    report.is_complete = ending.is_ok();

    if let Some(only) = &only {
        report.consts =
            whole_items(&report.consts, |id| only.matches(id)).into_iter().cloned().collect();
        ensure!(
            !report.consts.is_empty() || !report.is_complete,
            "no const has `{}` in its name; `--quick --json` lists them all",
            printable(&only.pattern)
        );
    }
    Ok(Measured { report, ending, only, ran_away })
}

fn find_subject(request: &Request) -> anyhow::Result<(Subject, Toolchain)> {
    let Request { file, manifest, rustc, cargo_arguments, .. } = *request;
    // First, so that Ctrl-C still ends a wait for standard input.
    let file = file.map(SourceFile::open).transpose()?;
    process::catch_interrupts()?;
    let Some(file) = file else {
        let (package, toolchain) = Package::find(manifest, rustc, cargo_arguments)?;
        return Ok((Subject::Package(package), toolchain));
    };
    ensure!(
        cargo_arguments.iter().all(|word| word == "--quiet"),
        "a FILE.rs is built without Cargo, so it takes none of Cargo's flags"
    );
    Ok((Subject::File(file), rustc.map_or_else(Toolchain::ambient, Toolchain::find)?))
}

/// A const that is over both `--max-steps` and the lint's limit may never end.
fn stop(request: &Request, toolchain: &Toolchain) -> Result<Option<Stop>> {
    // While it runs, a const shows only the last part of its path.
    let has_path = request.only.is_some_and(|pattern| pattern.contains("::"));
    let Some(most) = request.max_steps.filter(|_| !has_path) else { return Ok(None) };
    Ok(find_lint(toolchain)?.map(|lint_step| Stop {
        steps: most.saturating_add(1).max(lint_step),
        // The consts that --only leaves out may be over any limit.
        leaf: request.only.map(Leaf::of),
    }))
}

fn find_lint(toolchain: &Toolchain) -> Result<Option<u64>> {
    padding::find_lint(Compiler::new(toolchain, Caps::AMPLE))
}

fn sample_by_restarts(
    build: &mut Surveyed,
    toolchain: &Toolchain,
    only: Option<&Only>,
) -> Result<()> {
    let moments = restart::moments(build, only);
    if moments.is_empty() {
        return Ok(());
    } else if calibration::can_restart(toolchain)? {
        (build.tell)(News::Restarting);
        return restart::sample(build, &moments);
    }
    (build.tell)(News::Note(format!(
        "there are no lines, as {} gives no call stack here when it is interrupted",
        toolchain.name
    )));
    Ok(())
}
