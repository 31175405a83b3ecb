#!/usr/bin/env bash
# Builds tables into a WebAssembly module, and reads them back under node.
source "$(dirname "$0")/common.sh"

use_oldest_rust
command -v node >/dev/null || from_apt nodejs
new_crate game
cp "$root/tests/levels/corner-23.txt" .

target=wasm32-unknown-unknown
cargo build --quiet --release --target $target --config profile.release.strip=true
module=$CARGO_TARGET_DIR/$target/release/game.wasm
echo "module: $(wc -c <"$module") bytes"
node "$root/.ci/consumers/game.mjs" "$module"
