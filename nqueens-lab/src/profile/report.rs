//! A profile as JSON, whose names are fixed, and as a table.

use std::collections::HashSet;

use indicatif::HumanCount;
use serde::Serialize;

use super::tally::{Const, Function};
use crate::text::{printable, table};

const FORMAT: u64 = 1;

/// How much the table shows. The JSON has everything.
const MOST_CONSTS: usize = 20;
const MOST_FUNCTIONS: usize = 5;

#[derive(Debug, Serialize)]
pub struct Report<'a> {
    format: u64,
    complete: bool,
    rustc: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    lint_step: Option<u64>,
    consts: Vec<Entry<'a>>,
}

#[derive(Debug, Serialize)]
struct Entry<'a> {
    name: &'a str,
    #[serde(rename = "crate")]
    crate_name: &'a str,
    steps: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    share_of_limit: Option<f64>,
    functions: &'a [Function],
}

impl<'a> Report<'a> {
    /// `consts` come heaviest first.
    pub fn new(
        rustc: &'a str,
        lint_step: Option<u64>,
        consts: &'a [Const],
        complete: bool,
    ) -> Self {
        // The log gives a promoted value, such as `&[1, 2]`, the name of the const that it is in.
        let mut seen = HashSet::new();
        let distinct =
            consts.iter().filter(|one| seen.insert((&one.crate_name, &one.name)) || one.steps > 0);
        let entry = |one: &'a Const| Entry {
            name: &one.name,
            crate_name: &one.crate_name,
            steps: one.steps,
            share_of_limit: lint_step.map(|limit| one.steps as f64 / limit as f64),
            functions: &one.functions,
        };
        Self { format: FORMAT, complete, rustc, lint_step, consts: distinct.map(entry).collect() }
    }

    pub fn table(&self) -> String {
        let spenders = self.consts.iter().filter(|entry| entry.steps > 0);
        let shown: Vec<_> = spenders.take(MOST_CONSTS).collect();
        let mut parts = Vec::new();
        if shown.is_empty() {
            parts.push("No const takes a step.".to_owned());
        } else {
            let header = ["steps", "of limit", "calls", "const, and the functions that spend them"];
            parts.push(table(header, &[0, 1, 2], shown.iter().flat_map(|entry| entry.rows())));
        }

        if let Some(heaviest) = self.consts.get(shown.len()) {
            let (more, steps) = (self.consts.len() - shown.len(), HumanCount(heaviest.steps));
            parts.push(format!(
                "Not shown: {more} more, of {steps} steps at most. --json lists all."
            ));
        }
        if let Some(limit) = self.lint_step {
            parts.push(format!("{} denies a const at step {}.", self.rustc, HumanCount(limit)));
        }
        if !self.complete {
            parts.push("The build did not finish, so these figures are lower bounds.".to_owned());
        }
        parts.join("\n\n")
    }
}

impl Entry<'_> {
    fn rows(&self) -> impl Iterator<Item = [String; 4]> {
        let count = |number| HumanCount(number).to_string();
        let share = self.share_of_limit.map(|share| format!("{:.2}%", 100.0 * share));
        let title = printable(&format!("{} (in {})", self.name, self.crate_name));
        let head = [count(self.steps), share.unwrap_or_default(), String::new(), title];

        // A const that calls nothing would only repeat its own line.
        let calls = self.functions.len() > 1;
        let spenders = self.functions.iter().filter(move |function| calls && function.steps > 0);
        let functions = spenders.take(MOST_FUNCTIONS).map(move |function| {
            let part = 100.0 * function.steps as f64 / self.steps as f64;
            let title = format!("  {part:3.0}% {}", printable(&function.name));
            [count(function.steps), String::new(), count(function.calls), title]
        });
        std::iter::once(head).chain(functions)
    }
}
