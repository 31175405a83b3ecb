//! Adds up one const's steps and statements by line of source.
//!
//! The log names a function too loosely to say which it is, and gives no places. So we take every
//! body of that leaf in the build, and drop each one as soon as a logged statement differs from its
//! own. The standard library has no bodies there, and its work goes to the line that calls it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ptr;

use super::library::Library;
use super::log::{Event, STEP};
use super::mir::{Body, Position, shape};
use crate::profile::build::Unit;
use crate::profile::figures::{Place, SourceLine};
use crate::profile::identity::is_member;

/// If more than one statement in this many is on a line that we only presume, we give no lines.
const MOST_DOUBT: u64 = 10;

pub struct Ledger<'a> {
    library: &'a Library<'a>,
    unit: &'a Unit,
    /// The const itself first, and each function after its first caller.
    functions: Vec<Account<'a>>,
    by_name: HashMap<String, usize>,
    frames: Vec<Cursor>,
}

struct Account<'a> {
    name: String,
    /// The bodies that agree with every statement so far.
    candidates: Vec<&'a Body<'a>>,
    /// If so, and no body agrees, its lines are in doubt: it cannot be the standard library's.
    is_users: bool,
    costs: BTreeMap<Position, Cost>,
    first_caller: Option<Site>,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    steps: u64,
    statements: u64,
}

/// A statement of one of the functions.
type Site = (usize, Position);

struct Cursor {
    function: usize,
    next: Position,
    caller: Option<Site>,
    /// The site that paid for the frame's last statement.
    charged: Option<Site>,
}

impl<'a> Ledger<'a> {
    pub fn new(library: &'a Library<'a>, unit: &'a Unit, name: &str) -> Self {
        let (functions, by_name, frames) = Default::default();
        let mut ledger = Self { library, unit, functions, by_name, frames };
        ledger.call(name);
        // A promoted value has the name of its function, which it may call.
        ledger.by_name.clear();
        ledger
    }

    pub fn call(&mut self, name: &str) {
        let caller = self.frames.last().and_then(|frame| frame.charged);
        let function = self.by_name.get(name).copied().unwrap_or_else(|| {
            let candidates = self.library.namesakes(name);
            self.by_name.insert(name.to_owned(), self.functions.len());
            self.functions.push(Account {
                name: name.to_owned(),
                is_users: !is_member(name) && candidates.iter().any(|one| !is_member(&one.path)),
                candidates,
                costs: BTreeMap::new(),
                first_caller: caller,
            });
            self.functions.len() - 1
        });
        self.frames.push(Cursor { function, next: Position::default(), caller, charged: caller });
    }

    pub fn leave(&mut self) {
        self.frames.pop();
    }

    pub fn add(&mut self, event: Event<'_>) {
        let Some(frame) = self.frames.last_mut() else { return };
        let text = match event {
            Event::Jump(block) => return frame.next = Position { block, statement: 0 },
            Event::Statement(text) => text,
        };
        let (account, position) = (&mut self.functions[frame.function], frame.next);
        frame.next.statement += 1;
        if !account.candidates.is_empty() && !account.costs.contains_key(&position) {
            let logged = shape(&String::from_utf8_lossy(text));
            let has_fit = account.candidates.iter().any(|body| body.has_at(position, &logged));
            let fits = if has_fit { Body::has_at } else { Body::has_renamed_at };
            account.candidates.retain(|body| fits(body, position, &logged));
        }

        let caller = frame.caller.filter(|_| account.candidates.is_empty() && !account.is_users);
        let &mut (function, position) =
            frame.charged.insert(caller.unwrap_or((frame.function, position)));
        let cost = self.functions[function].costs.entry(position).or_default();
        cost.statements += 1;
        cost.steps += u64::from(event == STEP);
    }

    /// The const's place and its lines. `warned` is the place that rustc gave it, if any.
    pub fn settle(self, warned: Option<Place>) -> (Option<Place>, Vec<SourceLine>) {
        let bodies: Vec<_> =
            self.functions.iter().map(|account| self.choose(account, warned.as_ref())).collect();
        let place = warned.or_else(|| Some(bodies[0]?.place.clone()));

        // Without a body, a function's statements go to its first call, the const's to its place.
        let locate = |mut site: Site| loop {
            match (bodies[site.0], self.functions[site.0].first_caller) {
                (Some(body), _) => break Some((body.place_of(site.1), body.unit)),
                (None, Some(caller)) => site = caller,
                (None, None) => break place.as_ref().map(|place| (place, self.unit)),
            }
        };
        let (mut sums, mut all, mut doubtful) = (BTreeMap::new(), 0, 0);
        for (function, account) in self.functions.iter().enumerate() {
            for (&position, cost) in &account.costs {
                let Some((place, unit)) = locate((function, position)) else {
                    return (None, Vec::new());
                };
                let line = sums.entry(place).or_insert_with(|| {
                    let text = self.library.text_at(place, unit);
                    SourceLine { place: place.clone(), steps: 0, statements: 0, text }
                });
                line.steps += cost.steps;
                line.statements += cost.statements;
                all += cost.statements;
                doubtful += if bodies[function].is_none() { cost.statements } else { 0 };
            }
        }
        let mut lines = Vec::from_iter(sums.into_values().filter(|_| doubtful * MOST_DOUBT <= all));
        lines.sort_by_key(|line| Reverse(line.statements));
        (place, lines)
    }

    /// The body that ran, unless two at different places fit equally well.
    fn choose(&self, account: &Account<'a>, warned: Option<&Place>) -> Option<&'a Body<'a>> {
        let fit = |body: &Body<'_>| {
            let is_at_place = account.first_caller.is_none() && warned == Some(&body.place);
            let is_local = ptr::eq(body.unit, self.unit);
            let is_of_kind = is_member(&body.path) == is_member(&account.name);
            let depth = Reverse(body.path.matches("::").count());
            (is_at_place, is_of_kind, body.words_in_common(&account.name), is_local, depth)
        };
        let best = account.candidates.iter().map(|body| fit(body)).max()?;
        let mut fittest = account.candidates.iter().filter(|body| fit(body) == best);
        let first = fittest.next()?;
        fittest.all(|other| other.place == first.place).then_some(first)
    }
}
