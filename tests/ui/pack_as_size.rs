fn main() {
    let _ = nqueens::levels!(8);
}
