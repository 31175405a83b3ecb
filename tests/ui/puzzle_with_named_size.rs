fn main() {
    let _ = nqueens::puzzle!(usize::MIN + 8);
}
