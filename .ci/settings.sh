#!/usr/bin/env bash
# Builds a consumer under the settings that could upset nqueens-search/build.rs.
source "$(dirname "$0")/common.sh"

export CARGO_TARGET_DIR=$scratch/target

echo "strict flags, the host's CPU, LTO and panic = abort"
new_crate tables
RUSTFLAGS="-Dwarnings -Ctarget-cpu=native" run_tables --release \
    --config profile.release.lto=true --config 'profile.release.panic="abort"'

echo "Cargo's limit on jobs"
from_apt strace
# threads SETTING...: how many threads it takes to check the consumer again.
threads() {
    touch src/main.rs
    env -u NQUEENS_THREADS "$@" strace --follow-forks --successful-only --trace=clone,clone3 \
        --output="$scratch/calls" cargo check --quiet --jobs 1
    grep -c CLONE_THREAD "$scratch/calls"
}
cargo check --quiet
single=$(threads NQUEENS_THREADS=1)
expect "$single" threads CARGO_BUILD_JOBS=1
(($(threads CARGO_BUILD_JOBS=1 NQUEENS_THREADS=3) > single)) || fail "NQUEENS_THREADS should win"

echo "coverage"
LLVM_PROFILE_FILE=$scratch/%p.profraw RUSTFLAGS=-Cinstrument-coverage run_tables

echo "sccache, filling its cache and then reading it"
from_conda sccache sccache
(
    export RUSTC_WRAPPER=sccache SCCACHE_DIR=$scratch/sccache CARGO_INCREMENTAL=0
    export SCCACHE_SERVER_UDS=$scratch/sccache.socket
    trap 'sccache --stop-server >/dev/null' EXIT
    run_tables
    cargo clean --quiet
    run_tables
    sccache --show-stats | grep -E '^Cache hits +[1-9]' || fail "sccache was not used"
)

echo "a wrapper that runs another compiler"
other_rustc=$(use_oldest_rust && command -v rustc)
printf '#!/bin/sh\nshift\nexec "%s" "$@"\n' "$other_rustc" >"$scratch/wrapper"
chmod +x "$scratch/wrapper"
RUSTC_WRAPPER=$scratch/wrapper run_tables

echo "two versions in one build, one in a path with spaces"
copy_checkout "$scratch/other version"
sed -i -E '/^(version|nqueens-)/s/"(=?)[0-9]+\.[0-9.]+"/"\199.0.0"/' "$scratch/other version/Cargo.toml"
new_crate tables "const-nqueens.path = '$root'" \
    "other = { package = 'const-nqueens', version = '99', path = '$scratch/other version' }"
echo 'const _: () = assert!(other::count!(15) == LARGE);' >>src/main.rs
run_tables
