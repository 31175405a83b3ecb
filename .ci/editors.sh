#!/usr/bin/env bash
# Tools that read the source, and are never told of the prebuilt engine.
source "$(dirname "$0")/common.sh"

use_oldest_rust
export CARGO_TARGET_DIR=$scratch/target

# The macros and what they use, without our profile, so that the engine is prebuilt.
copy_checkout "$scratch/workspace"
cd "$scratch/workspace"
cat >Cargo.toml <<END
[workspace]
members = ["nqueens-macros"]
resolver = "3"
$(sed -n '/^\[workspace\.package\]/,/^undocumented_unsafe_blocks/p' "$root/Cargo.toml")
END

echo "rustdoc, with the flags of docs.rs"
RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS="-Zunstable-options --generate-link-to-definition" \
    cargo doc --quiet --offline --no-deps --workspace

echo "rust-analyzer"
rust-analyzer diagnostics . >"$scratch/log" 2>&1 || fail "$(grep -a Error "$scratch/log")"
