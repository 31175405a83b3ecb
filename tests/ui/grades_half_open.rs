fn main() {
    let _ = nqueens::levels!(generate = 9, grades = easy..hard);
}
