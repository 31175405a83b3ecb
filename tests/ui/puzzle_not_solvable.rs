fn main() {
    let _ = nqueens::puzzle!(4, queens = "a1", solvable);
}
