//! Adds up one const's steps by function, in memory that does not grow with their number.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::successors;

use super::figures::{Call, Const, Figure, Function, Place};

/// A const can take exponentially many paths through its functions. Past this many, a function
/// counts as called by the const itself.
const MOST_PATHS: usize = 50_000;

/// A path with a smaller part of its const's steps would be under a pixel wide in a flame graph.
const RESOLUTION: u64 = 1000;

/// The index of the const's own body, among both the paths and the functions.
pub const BODY: usize = 0;

#[derive(Debug)]
pub struct Evaluation {
    pub place: Option<Place>,
    steps: u64,
    functions: Vec<Account>,
    by_name: HashMap<String, usize>,
    paths: Vec<Path>,
    /// For a caller's path and a function, the path that the call leads to.
    callees: HashMap<(usize, usize), usize>,
}

#[derive(Debug, Default)]
struct Account {
    sums: Function,
    /// Only the outermost of its frames adds to `steps_with_callees`.
    open_frames: u64,
    steps_at_entry: u64,
}

/// A function, as reached by one chain of calls.
#[derive(Debug)]
struct Path {
    function: usize,
    caller: Option<usize>,
    steps: u64,
}

impl Evaluation {
    pub fn of(name: String) -> Self {
        let sums = Function { name, calls: 1, ..Function::default() };
        Self {
            place: None,
            steps: 0,
            functions: vec![Account { sums, open_frames: 1, steps_at_entry: 0 }],
            by_name: HashMap::new(),
            paths: vec![Path { function: BODY, caller: None, steps: 0 }],
            callees: HashMap::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.functions[BODY].sums.name
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn step(&mut self, path: usize) {
        self.steps += 1;
        self.paths[path].steps += 1;
        self.functions[self.paths[path].function].sums.steps += 1;
    }

    /// Enters a function, and returns its path.
    pub fn call(&mut self, caller: usize, name: String) -> usize {
        let function = *self.by_name.entry(name).or_insert_with_key(|name| {
            let sums = Function { name: name.clone(), ..Function::default() };
            self.functions.push(Account { sums, ..Account::default() });
            self.functions.len() - 1
        });
        let account = &mut self.functions[function];
        if account.open_frames == 0 {
            account.steps_at_entry = self.steps;
        }
        account.open_frames += 1;
        account.sums.calls += 1;

        let known = |caller| self.callees.get(&(caller, function)).copied();
        match known(caller) {
            Some(path) => path,
            None if self.callees.len() < MOST_PATHS => self.first_call(caller, function),
            None => known(BODY).unwrap_or_else(|| self.first_call(BODY, function)),
        }
    }

    pub fn leave(&mut self, path: usize) {
        let account = &mut self.functions[self.paths[path].function];
        account.open_frames -= 1;
        if account.open_frames == 0 {
            account.sums.steps_with_callees += self.steps - account.steps_at_entry;
        }
    }

    fn first_call(&mut self, caller: usize, function: usize) -> usize {
        // Recursion goes back to the path that it came from.
        let mut callers = successors(Some(caller), |&path| self.paths[path].caller);
        let earlier = callers.find(|&path| self.paths[path].function == function);
        let path = earlier.unwrap_or_else(|| {
            self.paths.push(Path { function, caller: Some(caller), steps: 0 });
            self.paths.len() - 1
        });
        self.callees.insert((caller, function), path);
        path
    }

    /// The sums, once every frame has been left.
    pub fn into_const(self, is_exact: bool) -> Const {
        let (name, calls) = (self.name().to_owned(), self.visible_calls());
        let mut functions: Vec<_> =
            self.functions.into_iter().map(|account| account.sums).collect();
        functions.sort_by(|a, b| (Reverse(a.steps), &a.name).cmp(&(Reverse(b.steps), &b.name)));
        let steps = Figure { value: self.steps, is_exact };
        Const { name, place: self.place, steps, functions, calls, ..Const::default() }
    }

    /// The call tree, with each branch that is too thin to draw merged into its caller.
    fn visible_calls(&self) -> Vec<Call> {
        let mut totals: Vec<u64> = self.paths.iter().map(|path| path.steps).collect();
        for (index, path) in self.paths.iter().enumerate().rev() {
            if let Some(caller) = path.caller {
                totals[caller] += totals[index];
            }
        }

        let (mut visible, mut drawn_as) = (Vec::<Call>::new(), Vec::<usize>::new());
        for (path, total) in self.paths.iter().zip(&totals) {
            match path.caller.map(|caller| drawn_as[caller]) {
                Some(caller) if total * RESOLUTION <= self.steps => {
                    visible[caller].steps += path.steps;
                    drawn_as.push(caller);
                }
                caller => {
                    drawn_as.push(visible.len());
                    let function = self.functions[path.function].sums.name.clone();
                    visible.push(Call { function, caller, steps: path.steps });
                }
            }
        }
        visible
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recursion_is_one_path_and_counts_once_with_its_callees() {
        let mut root = Evaluation::of("ROOT".to_owned());
        let mut frames = vec![BODY];
        for depth in 1..=100 {
            root.step(frames[depth - 1]);
            frames.push(root.call(frames[depth - 1], ["even", "odd"][depth % 2].to_owned()));
        }
        frames.iter().rev().for_each(|&path| root.leave(path));

        let root = root.into_const(true);
        let calls: Vec<_> = root.calls.iter().map(|call| (&*call.function, call.steps)).collect();
        assert_eq!(calls, [("ROOT", 1), ("odd", 50), ("even", 49)]);
        let sums = root.functions.iter().map(|one| (&*one.name, one.steps_with_callees));
        assert_eq!(Vec::from_iter(sums), [("odd", 99), ("even", 98), ("ROOT", 100)]);
    }

    #[test]
    fn a_flood_of_paths_is_bounded_and_loses_no_step() {
        fn branch(root: &mut Evaluation, caller: usize, depth: usize) {
            root.step(caller);
            for side in ["left", "right"].iter().filter(|_| depth <= 16) {
                let path = root.call(caller, format!("{side}{depth}"));
                branch(root, path, depth + 1);
                root.leave(path);
            }
        }
        let mut root = Evaluation::of("ROOT".to_owned());
        branch(&mut root, BODY, 1);

        assert!(root.paths.len() <= MOST_PATHS + 33);
        let root = root.into_const(true);
        assert_eq!(root.steps.value, (1 << 17) - 1);
        assert_eq!(root.calls.iter().map(|call| call.steps).sum::<u64>(), root.steps.value);
        assert_eq!((root.functions[0].steps, root.functions[0].calls), (1 << 15, 1 << 15));
    }
}
