fn main() {
    let _ = nqueens::levels!(generate = 9, sizes = 5..12);
}
