#!/usr/bin/env bash
# Builds tables and packs for AVR and MSP430, where one that is too large must be refused in our words.
source "$(dirname "$0")/common.sh"

use_oldest_rust
new_crate narrow
mv src/main.rs src/lib.rs

build() {
    RUSTC_BOOTSTRAP=1 CARGO_TARGET_AVR_NONE_RUSTFLAGS=-Ctarget-cpu=atmega2560 \
        cargo build --quiet --release -Zbuild-std=core --target avr-none --target msp430-none-elf
}

# levels COUNT: the text of so many is too large for the target, though their pack may not be.
levels() {
    for ((level = 0; level < $1; level++)); do
        printf '. . . . . . . .\n%.0s' {1..8}
        echo
    done >levels.txt
}

levels 1560
build
levels 1561
if build 2>log; then fail "a pack that is too large was accepted"; fi
grep -q 'needs 32781 bytes in one piece, and a 16-bit target allows 32767' log || fail "$(<log)"
levels 300
iconv --to-code UTF-16 levels.txt >wide.txt
mv wide.txt levels.txt
if build 2>log; then fail "a large file in UTF-16 was accepted"; fi
grep -q 'must be UTF-8' log || fail "$(<log)"

for call in 'solutions!(12)' 'solutions!(N + 4)' 'solutions!(12, limit = 2731)' \
    'solutions!(11, format = rows)' 'solutions!(N + 5, format = packed, sizes = 13..=13)'; do
    echo "use nqueens::*; pub const N: usize = 8; const _: () = { let _ = $call; };" >src/lib.rs
    sed -i '1i #![no_std]' src/lib.rs
    if build 2>log; then fail "$call was accepted"; fi
    grep -q 'a 16-bit target allows 32767' log || fail "$call: $(<log)"
done
