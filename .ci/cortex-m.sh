#!/usr/bin/env bash
# Links firmware for a Cortex-M4F, which must fit in the flash that the manual states. With the
# argument `stack`, it also runs the hints under qemu-user, and measures their stack.
source "$(dirname "$0")/common.sh"

use_oldest_rust
target=thumbv7em-none-eabihf

# link NAME LEAST_KIB MOST_KIB: below the least, the linker has dropped something.
link() {
    new_crate "$1"
    # conda-forge has no `core` for this target, and building one is an unstable feature of Cargo.
    RUSTC_BOOTSTRAP=1 cargo build --quiet --release -Zbuild-std=core --target $target \
        --config profile.release.strip=true
    binary=$CARGO_TARGET_DIR/$target/release/$1
    bytes=$(wc -c <"$binary")
    echo "$1: $bytes bytes"
    (($2 * 1024 < bytes && bytes < $3 * 1024)) || fail "$1 should take $2 to $3 KiB"
}

link firmware 20 64
link hints 10 32

if [[ ${1:-} == stack ]]; then
    from_apt qemu-user
    # The emulator logs the registers before each block of code, and R13 is the stack pointer.
    status=0
    (ulimit -c 0 && timeout 60 qemu-arm -d cpu,nochain "$binary" 2>&1) |
        grep -o 'R13=[0-9a-f]*' | sort -u >pointers || status=$?
    ((status == 139)) || fail "the hints did not run to their end (status $status)"
    bytes=$((0x$(tail -n 1 pointers | cut -c5-) - 0x$(head -n 1 pointers | cut -c5-)))
    echo "hints: $bytes bytes of stack"
    ((2000 < bytes && bytes < 7000)) || fail "the hints should take 2 to 7 KB of stack"
fi
