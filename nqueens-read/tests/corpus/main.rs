//! Holds the reader to what the releases answered, on thousands of generated texts.

mod answer;
mod case;

#[test]
fn every_case_keeps_its_answer() {
    let changed = case::all().filter_map(|case| {
        let found = answer::today(&case).unwrap_or_else(|_| answer::REFUSE.to_owned());
        (found != case.released[1]).then(|| format!("{found}: {case:?}"))
    });
    assert_eq!(Vec::from_iter(changed), [""; 0]);
}
