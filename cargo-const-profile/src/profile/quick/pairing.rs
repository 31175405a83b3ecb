//! Finds which evaluation wrote which warnings.
//!
//! A timing has a name but no place, and a warning has a place but seldom a whole name. So we start
//! from all evaluations that ran at about the time of a warning, and rule them out by name, by
//! duration and by order. Where two are left, which happens only to brief ones, there is no pair.

use std::collections::HashSet;
use std::time::Duration;

use super::timeline::{Timeline, Turn};
use super::timings::Timing;
use super::warnings::{Series, Window};

/// rustc sets the clock of its timings a little late.
const CLOCK_ERROR: Duration = Duration::from_millis(20);

/// No machine takes a const to a warning and renders that in less.
const QUICKEST_WARNING: Duration = Duration::from_micros(25);

#[derive(Debug)]
pub struct Pair {
    pub series: usize,
    pub timing: usize,
    /// How many of the series' warnings are surely of this evaluation.
    pub warnings: usize,
}

pub fn pair(all: &[Series], timings: &[Timing], timeline: &Timeline) -> Vec<Pair> {
    let mut suspects: Vec<_> =
        all.iter().map(|series| suspects(series, timings, timeline)).collect();
    keep_in_order(suspects.iter_mut(), |a, b| a < b);
    suspects.iter_mut().for_each(|turns| turns.reverse());
    keep_in_order(suspects.iter_mut().rev(), |a, b| a > b);

    let mut pairs: Vec<Pair> = Vec::new();
    for (index, (series, turns)) in all.iter().zip(suspects).enumerate() {
        let Some(&Turn { index: timing, .. }) = turns.first() else { continue };
        if turns.iter().all(|turn| turn.index == timing) {
            // Inside a const of the same source, the last warnings may be those of the outer one.
            let end = timings[timing].end;
            let mut outer = pairs.iter().filter(|pair| timings[pair.timing].end > end);
            let is_inside = outer.any(|pair| all[pair.series].origin == series.origin);
            let is_sure = |window: &&Window| !is_inside || window.before + CLOCK_ERROR < end;
            let warnings = series.windows.iter().filter(is_sure).count().max(1);
            pairs.push(Pair { series: index, timing, warnings });
        }
    }
    pairs
}

/// The turns in which a series may have begun.
fn suspects(series: &Series, timings: &[Timing], timeline: &Timeline) -> Vec<Turn> {
    let during = |window: &Window| timeline.during(window.after, window.before + CLOCK_ERROR);
    let least_time = QUICKEST_WARNING * series.windows.len() as u32;
    let fits = |turn: &&Turn| {
        let Timing { id, own_time, .. } = &timings[turn.index];
        *own_time >= least_time && series.origin.leaf.as_ref().is_none_or(|own| *own == id.leaf())
    };
    let mut turns = Vec::from_iter(during(&series.windows[0]).iter().filter(fits).copied());
    for window in &series.windows[1..] {
        if turns.iter().all(|turn| turn.index == turns[0].index) {
            break;
        }
        let running: HashSet<_> = during(window).iter().map(|turn| turn.index).collect();
        turns.retain(|turn| running.contains(&turn.index));
    }
    turns
}

/// Drops each turn that no turn of another evaluation, in the list before, `precedes`.
fn keep_in_order<'a>(
    lists: impl Iterator<Item = &'a mut Vec<Turn>>,
    precedes: fn(&Turn, &Turn) -> bool,
) {
    // The first turns of the two first evaluations can stand for the whole list.
    let mut firsts: Vec<Turn> = Vec::new();
    for turns in lists {
        if !firsts.is_empty() {
            turns.retain(|turn| {
                firsts.iter().any(|first| first.index != turn.index && precedes(first, turn))
            });
        }
        if let Some(&first) = turns.first() {
            let second = turns.iter().find(|turn| turn.index != first.index);
            firsts = [first].into_iter().chain(second.copied()).collect();
        }
    }
}
