fn main() {
    let _ = nqueens::levels!(generate = LEVELS);
}
