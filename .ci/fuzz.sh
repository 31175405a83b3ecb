#!/usr/bin/env bash
# The fuzz target is outside the workspace, and must keep up with the reader.
source "$(dirname "$0")/common.sh"

cp Cargo.lock fuzz
cargo fmt --manifest-path fuzz/Cargo.toml --check
cargo clippy --quiet --manifest-path fuzz/Cargo.toml --no-default-features --target-dir target -- -D warnings
