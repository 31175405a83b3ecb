fn main() {
    let _ = nqueens::count!(usize::MIN + 8, sizes = 4..=19);
}
