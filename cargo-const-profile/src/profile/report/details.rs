//! Where one item spends its time and its steps.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indicatif::HumanCount;

use super::layout::{name, paragraph, percent, table};
use super::lines::{Callers, HotLine, hot_lines};
use super::remedy::remedy;
use crate::profile::figures::Frame;
use crate::profile::item::{Item, LEAST_SECONDS};
use crate::text::printable;

const MOST_ROWS: usize = 5;
const MOST_CALLERS: usize = 2;

/// With fewer, a line that has half of the time can well be missed.
const ENOUGH_SAMPLES: usize = 10;

/// The blocks of text about an item, if there is more to say than its row does.
pub fn render(item: &Item, is_sampled: bool) -> impl Iterator<Item = String> {
    let has_time = item.seconds() >= LEAST_SECONDS || !item.samples().is_empty();
    [(is_sampled && has_time).then(|| lines(item)), functions(item)].into_iter().flatten()
}

fn lines(item: &Item) -> String {
    let samples = item.samples();
    let doubt = if samples.len() < ENOUGH_SAMPLES { ", too few to trust" } else { "" };
    let plural = if samples.len() == 1 { "" } else { "s" };
    let heading =
        paragraph(&format!("{}: {} sample{plural}{doubt}", name(item.name()), samples.len()));
    if samples.is_empty() {
        return heading;
    }
    let lines = hot_lines(&samples);
    let notable = lines.iter().take(MOST_ROWS).take_while(|line| line.share >= 0.02).count();
    let (shown, folded) = lines.split_at(notable.max(1));
    let rest =
        [percent(folded.iter().map(|line| line.share).sum()), format!("({} more)", folded.len())];
    let rows = shown.iter().map(|line| [percent(line.share), describe(line, item)]);
    let rows = table(["time", "line"], rows.chain((!folded.is_empty()).then_some(rest)));
    format!("{heading}\n{rows}")
}

fn describe(line: &HotLine, item: &Item) -> String {
    let mut parts = vec![located(line.frame)];
    parts.extend(line.text.map(printable));
    parts.extend(line.standard_function.map(|function| format!("mostly in {}", name(function))));
    for Callers { share, stack } in line.callers.iter().take(2).filter(|it| it.share >= 0.2) {
        let share = if *share < 0.9 { format!(" ({})", percent(*share)) } else { String::new() };
        let callers = Vec::from_iter(stack.iter().take(MOST_CALLERS).copied().map(located));
        parts.push(format!("called{share} from {}", callers.join("\nfrom ")));
    }
    parts.extend(remedy(line, item).map(|remedy| format!("remedy: {remedy}")));
    parts.join("\n")
}

fn located(Frame { function, place }: &Frame) -> String {
    let place = printable(&place.to_string());
    if function.is_empty() { place } else { format!("{place} in {}", name(function)) }
}

fn functions(item: &Item) -> Option<String> {
    let mut sums = BTreeMap::<_, [u64; 3]>::new();
    for one in item.parts.iter().flat_map(|one| &one.functions) {
        let [steps, with_callees, calls] = sums.entry(&one.name).or_default();
        (*steps, *with_callees, *calls) =
            (*steps + one.steps, *with_callees + one.steps_with_callees, *calls + one.calls);
    }
    let mut sums = Vec::from_iter(sums.into_iter().filter(|(_, [steps, ..])| *steps > 0));
    sums.sort_by_key(|&(_, [steps, ..])| Reverse(steps));
    let rows = sums.iter().take(MOST_ROWS).map(|&(function, figures)| {
        let [steps, with_callees, calls] = figures.map(|it| HumanCount(it).to_string());
        [
            percent(figures[0] as f64 / item.steps().value as f64),
            steps,
            with_callees,
            calls,
            name(function),
        ]
    });
    // A const that calls nothing would only repeat its own figures.
    (sums.len() > 1).then(|| table(["share", "steps", "with callees", "calls", "function"], rows))
}
