fn main() {
    let _ = nqueens::solutions!(8, any);
}
