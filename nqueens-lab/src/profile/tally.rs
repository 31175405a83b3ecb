//! Adds up the log, in memory that does not grow with its length.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::iter::successors;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::log::{Event, Line};

/// A const can take exponentially many paths through its functions. Past this many, a function
/// counts as called by the const itself.
const MOST_PATHS: usize = 50_000;

/// A path with a smaller part of its const's steps would be under a pixel wide in a flame graph.
const RESOLUTION: u64 = 1000;

/// One evaluation of a const or a static.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Const {
    pub name: String,
    pub crate_name: String,
    pub steps: u64,
    /// Heaviest first. The const's own body is one of them.
    pub functions: Vec<Function>,
    /// The call tree: the const itself first, and each caller before its callees.
    pub paths: Vec<Path<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    /// Without those of its callees.
    pub steps: u64,
    pub calls: u64,
}

/// A function, as reached by one chain of calls.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Path<Name> {
    pub function: Name,
    pub caller: Option<usize>,
    pub steps: u64,
    calls: u64,
}

/// The consts of one crate, as its log goes by.
#[derive(Debug, Default)]
pub struct Tally {
    crate_name: String,
    /// By name and steps, since rustc may evaluate the same const again.
    finished: BTreeMap<(String, u64), Const>,
    /// A const may need another, which then has a budget of its own.
    running: Vec<Evaluation>,
    /// For each open frame, its path in its evaluation, and whether it began that evaluation.
    frames: Vec<(usize, bool)>,
    /// The name of a frame that has not yet shown whether it is a call or a const.
    opening: Option<String>,
}

impl Tally {
    pub fn new(crate_name: String) -> Self {
        Self { crate_name, ..Self::default() }
    }

    pub fn add(&mut self, line: Line<'_>) {
        match line {
            Line::Frame { depth, name } => {
                self.close_frames_from(depth);
                self.opening = Some(name.into_owned());
            }
            Line::Event { depth, event } => {
                if let Some(name) = self.opening.take() {
                    self.open_frame(&name, event == Event::Jump);
                }
                self.close_frames_from(depth + 1);
                if event == Event::Step
                    && let Some((evaluation, path)) = self.current()
                {
                    evaluation.paths[path].steps += 1;
                }
            }
            Line::Noise => {}
        }
    }

    /// All consts so far, with those that are still running.
    pub fn consts(&self) -> Vec<Const> {
        let running = self.running.iter().map(|one| one.summarize(&self.crate_name));
        self.finished.values().cloned().chain(running).collect()
    }

    fn current(&mut self) -> Option<(&mut Evaluation, usize)> {
        Some((self.running.last_mut()?, self.frames.last()?.0))
    }

    fn open_frame(&mut self, name: &str, is_call: bool) {
        let frame = match self.current() {
            Some((evaluation, caller)) if is_call => (evaluation.call(caller, name), false),
            _ => {
                self.running.push(Evaluation::of(name));
                (0, true)
            }
        };
        self.frames.push(frame);
    }

    fn close_frames_from(&mut self, depth: usize) {
        while self.frames.len() > depth {
            if let Some((_, true)) = self.frames.pop()
                && let Some(evaluation) = self.running.pop()
            {
                let one = evaluation.summarize(&self.crate_name);
                self.finished.insert((one.name.clone(), one.steps), one);
            }
        }
    }
}

#[derive(Debug)]
struct Evaluation {
    paths: Vec<Path<Rc<str>>>,
    /// For each function, the path that a call from each caller leads to.
    callees: HashMap<Rc<str>, HashMap<usize, usize>>,
    known_calls: usize,
}

impl Evaluation {
    fn of(name: &str) -> Self {
        let root = Path { function: name.into(), caller: None, steps: 0, calls: 1 };
        Self { paths: vec![root], callees: HashMap::new(), known_calls: 0 }
    }

    fn call(&mut self, caller: usize, name: &str) -> usize {
        let known = |caller| self.callees.get(name)?.get(&caller).copied();
        let path = match known(caller) {
            Some(path) => path,
            None if self.known_calls < MOST_PATHS => self.first_call(caller, name),
            None => known(0).unwrap_or_else(|| self.first_call(0, name)),
        };
        self.paths[path].calls += 1;
        path
    }

