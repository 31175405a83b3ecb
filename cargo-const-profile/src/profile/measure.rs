//! Runs the build and as many passes as were asked for, and are possible.

use std::{panic, thread};

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::arguments::Arguments;
use super::building::{Build, Plan, Rejected, Stop};
use super::figures::Const;
use super::file::SourceFile;
use super::name::leaf;
use super::only::Only;
use super::package::Package;
use super::passes::Surveyed;
use super::report::Report;
use super::warnings::{self, Scale};
use super::{calibration, summary};
use crate::compile::Compiler;
use crate::padding;
use crate::process::{self, Caps, Stopped};
use crate::text::{complain, printable, spinner};
use crate::toolchain::Toolchain;

#[derive(Debug)]
pub struct Measured<'a> {
    pub report: Report,
    /// Why the report is less than was asked for, if it is.
    pub ending: Result<()>,
    pub only: Option<Only<'a>>,
    /// Whether the build was stopped at a const over both `--max-steps` and the lint's limit.
    pub ran_away: bool,
    /// By the quick pass, no const of the report takes more steps.
    pub steps_at_most: u64,
}

enum Subject<'a> {
    File(SourceFile),
    Package(Package<'a>),
}

pub fn measure(arguments: &Arguments) -> Result<Measured<'_>> {
    let (subject, toolchain) = find_subject(arguments)?;
    let plan = &plan(arguments, &toolchain)?;
    let has_quick_pass = plan.scale == Scale::Tiny;
    let wants_log = !(arguments.quick && has_quick_pass);
    let lacks_log = wants_log && !calibration::has_exact_pass(&toolchain, plan.scale)?;
    if lacks_log && !has_quick_pass {
        return Err(unknown_log(&toolchain.name, "`nqueens limits --file`, which needs no log"));
    }
    let is_quick = !wants_log || lacks_log;

    let (Build { units, mut ending, _scratch }, lint_step) =
        build(arguments, &subject, &toolchain, plan)?;
    let surveyed = Surveyed::new(&units, plan);
    let consts = surveyed.consts();
    let known = if has_quick_pass { &consts[..] } else { &[] };
    let only = arguments.only.as_deref().map(|pattern| Only::new(pattern, known));
    let is_stop = |one: &Const| {
        plan.stop
            .as_ref()
            .is_some_and(|stop| stop.is_reached(Some(leaf(&one.name)), one.steps.value))
    };
    let ran_away = ending.is_err() && consts.iter().any(is_stop);
    let mut report = Report {
        rustc: toolchain.name,
        lint_step,
        consts,
        is_quick: true,
        is_complete: ending.is_ok(),
    };

    // A compile that passed a cap would get less far with its log than the quick pass did.
    let is_worth_counting = ending
        .as_ref()
        .err()
        .is_none_or(|error| error.is::<Rejected>() || !(has_quick_pass || error.is::<Stopped>()));
    if is_quick {
        ending = ending.and_then(|()| surveyed.check_timed());
    } else if is_worth_counting && !ran_away {
        if has_quick_pass && summary::has_rows(&report) {
            complain(format_args!("The quick pass:\n\n{}\n", summary::render(&report)));
        }
        let (consts, counted) = surveyed.count(only);
        (report.consts, ending) = (consts, ending.and(counted));
    }
    (report.is_quick, report.is_complete) = (is_quick, ending.is_ok());

    let mut steps_at_most = surveyed.steps_at_most();
    if let Some(only) = only {
        report.consts.retain(|one| only.matches(one));
        let at_most = |one: &Const| match one.steps.value {
            0 => steps_at_most,
            bound => warnings::steps_at_most(bound),
        };
        match report.consts.iter().map(at_most).max() {
            Some(most) => steps_at_most = most,
            None if report.is_complete => bail!(
                "no const has `{}` in its name; `nqueens profile --quick --json` lists them all",
                printable(only.pattern)
            ),
            None => {}
        }
    }
    if lacks_log {
        let error = unknown_log(&report.rustc, "--quick, with no baseline, to ask for no more")
            .context("this was only the quick pass");
        match ending {
            Ok(()) => ending = Err(error),
            Err(_) => complain(format_args!("note: {error:#}")),
        }
    }
    Ok(Measured { report, ending, only, ran_away, steps_at_most })
}

fn unknown_log(rustc: &str, way_out: &str) -> Error {
    anyhow!(
        "cannot read the log of {rustc}, which does not show the steps of a known loop; give \
         --rustc another compiler, or use {way_out}"
    )
}

fn find_subject(arguments: &Arguments) -> Result<(Subject<'_>, Toolchain)> {
    let Arguments { file, manifest_path, rustc, cargo_arguments, .. } = arguments;
    // First, so that Ctrl-C still ends a wait for standard input.
    let file = file.as_deref().map(SourceFile::open).transpose()?;
    process::catch_interrupts()?;
    let Some(file) = file else {
        let (package, toolchain) =
            Package::find(manifest_path.as_deref(), rustc.as_deref(), cargo_arguments)?;
        return Ok((Subject::Package(package), toolchain));
    };
    ensure!(
        cargo_arguments.is_empty(),
        "a FILE.rs is built without Cargo, so nothing may follow `--`"
    );
    Ok((Subject::File(file), rustc.as_deref().map_or_else(Toolchain::ambient, Toolchain::find)?))
}

fn plan(arguments: &Arguments, toolchain: &Toolchain) -> Result<Plan> {
    let gate = arguments.max_steps;
    let lint_step = gate.map(|_| find_lint(toolchain)).transpose()?.flatten();
    let stop = gate.zip(lint_step).map(|(most, lint_step)| Stop {
        steps: most.saturating_add(1).max(lint_step),
        // The consts that --only leaves out may be over any limit.
        leaf: arguments.only.as_deref().map(|pattern| leaf(pattern).to_owned()),
    });

    let scale = if calibration::has_quick_pass(toolchain)? {
        Scale::Tiny
    } else {
        let rustc = &toolchain.name;
        complain(format_args!(
            "note: {rustc} cannot do the quick pass, so this is the exact one, without seconds"
        ));
        Scale::Usual { lint_step: lint_step.unwrap_or(0) }
    };
    Ok(Plan {
        caps: Caps::new(arguments.timeout, arguments.max_memory),
        scale,
        is_stable: toolchain.is_stable(),
        stop,
    })
}

/// Runs the build, and meanwhile finds the lint's step.
fn build(
    arguments: &Arguments,
    subject: &Subject<'_>,
    toolchain: &Toolchain,
    plan: &Plan,
) -> Result<(Build, Option<u64>)> {
    let _spinner = spinner().with_message("building");
    thread::scope(|scope| {
        let lint_step = scope.spawn(|| find_lint(toolchain));
        let build = match subject {
            Subject::File(file) => file.build(toolchain, plan)?,
            Subject::Package(package) => package.build(arguments.target_dir.as_deref(), plan)?,
        };
        match lint_step.join().unwrap_or_else(|panic| panic::resume_unwind(panic)) {
            Ok(lint_step) => Ok((build, lint_step)),
            Err(error) => Ok((Build { ending: build.ending.and(Err(error)), ..build }, None)),
        }
    })
}

fn find_lint(toolchain: &Toolchain) -> Result<Option<u64>> {
    padding::find_lint(Compiler::new(toolchain, Caps::AMPLE))
}
