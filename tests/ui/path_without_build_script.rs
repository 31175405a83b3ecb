fn main() {
    let _ = nqueens::levels!(file = concat!(env!("OUT_DIR"), "/levels.txt"));
}
