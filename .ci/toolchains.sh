#!/usr/bin/env bash
# Runs a consumer, and `profile` at each depth and with each sampler, on each release of Rust from our oldest to the
# newest on conda-forge. Name some, as in `toolchains.sh 1.90`, to try only those.
source "$(dirname "$0")/common.sh"

command -v jq >/dev/null || from_apt jq
cargo build --quiet --locked --workspace
export XDG_CACHE_HOME=$scratch/cache

if ((!$#)); then
    newest=$(micromamba search --json --override-channels -c conda-forge "rust>=$oldest" |
        jq '[.result.pkgs[].version | split(".")[1] | tonumber] | max')
    mapfile -t versions < <(seq --format 1.%g "${oldest#1.}" "$newest")
    ((${#versions[@]})) || fail "conda-forge lists no Rust from $oldest on"
    set -- "${versions[@]}"
fi

# steps FIELD ARGUMENT...: that figure for the two consts of consumers/turns.rs.
steps() {
    "$root/target/debug/nqueens" profile --json "${@:2}" >report.json 2>log || fail "$(<log)"
    jq --compact-output "[.consts[] | select(.name | test(\"LONG|SHORT\")) | .$1] | sort" report.json
}

hottest_line() {
    "$root/target/debug/cargo-const-profile" --json >report.json 2>log || fail "$(<log)"
    # Only the forking sampler takes more than 32 samples.
    jq --exit-status ".consts[0] | select((.samples > 32) == (env.RUSTC == null)) | .lines[0].line" report.json
}

try_release() (
    from_conda "rust-$1" "rust=$1"
    [[ $(rustc --version) == "rustc $1."* ]] || fail "rustc is not $1"
    export CARGO_TARGET_DIR=$scratch/target-$1
    new_crate tables
    run_tables --offline

    new_crate turns ''
    expect '[64,4096]' steps steps_at_least --quick
    expect '[101,5003]' steps steps
    expect '[101]' steps steps --only SHORT
    expect '[101,5003]' steps steps src/main.rs

    # Both samplers. The script keeps the forking one out.
    new_crate phases ''
    expect 12 hottest_line
    printf '%s\n' '#!/bin/sh' 'unset LD_PRELOAD' 'exec rustc "$@"' >restarted
    chmod +x restarted
    RUSTC=./restarted expect 12 hottest_line
    rustc --version
    rm -rf "$CARGO_TARGET_DIR" "$cache/conda/rust-$1"
)

for version; do try_release "$version"; done
