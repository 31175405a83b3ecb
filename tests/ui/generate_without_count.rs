fn main() {
    let _ = nqueens::levels!(generate, sizes = 5..=12);
}
