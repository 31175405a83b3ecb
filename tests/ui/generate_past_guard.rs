fn main() {
    let _ = nqueens::levels!(generate = 500, sizes = 8..=32);
}
