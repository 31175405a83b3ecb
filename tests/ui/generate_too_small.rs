fn main() {
    let _ = nqueens::levels!(generate = 9, sizes = 3..=8);
}
