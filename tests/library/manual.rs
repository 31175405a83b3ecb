#[test]
fn the_readme_and_the_manual_have_the_same_table_of_ways_to_count() {
    let ways = |text: &'static str| -> Vec<_> {
        let lines = text.lines().map(|line| line.trim_start_matches("//! "));
        let table = lines.skip_while(|line| !line.starts_with("| Call |"));
        table.take_while(|line| line.starts_with('|')).collect()
    };
    let readme = ways(include_str!("../../README.md"));
    assert_eq!(readme.len(), 6);
    assert_eq!(readme, ways(include_str!("../../src/lib.rs")));
}
