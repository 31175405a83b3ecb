fn main() {
    let _ = nqueens::solutions!(13, sizes = 4..=12);
}
