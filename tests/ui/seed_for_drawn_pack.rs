fn main() {
    let _ = nqueens::levels!("..x.\n....\n....\n....", seed = 1);
}
