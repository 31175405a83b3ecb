//! Follows the frames of rustc's log, to give each step to its const.

use super::evaluation::{BODY, Evaluation};
use super::figures::Const;
use super::log::Event;

/// The consts of one compile, as its log goes by.
#[derive(Debug, Default)]
pub struct Tally {
    /// In the order of their ends.
    pub finished: Vec<Const>,
    /// A const may need another, which then has a budget of its own.
    running: Vec<Evaluation>,
    /// Each open frame, with its depth in the log.
    frames: Vec<(usize, Frame)>,
}

#[derive(Debug)]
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

impl Tally {
    pub fn open(&mut self, depth: usize, name: String) {
        self.close_from(depth, true);
        self.frames.push((depth, Frame::Unknown(name)));
    }

    pub fn add(&mut self, depth: usize, event: Event) {
        self.close_from(depth + 1, true);
        let Some((depth, frame)) = self.frames.pop() else { return };
        let frame = match (frame, self.current()) {
            (Frame::Unknown(name), _) if event != Event::Jump => {
                self.running.push(Evaluation::of(name));
                Frame::Body
            }
            (Frame::Unknown(name), Some((evaluation, caller))) => {
                Frame::Call(evaluation.call(caller, name))
            }
            (Frame::Unknown(_), None) => Frame::Ignored,
            (known, _) => known,
        };
        let is_body = matches!(frame, Frame::Body);
        self.frames.push((depth, frame));

        match (event, self.current()) {
            (Event::Step, Some((evaluation, path))) => evaluation.step(path),
            (Event::Return, _) if is_body => self.close_from(depth, true),
            _ => {}
        }
    }

    pub fn innermost(&mut self) -> Option<&mut Evaluation> {
        self.running.last_mut()
    }

    /// All consts. Those still open have failed if rustc ended by itself, and are bounds if not.
    pub fn into_consts(mut self, is_whole: bool) -> Vec<Const> {
        self.close_from(0, is_whole);
        self.finished
    }

    fn current(&mut self) -> Option<(&mut Evaluation, usize)> {
        let path = match self.frames.last()?.1 {
            Frame::Body => BODY,
            Frame::Call(path) => path,
            Frame::Unknown(_) | Frame::Ignored => return None,
        };
        Some((self.running.last_mut()?, path))
    }

    fn close_from(&mut self, depth: usize, is_exact: bool) {
        while self.frames.last().is_some_and(|&(own, _)| own >= depth) {
            if let Some((evaluation, path)) = self.current() {
                evaluation.leave(path);
            }
            if let Some((_, Frame::Body)) = self.frames.pop() {
                self.finished.extend(self.running.pop().map(|one| one.into_const(is_exact)));
            }
        }
    }
}
