fn main() {
    let _ = nqueens::count!("Q", sizes = 1..=4);
}
