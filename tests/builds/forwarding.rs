//! A size means to the macros what it means to rustc, however it was forwarded.

use fastrand::Rng;

use crate::scratch::{Scratch, dependency, succeed};

/// What the expressions below may name.
const PRELUDE: &str = "#![deny(warnings)]
    #![allow(non_upper_case_globals)]
    use nqueens::{count, solutions, solve};
    pub const N: usize = 3;
    pub const limit: usize = 2;
    pub const fn less(n: usize) -> usize { n.saturating_sub(1) }
    pub struct Sum<const A: usize, const B: usize>;
    impl<const A: usize, const B: usize> Sum<A, B> { pub const N: usize = A + B; }
";

/// An expression with its value, in which `$a` stands for a forwarded one.
struct Shape {
    text: &'static str,
    value: fn(usize) -> Option<usize>,
}

const SHAPES: [Shape; 16] = [
    Shape { text: "2 * $a", value: |a| Some(2 * a) },
    Shape { text: "$a * 2", value: |a| Some(2 * a) },
    Shape { text: "$a + 1", value: |a| Some(a + 1) },
    Shape { text: "12 - $a", value: |a| 12usize.checked_sub(a) },
    Shape { text: "24 / $a", value: |a| 24usize.checked_div(a) },
    Shape { text: "$a % 3 + N", value: |a| Some(a % 3 + 3) },
    Shape { text: "$a << 1", value: |a| Some(a << 1) },
    Shape { text: "$a | 4", value: |a| Some(a | 4) },
    Shape { text: "!$a & 7", value: |a| Some(!a & 7) },
    Shape { text: "$a as u8 as usize", value: Some },
    Shape { text: "$a.div_ceil(2)", value: |a| Some(a.div_ceil(2)) },
    Shape { text: "less($a * 2)", value: |a| Some((a * 2).saturating_sub(1)) },
    Shape { text: "{ let half = $a / 2; half * $a }", value: |a| Some(a / 2 * a) },
    Shape { text: "if $a * 2 > 9 { $a } else { 2 * $a }", value: |a| Some(a << u8::from(a < 5)) },
    Shape { text: "match $a % 2 { 0 => $a, _ => N } + 1", value: |a| Some([a, 3][a % 2] + 1) },
    Shape { text: "$a", value: Some },
];

/// Compares each macro on `size` with the `const fn`.
fn checks(size: &str) -> String {
    format!(
        "const SIZE: usize = {size};
        assert!(count!({size}, sizes = 4..=9) as u64 == nqueens::count(SIZE));
        assert!(solutions!({size}, sizes = 4..=9, limit = 1)[0].len() == SIZE);
        assert!(solve!({size}, sizes = 4..=9,).len() == SIZE);"
    )
}

/// Up to three macros that hand a size on, each in a shape of its own, and the first one's call.
fn chain(random: &mut Rng) -> Option<String> {
    let (start, mut value) = random.choice([("N + 1", 4), ("N", 3), ("2 * N - 1", 5)])?;
    let mut source = String::new();
    let last = random.usize(0..3);
    for depth in 0..=last {
        let shape = random.choice(&SHAPES)?;
        value = (shape.value)(value).filter(|&value| value < 256)?;
        let body = match depth == last {
            true => checks(shape.text),
            false => format!("hand{}!({});", depth + 1, shape.text),
        };
        source += &format!("macro_rules! hand{depth} {{ ($a:expr) => {{ {body} }} }}\n");
    }
    (4..=9).contains(&value).then(|| format!("const _: () = {{ {source} hand0!({start}); }};\n"))
}

fn assert_builds(name: &str, items: &str) {
    let scratch = Scratch::new(name, &dependency("")).sharing_builds();
    succeed(&mut scratch.write("src/lib.rs", format!("{PRELUDE}{items}")).cargo("check"));
}

#[test]
fn a_forwarded_expression_keeps_its_grouping() {
    let mut random = Rng::with_seed(15);
    let chains = std::iter::repeat_with(|| chain(&mut random)).flatten().take(200);
    assert_builds("chains", &chains.collect::<String>());
}

#[test]
fn every_kind_of_fragment_can_be_part_of_a_size() {
    let mut items = String::new();
    for (kind, fragment, size) in [
        ("expr", "N + 1", "2 * $x"),
        ("expr", "N + 1", "{ 2 * $x }"),
        ("expr", "4..8usize", "$x.end"),
        ("expr", "limit == 2", "$x as usize + 4"),
        ("expr", "&6", "*$x"),
        ("expr_2021", "N + 1", "2 * $x"),
        ("literal", "-6i8", "$x.unsigned_abs() as usize"),
        ("literal", "4", "2 * $x"),
        ("block", "{ N + 1 }", "2 * $x"),
        ("block", "{ N + 1 }", "$x * 2"),
        ("ident", "N", "2 * $x"),
        ("tt", "(N + 1)", "2 * $x"),
        ("path", "self::less", "$x(N) * 2"),
        ("ty", "Sum<2, 3>", "<$x>::N + 1"),
        ("ty", "[u8; 3]", "2 * size_of::<$x>()"),
        ("ty", "usize", "N as $x << 1"),
        ("pat", "1 | 3", "match N { n @ $x => n + 3, _ => 4 }"),
        ("pat_param", "2..=4", "if let $x = N { 6 } else { 4 }"),
        ("stmt", "let _n = N + 1", "1 + { $x 5 }"),
        ("item", "const M: usize = N + 1;", "1 + { $x M }"),
        ("lifetime", "'size", "1 + $x: { break $x N + 1 }"),
        ("meta", "cfg(all())", "1 + { #[$x] let n = N + 1; n }"),
        ("vis", "pub(crate)", "1 + { $x const M: usize = 4; M }"),
    ] {
        let rule = format!("($x:{kind}) => {{ {} }}", checks(size));
        items += &format!("const _: () = {{ macro_rules! via {{ {rule} }} via!({fragment}); }};\n");
    }
    // Parentheses that a wrapper adds to be safe are no cause for a warning.
    items += "macro_rules! safe { ($x:expr) => { count!(2 * ($x)) + count!(($x + 1)) } }
        const _: () = assert!(safe!(N + 1) == 92 + 10);";
    assert_builds("fragments", &items);
}
