#!/usr/bin/env bash
# Runs the library's tests, and so all those of the kernels, for Arm under an emulator.
source "$(dirname "$0")/common.sh"

use_aarch64
# Only our own packages need optimising.
# The test of packing's size adds nothing about a kernel, and would take half of the time.
cargo test --quiet --locked --release --target aarch64-unknown-linux-gnu \
    --config 'profile.release.package."*".opt-level=0' \
    --package const-nqueens --test library -- --skip packing_saves 2>&1 | tee "$scratch/log"
grep -q 'backends tested: \[neon, portable\]' "$scratch/log" || fail "NEON was not tested"
