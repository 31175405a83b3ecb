fn main() {
    let _ = nqueens::puzzle!(4..=8);
}
