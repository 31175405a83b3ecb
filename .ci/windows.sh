#!/usr/bin/env bash
# Builds and runs a consumer with Windows' own rustc, under Wine. `windows.sh tests` runs the tests
# there instead, and hands any further arguments to the test programs.
source "$(dirname "$0")/common.sh"
source .ci/wine/setup.sh

[[ ${1-tests} == tests ]] || fail "give no argument for a consumer, or 'tests' for the tests"
use_wine

if (($#)); then
    # Asked for a child's CPU time, Wine 8 gives the caller's own, which misleads the first tests.
    # Nor does rustc get our Ctrl-Break there, so there are no samples for the others.
    windows_cargo test --locked --workspace --no-fail-fast -- \
        --skip a_users_probe_may_misbehave --skip each_crate_has_its_share \
        --skip lines:: --skip kept_without_samples --skip the_line_in_a_dependency "${@:2}"
    exit
fi

new_crate level "const-nqueens.path = 'Z:$root'"
mkdir levels
sed 's/$/\r/' "$root/tests/levels/nauck.txt" >levels/nauck.txt
echo 'fn main() {
    std::fs::write(std::path::Path::new(&std::env::var("OUT_DIR").unwrap()).join("level.txt"), "Q").unwrap();
}' >build.rs
windows_cargo run --quiet
expect "windows 2279184 14200 2" cat "$scratch/windows.log"
compgen -G "$windows/target/debug/build/nqueens-search-*/out/libnqueens_engine.rlib" >/dev/null ||
    fail "the search was not prebuilt"

# In a folder that starts with `\\?\`, a `/` does not separate the parts of a path.
rm -rf "$windows/verbatim"
windows_cargo run --quiet --target-dir "\\\\?\\Z:${windows//\//\\}\\verbatim"
expect "windows 2279184 14200 2" cat "$scratch/windows.log"
