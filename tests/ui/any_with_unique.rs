fn main() {
    let _ = nqueens::solve!(8, unique, any);
}
