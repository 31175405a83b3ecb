fn main() {
    let _ = nqueens::levels!(generate = 1_000_000, allow_slow);
}
