fn main() {
    let _ = nqueens::levels!(generate = 0);
}
