#!/usr/bin/env bash
# Type-checks the packages for macOS on Arm. Nothing here can link or run it.
source "$(dirname "$0")/common.sh"

# conda-forge has no standard library for this target in our oldest Rust.
from_conda macos {rust,rust-std-aarch64-apple-darwin}=1.90
export CARGO_TARGET_DIR=$cache/macos
cargo check --quiet --locked --workspace --all-targets --target aarch64-apple-darwin
