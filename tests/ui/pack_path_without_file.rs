fn main() {
    let _ = nqueens::levels!("levels.txt");
}
