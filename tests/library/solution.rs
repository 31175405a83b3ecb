use nqueens::{Puzzle, Solution};

use crate::naive;

#[test]
fn new_accepts_exactly_the_solutions() {
    for code in 0..6u32.pow(5) {
        let columns = [0, 1, 2, 3, 4].map(|digit| (code / 6u32.pow(digit) % 6) as u8);
        assert_eq!(Solution::new(&columns).is_ok(), naive::is_solution(&columns), "{columns:?}");
    }
}

#[test]
fn errors_name_the_cause() {
    let clash = Solution::new(&[0, 2, 0]).unwrap_err();
    assert_eq!(clash.clash(), Some([(0, 0), (2, 0)]));
    assert_eq!(clash.position(), None);
    for (error, message) in [
        (clash, "the queens at (row 0, column 0) and (row 2, column 0) attack each other"),
        (Solution::new(&[2, 4, 1, 3]).unwrap_err(), "(row 1, column 4) is off the 4x4 board"),
        (Solution::new(&[0; 33]).unwrap_err(), "a board of size 33 is too large"),
        ("Q.\n..".parse::<Solution>().unwrap_err(), "row 1 has no queen"),
        ("QQ\n..".parse::<Solution>().unwrap_err(), "the queens at (row 0, column 0) and"),
    ] {
        let error: &dyn std::error::Error = &error;
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn symmetries_match_the_naive_ones() {
    for columns in (0..=8).flat_map(naive::all) {
        let solution = Solution::new(&columns).unwrap();
        let mut images = solution.symmetries();
        let mut expected = naive::images(&columns);
        images.sort();
        expected.sort();
        assert_eq!(expected, images.each_ref().map(Solution::columns));
        assert_eq!(solution.canonical(), images[0]);
        // The board of size 0 has no picture.
        assert_eq!(solution.to_string().parse().ok(), (solution.size() > 0).then_some(solution));
    }
}

#[test]
fn a_rotation_is_clockwise_and_a_mirror_swaps_left_and_right() {
    let solution = Solution::try_from([0, 2, 4, 1, 3]).unwrap();
    assert_eq!(solution.rotated().to_array(), [4, 1, 3, 0, 2]);
    assert_eq!(solution.mirrored().to_array(), [4, 2, 0, 3, 1]);
    assert_eq!(solution.symmetries()[1], solution.rotated());
    assert_eq!(solution.symmetries()[5], solution.rotated().mirrored());
}

#[test]
fn a_solution_converts_to_and_from_its_neighbours() {
    let entry = nqueens::solve!(32);
    let solution = Solution::try_from(&entry[..]).unwrap();
    assert_eq!((solution.to_array(), solution.as_ref()), (entry, &entry[..]));
    assert_eq!(Solution::try_from(&entry), Solution::try_from(Puzzle::from(solution)));
    assert_eq!(Puzzle::from(solution).solve(), Some(solution));
    assert!(Solution::new(&[2, 0, 3, 1]).unwrap() < solution);
    assert_eq!(format!("{:?}", Solution::new(&[0]).unwrap()), "Solution([0])");
}

#[test]
fn a_solution_is_indexed_and_iterated_as_its_columns_are() {
    let solution = Solution::new(&[1, 3, 0, 2]).unwrap();
    assert_eq!((solution[1], &solution[2..]), (3, &[0, 2][..]));
    assert!(solution.into_iter().eq([1, 3, 0, 2]) && solution.into_iter().rev().eq([2, 0, 3, 1]));
    assert!((&solution).into_iter().eq(&[1, 3, 0, 2]));
}

#[test]
#[should_panic(expected = "the len is 4 but the index is 4")]
fn an_index_past_the_last_row_panics() {
    let _ = Solution::new(&[1, 3, 0, 2]).unwrap()[4];
}

#[test]
#[should_panic(expected = "must be the solution's size")]
fn to_array_refuses_another_size() {
    let _ = Solution::new(&[0]).unwrap().to_array::<2>();
}
