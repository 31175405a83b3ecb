//! A const whose second loop takes most of its time. `Arc` has a const that crashes some compilers
//! when they name it.

static MIXED: u32 = {
    let (mut value, mut turn) = (1u32, 0);
    while turn < 100_000 {
        turn += 1;
    }
    while turn > 0 {
        turn -= 1;
        value =
            value.rotate_left(5).wrapping_mul(31).wrapping_add(turn).rotate_right(3).swap_bytes();
    }
    value
};

fn main() {
    println!("{}", std::sync::Arc::new(MIXED).clone());
}
