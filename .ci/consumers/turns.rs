//! Two consts whose steps are known: one for each call, and one for each turn.

const fn turns(n: u32) -> u32 {
    let mut turn = 0;
    while turn < n {
        turn += 1;
    }
    turn
}

const fn both() -> u32 {
    turns(2000) + turns(3000)
}

const LONG: u32 = both();
const SHORT: u32 = turns(100);

fn main() {
    println!("{LONG} {SHORT}");
}
