fn main() {
    let _ = nqueens::levels!("Q\nQ");
}
