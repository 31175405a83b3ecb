#!/usr/bin/env bash
# The fuzz target is outside the workspace, and must keep up with the reader. With `run`, it also runs.
source "$(dirname "$0")/common.sh"

cp Cargo.lock fuzz
cargo fmt --manifest-path fuzz/Cargo.toml --check
cargo clippy --quiet --manifest-path fuzz/Cargo.toml --no-default-features --target-dir target -- -D warnings
[[ ${1-} == run ]] || exit 0

# What cargo-fuzz passes, but for the sanitizers, which need a nightly compiler.
coverage=(level=4 inline-8bit-counters pc-table trace-compares)
host=$(rustc --print host-tuple)
RUSTFLAGS="-Cpasses=sancov-module ${coverage[*]/#/-Cllvm-args=-sanitizer-coverage-} -Cdebug-assertions" \
    cargo build --quiet --release --manifest-path fuzz/Cargo.toml --target "$host" --target-dir "$cache/fuzz"
mkdir "$scratch/found"
"$cache/fuzz/$host/release/reader" "$scratch/found" nqueens-cli/tests/boards/fixtures/boards \
    -max_total_time=240 -max_len=300 -timeout=10 -artifact_prefix="$cache/fuzz/" &>"$scratch/log" ||
    fail "$(tail -n 40 "$scratch/log")"
tail -n 1 "$scratch/log"
