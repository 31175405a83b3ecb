fn main() {
    let _ = nqueens::solve!(4, queens = "a1", any);
}
