//! Follows the frames of rustc's log, to give each step to its const.

use super::evaluation::{BODY, Evaluation};
use super::ledger::Ledger;
use super::library::Library;
use super::log::{Event, Line, RETURN, STEP};
use crate::profile::build::Unit;
use crate::profile::figures::{Const, Place};
use crate::profile::quick::Warning;
use crate::profile::request::{News, Tell};

const STEPS_BETWEEN_NEWS: u64 = 1024;

/// The consts of one compile, as its log goes by.
pub struct Tally<'a> {
    library: &'a Library<'a>,
    pub unit: &'a Unit,
    tell: Tell<'a>,
    /// Of all consts.
    pub steps: u64,
    /// How many consts have reached the lint, whether their steps are logged or not.
    linted: usize,
    /// In the order of their ends.
    finished: Vec<Const>,
    /// A const may need another, which then has a budget of its own.
    running: Vec<Running<'a>>,
    /// Each open frame, with its depth in the log.
    frames: Vec<(usize, Frame)>,
}

pub struct Running<'a> {
    /// Known from the lint on, as is the place.
    pub ordinal: Option<usize>,
    place: Option<Place>,
    pub functions: Evaluation,
    lines: Ledger<'a>,
}

enum Frame {
    /// Only its first event shows what a frame is. Other consts may come before that, for the
    /// layouts of its locals.
    Unknown(String),
    Body,
    /// With its path in the innermost evaluation.
    Call(usize),
    /// A call in a const whose steps are not in the log.
    Ignored,
}

impl<'a> Tally<'a> {
    pub fn new(library: &'a Library<'a>, unit: &'a Unit, tell: Tell<'a>) -> Self {
        let (finished, running, frames) = Default::default();
        Self { library, unit, tell, steps: 0, linted: 0, finished, running, frames }
    }

    /// Returns the consts that end with this line.
    pub fn take(&mut self, line: Line<'_>) -> &[Const] {
        let known = self.finished.len();
        match line {
            Line::Frame { depth, name } => {
                self.close_from(depth, true);
                self.frames.push((depth, Frame::Unknown(name.into_owned())));
            }
            Line::Event { depth, event } => self.add(depth, event),
            Line::Message(message) => {
                Warning::of(&message).into_iter().for_each(|one| self.warn(one))
            }
        }
        &self.finished[known..]
    }

    pub fn innermost(&self) -> Option<&Running<'a>> {
        self.running.last()
    }

    /// All consts. Those still open have failed if rustc ended by itself, and are bounds if not.
    pub fn into_consts(mut self, has_ended: bool) -> Vec<Const> {
        self.close_from(0, has_ended);
        self.finished
    }

    fn add(&mut self, depth: usize, event: Event<'_>) {
        self.close_from(depth + 1, true);
        let Some((depth, frame)) = self.frames.pop() else { return };
        let frame = match (frame, self.current()) {
            (Frame::Unknown(name), _) if !matches!(event, Event::Jump(_)) => {
                let lines = Ledger::new(self.library, self.unit, &name);
                let functions = Evaluation::of(name);
                self.running.push(Running { ordinal: None, place: None, functions, lines });
                Frame::Body
            }
            (Frame::Unknown(name), Some((running, caller))) => {
                running.lines.call(&name);
                Frame::Call(running.functions.call(caller, name))
            }
            (Frame::Unknown(_), None) => Frame::Ignored,
            (known, _) => known,
        };
        let is_body = matches!(frame, Frame::Body);
        self.frames.push((depth, frame));

        let Some((running, path)) = self.current() else { return };
        running.lines.add(event);
        if event == STEP {
            running.functions.step(path);
            self.count_step();
        } else if event == RETURN && is_body {
            self.close_from(depth, true);
        }
    }

    fn count_step(&mut self) {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_BETWEEN_NEWS)
            && let Some(Running { functions, .. }) = self.innermost()
        {
            let (name, steps) = (functions.name(), functions.steps());
            (self.tell)(News::Advanced { more: STEPS_BETWEEN_NEWS, name, steps });
        }
    }

    fn warn(&mut self, warning: Warning) {
        if let (true, Some(running)) = (warning.is_lint, self.running.last_mut()) {
            (running.ordinal, running.place) = (Some(self.linted), Some(warning.origin.place));
        }
        self.linted += usize::from(warning.is_lint);
    }

    fn current(&mut self) -> Option<(&mut Running<'a>, usize)> {
        let path = match self.frames.last()?.1 {
            Frame::Body => BODY,
            Frame::Call(path) => path,
            Frame::Unknown(_) | Frame::Ignored => return None,
        };
        Some((self.running.last_mut()?, path))
    }

    fn close_from(&mut self, depth: usize, is_exact: bool) {
        while self.frames.last().is_some_and(|&(own, _)| own >= depth) {
            if let Some((running, path)) = self.current() {
                running.functions.leave(path);
                running.lines.leave();
            }
            if let Some((_, Frame::Body)) = self.frames.pop()
                && let Some(Running { ordinal, place, functions, lines }) = self.running.pop()
            {
                let (place, lines) = lines.settle(place);
                let counted = functions.into_const(is_exact);
                self.finished.push(Const { ordinal, place, lines, ..counted });
            }
        }
    }
}
