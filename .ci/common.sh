# shellcheck shell=bash
# Sourced by every script here, so that each also runs by itself.

set -euo pipefail
shopt -s inherit_errexit

cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
# Tools and builds that are worth keeping between scripts.
cache=$root/target/ci
# Outside the checkout, as a user's crate is. The space is part of the test.
scratch=$(mktemp -d -t 'nqueens ci.XXXXXX')
trap 'rm -rf "$scratch"' EXIT

oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

fail() {
    echo "error: $*" >&2
    exit 1
}

timings=()
# step COMMAND...: runs it, and adds a line to `timings`.
step() {
    echo "==> $*"
    local start=$SECONDS
    "$@"
    timings+=("$(printf '%4d s  %s' $((SECONDS - start)) "$*")")
}

# expect EXPECTED COMMAND...
expect() {
    local printed
    printed=$("${@:2}")
    [[ $printed == "$1" ]] || fail "'${*:2}' printed '$printed', not '$1'"
}

# alone COMMAND...: installers must not run side by side.
alone() {
    mkdir -p "$cache"
    flock "$cache/install.lock" "$@"
}

# conda_create FOLDER ARGUMENT...
conda_create() {
    command -v micromamba >/dev/null || fail "install micromamba, which fetches ${*:2}"
    alone micromamba create --quiet --yes --prefix "$1" --override-channels -c conda-forge "${@:2}" ||
        fail "micromamba could not install ${*:2}"
}

# from_conda NAME PACKAGE...: puts the packages first on PATH.
from_conda() {
    local prefix=$cache/conda/$1
    shift
    if [[ ! -f $prefix/wanted || $(<"$prefix/wanted") != "$*" ]]; then
        rm -rf "$prefix"
        conda_create "$prefix" "$@"
        echo "$*" >"$prefix/wanted"
    fi
    PATH=$prefix/bin:$PATH
}

# from_apt PACKAGE...
from_apt() {
    local sudo=()
    if ! dpkg --status "$@" &>/dev/null; then
        ((EUID == 0)) || sudo=(sudo)
        alone "${sudo[@]}" apt-get update -qq
        alone "${sudo[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
    fi
}

# The oldest Rust that we support, with the other targets' standard libraries.
use_oldest_rust() {
    from_conda rust {rust,rust-src,rust-std-{wasm32-unknown-unknown,aarch64-unknown-linux-gnu}}="$oldest"
    [[ $(rustc --version) == "rustc $oldest."* ]] || fail "rustc is not $oldest"
    export CARGO_TARGET_DIR=$cache/oldest
}

# That Rust, set up to build and run programs for Arm.
use_aarch64() {
    use_oldest_rust
    from_apt qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=qemu-aarch64 QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
}

# new_crate NAME [LINE...]: makes a crate of consumers/NAME.rs and enters it. The lines go on from
# its `[dependencies]`; without any, it depends on this checkout.
new_crate() {
    local name=$1
    shift
    (($#)) || set -- "const-nqueens.path = '$root'"
    rm -rf "${scratch:?}/$name"
    mkdir -p "$scratch/$name/src"
    cd "$scratch/$name"
    cp "$root/.ci/consumers/$name.rs" src/main.rs
    cp "$root/Cargo.lock" .
    printf '%s\n' '[package]' "name = '$name'" "edition = '2024'" '[dependencies]' "$@" >Cargo.toml
}

# Runs consumers/tables.rs, which must build without a warning: a search that could not optimise
# itself gives the right answers, and only warns.
run_tables() {
    local printed
    printed=$(cargo run --color=never "$@" 2>"$scratch/log") || fail "$(<"$scratch/log")"
    if grep -A5 '^warning' "$scratch/log"; then fail "the build warned"; fi
    [[ $printed == "92 2279184 14200 73712" ]] || fail "the consumer printed '$printed'"
}

# copy_checkout FOLDER: the files as they are now, committed or not.
copy_checkout() {
    mkdir -p "$1"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --files-from=- --ignore-failed-read -c | tar -C "$1" -x
}
