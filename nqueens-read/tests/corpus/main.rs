//! Holds the reader to what the releases answered, on thousands of texts.
//!
//! Most rows of `cases.tsv` were generated from boards in every form, with titles, numbering and
//! damage. The others were chosen because their answer changes if one condition in the reader is
//! forced true or false. The answer to a puzzle is its count and its first solution, and that to
//! `check` is its verdict. The `correction` column is model-labelled, with names from
//! `corrections.tsv`.

mod answer;
mod case;

use std::collections::BTreeSet;

use answer::REFUSE;
use case::Case;

#[track_caller]
fn assert_none(faults: impl Iterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{} cases:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn every_case_keeps_its_answer() {
    assert_none(case::all().filter_map(|case| {
        let found = answer::today(&case).unwrap_or_else(|_| REFUSE.to_owned());
        (found != case.today).then(|| format!("{found}: {case:?}"))
    }));
}

#[test]
fn what_a_release_answered_rightly_is_still_answered_so() {
    let was_right = |case: &Case| case.released.iter().any(|answer| case.is_right(answer));
    let lost = case::all().filter(|case| was_right(case) && !case.is_right(case.today));
    assert_none(lost.map(|case| format!("{case:?}")));
}

#[test]
fn every_difference_is_a_listed_correction() {
    let differs = |Case { released: [first, second], today, .. }: &Case| {
        second != today || ![today, &REFUSE, &"-"].contains(&first)
    };
    let unexplained = case::all().filter(|case| differs(case) == (case.correction == "-"));
    assert_none(unexplained.map(|case| format!("{case:?}")));

    let listed = include_str!("corrections.tsv").lines().filter_map(|row| row.split('\t').next());
    let used = case::all().map(|case| case.correction).filter(|&name| name != "-");
    assert_eq!(BTreeSet::from_iter(used), BTreeSet::from_iter(listed.skip(1)));
}
