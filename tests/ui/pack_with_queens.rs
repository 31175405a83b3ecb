fn main() {
    let _ = nqueens::levels!("Q", queens = "a1");
}
