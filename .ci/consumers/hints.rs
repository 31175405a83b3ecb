//! A program for a Cortex-M, which follows the hints of one level to its end.

#![no_std]
#![no_main]

use core::hint::black_box;

use nqueens::{Levels, levels};

static PACK: Levels = levels!(generate = 1, sizes = 14, grades = expert);

/// It has nowhere to return to, so an emulator ends with a fault once the board is full.
#[unsafe(no_mangle)]
extern "C" fn _start() {
    let mut board = black_box(PACK).puzzle(0).unwrap();
    for _ in 0..board.size() {
        let (row, column) = black_box(board.hint()).unwrap().square();
        board = board.queen(row, column);
    }
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
