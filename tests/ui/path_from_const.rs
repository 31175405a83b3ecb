fn main() {
    let _ = nqueens::count!(file = concat!(FOLDER, "/level.txt"));
}
