#!/usr/bin/env bash
# Type-checks all the code for macOS on Arm. Nothing here can link or run it.
source "$(dirname "$0")/common.sh"

use_oldest_rust
cargo check --quiet --locked --workspace --all-targets --target aarch64-apple-darwin
