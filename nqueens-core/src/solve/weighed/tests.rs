//! The bound, as a false "no solution" is the one fault that no user could see.

extern crate std;

use std::vec::Vec;

use fastrand::Rng;

use super::*;
use crate::count::count_within;
use crate::solve::questions::find_within;

/// The bound after each round. Every factor must stay in its range.
fn bounds(masks: &Masks) -> impl Iterator<Item = f64> {
    let all = (0..masks.size).flat_map(|row| (0..masks.size).map(move |column| (row, column)));
    let free = all.filter(|&(row, column)| masks.allowed[row] >> column & 1 == 1);
    let squares: Vec<Lines> = free.map(|(row, column)| lines_of(row, column)).collect();
    let mut factors = [1.0; FIRST_LINES[4]];
    core::iter::repeat_with(move || {
        let bound = round(&mut factors, &squares);
        assert!(factors.iter().all(|factor| (1e-92..1e92).contains(factor)), "{factors:?}");
        bound
    })
}

/// Each square is free with a chance that differs from line to line, so that some lines are thin.
fn uneven(rng: &mut Rng, size: usize) -> Masks {
    let power = rng.i32(0..4);
    let chances: Vec<f64> = (0..6 * MAX_N).map(|_| 1.0 - rng.f64().powi(power + 1)).collect();
    let mut masks = Masks::open(size);
    for (row, column) in (0..size * size).map(|square| (square / size, square % size)) {
        if lines_of(row, column).iter().any(|&line| rng.f64() > chances[line as usize].sqrt()) {
            masks.allowed[row] ^= 1 << column;
        }
    }
    masks
}

#[test]
fn the_bound_is_never_below_the_count() {
    let (mut rng, mut refuted, mut close) = (Rng::with_seed(1), 0, 0);
    for _ in 0..1500 {
        let size = rng.usize(1..=12);
        let masks = uneven(&mut rng, size);
        if tightest_line(&masks).is_none() {
            continue;
        }
        let count = count_within(&masks) as f64;
        let least = bounds(&masks).take(60).fold(f64::INFINITY, f64::min);
        assert!(least >= count * (1.0 - 1e-12), "{least} for {count} solutions of {masks:?}");
        refuted += u32::from(least < REFUTED);
        close += u32::from(count > 0.0 && least < 1.5 * count);
    }
    assert!(refuted > 50 && close > 20, "{refuted} refuted, and {close} close to their count");
}

#[test]
fn a_planted_solution_outlasts_thousands_of_rounds() {
    let mut rng = Rng::with_seed(2);
    for size in (4..=MAX_N).flat_map(|size| [size; 3]) {
        let planted = core::iter::repeat_with(|| uneven(&mut rng, size))
            .find_map(|masks| find_within(&masks, 1, 2000).ok()?.solutions[0])
            .unwrap();
        let mut masks = uneven(&mut rng, size);
        let spare = rng.u32(0..3);
        for (allowed, column) in masks.allowed.iter_mut().zip(planted.columns()) {
            *allowed &= (0..spare).fold(u32::MAX, |thin, _| thin & rng.u32(..));
            *allowed |= 1 << column;
        }
        let least = bounds(&masks).take(3000).fold(f64::INFINITY, f64::min);
        assert!(least >= 1.0 - 1e-12, "{least} for {masks:?}");
    }
}

#[test]
fn factors_that_run_away_stay_numbers() {
    // Two rows share one column, so the factors never settle.
    let mut masks = Masks::open(MAX_N);
    (masks.allowed[0], masks.allowed[1]) = (1, 1);
    let bounds: Vec<_> = bounds(&masks).take(3000).collect();
    assert!(bounds.iter().all(|bound| !bound.is_nan()) && bounds[2999] < REFUTED, "{bounds:?}");
}
