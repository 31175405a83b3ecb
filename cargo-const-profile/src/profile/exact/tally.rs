//! Follows the frames of rustc's log, to give each step to its const.

use super::evaluation::{BODY, Evaluation};
use super::log::{Event, Line};
use crate::profile::figures::{Const, Place};
use crate::profile::quick::Warning;
use crate::profile::request::{News, Tell};

const STEPS_BETWEEN_NEWS: u64 = 1024;

/// The consts of one compile, as its log goes by.
pub struct Tally<'a> {
    tell: Tell<'a>,
    /// Of all consts.
    steps: u64,
    /// In the order of their ends.
    finished: Vec<Const>,
    /// A const may need another, which then has a budget of its own.
    running: Vec<Running>,
    /// Each open frame, with its depth in the log.
    frames: Vec<(usize, Frame)>,
}

struct Running {
    /// Known from the lint on.
    place: Option<Place>,
    functions: Evaluation,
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
    pub fn new(tell: Tell<'a>) -> Self {
        Self { tell, steps: 0, finished: Vec::new(), running: Vec::new(), frames: Vec::new() }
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
                let lint = Warning::of(&message).filter(|warning| warning.is_lint);
                if let (Some(lint), Some(running)) = (lint, self.running.last_mut()) {
                    running.place = Some(lint.origin.place);
                }
            }
        }
        &self.finished[known..]
    }

    /// All consts. Those still open have failed if rustc ended by itself, and are bounds if not.
    pub fn into_consts(mut self, has_ended: bool) -> Vec<Const> {
        self.close_from(0, has_ended);
        self.finished
    }

    fn add(&mut self, depth: usize, event: Event) {
        self.close_from(depth + 1, true);
        let Some((depth, frame)) = self.frames.pop() else { return };
        let frame = match (frame, self.current()) {
            (Frame::Unknown(name), _) if event != Event::Jump => {
                self.running.push(Running { place: None, functions: Evaluation::of(name) });
                Frame::Body
            }
            (Frame::Unknown(name), Some((running, caller))) => {
                Frame::Call(running.functions.call(caller, name))
            }
            (Frame::Unknown(_), None) => Frame::Ignored,
            (known, _) => known,
        };
        let is_body = matches!(frame, Frame::Body);
        self.frames.push((depth, frame));

        let Some((running, path)) = self.current() else { return };
        if event == Event::Step {
            running.functions.step(path);
            self.count_step();
        } else if event == Event::Return && is_body {
            self.close_from(depth, true);
        }
    }

    fn count_step(&mut self) {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_BETWEEN_NEWS)
            && let Some(Running { functions, .. }) = self.running.last()
        {
            let (name, steps) = (functions.name(), functions.steps());
            (self.tell)(News::Advanced { more: STEPS_BETWEEN_NEWS, name, steps });
        }
    }

    fn current(&mut self) -> Option<(&mut Running, usize)> {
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
            }
            if let Some((_, Frame::Body)) = self.frames.pop()
                && let Some(Running { place, functions }) = self.running.pop()
            {
                self.finished.push(Const { place, ..functions.into_const(is_exact) });
            }
        }
    }
}
