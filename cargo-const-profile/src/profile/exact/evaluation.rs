//! Adds up one const's steps by function, in memory that does not grow with their number.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::successors;

use crate::profile::figures::{Call, Const, Figure, Function};
use crate::profile::identity::Identity;

/// A const can take exponentially many paths through its functions. Past this many, a function
/// counts as called by the const itself.
const MOST_PATHS: usize = 50_000;

/// The index of the const's own body, among both the paths and the functions.
pub const BODY: usize = 0;

#[derive(Debug)]
pub struct Evaluation {
    steps: u64,
    functions: Vec<Account>,
    by_name: HashMap<String, usize>,
    paths: Vec<Call>,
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

impl Evaluation {
    pub fn of(name: String) -> Self {
        let sums = Function { name, calls: 1, ..Function::default() };
        Self {
            steps: 0,
            functions: vec![Account { sums, open_frames: 1, steps_at_entry: 0 }],
            by_name: HashMap::new(),
            paths: vec![Call { function: BODY, caller: None, steps: 0 }],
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
            self.paths.push(Call { function, caller: Some(caller), steps: 0 });
            self.paths.len() - 1
        });
        self.callees.insert((caller, function), path);
        path
    }

    /// The sums, once every frame has been left.
    pub fn into_const(self, is_exact: bool) -> Const {
        let (id, steps) = (Identity::new(self.name(), None), self.steps);
        let mut sorted = Vec::from_iter(self.functions.into_iter().map(|one| one.sums).enumerate());
        sorted.sort_by_cached_key(|(_, one)| (Reverse(one.steps), one.name.clone()));
        let ranks: HashMap<_, _> = sorted.iter().map(|&(index, _)| index).zip(0..).collect();
        let renumbered = |call: Call| Call { function: ranks[&call.function], ..call };
        let calls = self.paths.into_iter().map(renumbered).collect();
        let functions = sorted.into_iter().map(|(_, one)| one).collect();
        Const { id, steps: Figure { value: steps, is_exact }, functions, calls, ..Const::default() }
    }
}
