fn main() {
    let _ = nqueens::solve!(8, any, fundamental);
}
