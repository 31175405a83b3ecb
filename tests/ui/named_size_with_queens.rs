fn main() {
    let _ = nqueens::count!(usize::MIN + 8, queens = "b4");
}
