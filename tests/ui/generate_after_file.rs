fn main() {
    let _ = nqueens::levels!(file = "levels.txt", generate = 20);
}
