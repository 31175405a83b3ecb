use nqueens::{Packed, Solution, solutions};

static BY_SIZE: [Packed; 15] = solutions!(0..=14, format = packed);

#[test]
fn a_packed_table_equals_the_plain_one_and_rank_undoes_get() {
    fn check<const N: usize>(plain: &[[u8; N]]) {
        let packed = BY_SIZE[N];
        assert_eq!((packed.size(), packed.len()), (N, plain.len()));
        assert_eq!(packed.is_empty(), plain.is_empty());
        assert!(packed.iter().map(|entry| entry.to_array()).eq(plain.iter().copied()), "n = {N}");
        assert_eq!(packed.get(plain.len()), None);
        for (index, entry) in plain.iter().enumerate().step_by(1 + plain.len() / 5000) {
            assert_eq!(packed.rank(entry), Some(index), "{entry:?}");
        }
    }
    macro_rules! check {
        ($($n:literal)*) => { $(check(solutions!($n));)* };
    }
    check!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14);
}

#[test]
fn rank_refuses_what_is_not_in_the_table() {
    for columns in [&[][..], &[0, 1, 2, 3], &[1, 3, 0, 4], &[0, 2, 4, 1, 3], &[255; 40]] {
        assert_eq!(BY_SIZE[4].rank(columns), None, "{columns:?}");
    }
    assert_eq!(BY_SIZE[2].rank(&[0, 1]), None);
}

#[test]
fn get_and_rank_work_in_a_const() {
    const TABLE: Packed = solutions!(8, format = packed);
    const LAST: Solution = TABLE.get(91).unwrap();
    const RANK: Option<usize> = TABLE.rank(LAST.columns());
    assert_eq!((LAST.to_array(), RANK), ([7, 3, 0, 2, 5, 1, 6, 4], Some(91)));
    assert_eq!(format!("{TABLE:?}"), "Packed { size: 8, len: 92, .. }");
}

#[test]
fn the_iterator_has_an_exact_size_and_two_ends() {
    let table = BY_SIZE[8];
    let mut entries = (&table).into_iter();
    assert_eq!(entries.nth(10), table.get(10));
    assert_eq!(entries.next_back(), table.get(91));
    assert_eq!(entries.nth_back(5), table.get(85));
    assert_eq!(entries.len(), 74);
    assert_eq!((entries.clone().count(), entries.last()), (74, table.get(84)));
    assert_eq!(table.into_iter().nth(92), None);
}

#[test]
fn tables_are_equal_if_their_solutions_are() {
    let distinct: std::collections::HashSet<_> = BY_SIZE.into_iter().collect();
    assert_eq!(distinct.len(), BY_SIZE.len());
    assert!(distinct.contains(&solutions!(8, format = packed)));
}

#[test]
fn byte_len_counts_every_part() {
    let parts = nqueens_search::Engine::from_env().unwrap().packed_table(12).parts;
    assert_eq!(BY_SIZE[12].byte_len(), parts.concat().len());
}

#[test]
fn packing_saves_nine_tenths() {
    let engine = nqueens_search::Engine::from_env().unwrap();
    for n in 12..=16 {
        let packed = engine.packed_table(n);
        let bytes = size_of::<Packed>() + packed.parts.iter().map(Vec::len).sum::<usize>();
        assert!(10 * bytes <= n * packed.len, "n = {n}: {bytes} bytes");
    }
}