    fn first_call(&mut self, caller: usize, name: &str) -> usize {
        let function = self.callees.get_key_value(name).map_or(name.into(), |(key, _)| key.clone());
        // Recursion goes back to the path that it came from.
        let mut callers = successors(Some(caller), |&path| self.paths[path].caller);
        let earlier = callers.find(|&path| path > 0 && self.paths[path].function == function);
        let path = earlier.unwrap_or_else(|| {
            let (function, caller) = (function.clone(), Some(caller));
            self.paths.push(Path { function, caller, steps: 0, calls: 0 });
            self.paths.len() - 1
        });
        self.callees.entry(function).or_default().insert(caller, path);
        self.known_calls += 1;
        path
    }

    fn summarize(&self, crate_name: &str) -> Const {
        let mut sums = BTreeMap::<&str, (u64, u64)>::new();
        for path in &self.paths {
            let (steps, calls) = sums.entry(&path.function).or_default();
            *steps += path.steps;
            *calls += path.calls;
        }
        let function =
            |(name, (steps, calls)): (&str, _)| Function { name: name.into(), steps, calls };
        let mut functions: Vec<_> = sums.into_iter().map(function).collect();
        functions.sort_by_key(|function| Reverse(function.steps));
        Const {
            name: self.paths[0].function.to_string(),
            crate_name: crate_name.to_owned(),
            steps: functions.iter().map(|function| function.steps).sum(),
            functions,
            paths: self.visible_paths(),
        }
    }

    /// The call tree, with each branch that is too thin to draw merged into its caller.
    fn visible_paths(&self) -> Vec<Path<String>> {
        let mut totals: Vec<u64> = self.paths.iter().map(|path| path.steps).collect();
        for (index, path) in self.paths.iter().enumerate().rev() {
            if let Some(caller) = path.caller {
                totals[caller] += totals[index];
            }
        }

        let mut visible: Vec<Path<String>> = Vec::new();
        let mut drawn_as = Vec::new();
        for (path, total) in self.paths.iter().zip(&totals) {
            match path.caller.map(|caller| drawn_as[caller]) {
                Some(caller) if total * RESOLUTION <= totals[0] => {
                    let Path { steps, .. } = &mut visible[caller];
                    *steps += path.steps;
                    drawn_as.push(caller);
                }
                caller => {
                    drawn_as.push(visible.len());
                    let function = path.function.to_string();
                    visible.push(Path { function, caller, steps: path.steps, calls: path.calls });
                }
            }
        }
        visible
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn enter(tally: &mut Tally, depth: usize, name: &str) {
        tally.add(Line::Frame { depth, name: name.into() });
        let first = if depth == 0 { Event::Statement } else { Event::Jump };
        tally.add(Line::Event { depth, event: first });
        tally.add(Line::Event { depth, event: Event::Step });
    }

    #[test]
    fn recursion_is_one_path() {
        let mut tally = Tally::default();
        enter(&mut tally, 0, "ROOT");
        (1..=100).for_each(|depth| enter(&mut tally, depth, ["even", "odd"][depth % 2]));
        let [root] = &tally.consts()[..] else { panic!("expected one const") };
        let paths: Vec<_> = root.paths.iter().map(|path| (&*path.function, path.steps)).collect();
        assert_eq!(paths, [("ROOT", 1), ("odd", 50), ("even", 50)]);
    }

    #[test]
    fn a_flood_of_paths_is_bounded_and_loses_no_step() {
        fn branch(tally: &mut Tally, depth: usize) {
            for side in ["left", "right"].iter().filter(|_| depth <= 16) {
                enter(tally, depth, &format!("{side}{depth}"));
                branch(tally, depth + 1);
            }
        }
        let mut tally = Tally::default();
        enter(&mut tally, 0, "ROOT");
        branch(&mut tally, 1);

        assert!(tally.running[0].paths.len() <= MOST_PATHS + 33);
        let root = &tally.consts()[0];
        assert_eq!(root.steps, (1 << 17) - 1);
        assert_eq!(root.paths.iter().map(|path| path.steps).sum::<u64>(), root.steps);
        assert_eq!((root.functions[0].steps, root.functions[0].calls), (1 << 15, 1 << 15));
    }
}
