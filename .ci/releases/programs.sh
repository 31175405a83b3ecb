# shellcheck shell=bash
# Unpacks and builds the releases.

# unpack COMMIT FOLDER
unpack() {
    [[ -d $2 ]] && return
    git cat-file -e "$1^{commit}" 2>/dev/null || git fetch --quiet --no-tags origin "$1" ||
        fail "this clone lacks the release $1; run 'git fetch --unshallow'"
    mkdir "${scratch:?}/unpacked"
    git archive "$1" | tar -x -C "$scratch/unpacked"
    # With a version of its own, Cargo cannot take the release's builds for ours.
    sed -i -E "/^(version|nqueens-|cargo-const-profile)/s/\"(=?)[0-9]+\.[0-9.]+\"/\"\10.0.0-g$1\"/" "$scratch/unpacked/Cargo.toml"
    mkdir -p "$(dirname "$2")"
    mv "$scratch/unpacked" "$2"
}

products_of() {
    echo "${cache:?}/releases/products/$(basename "$1")"
}

# cargo_of FOLDER ARGUMENT...: shares the dependencies' builds with the tests, but not the products.
cargo_of() {
    CARGO_BUILD_BUILD_DIR=${root:?}/target \
        cargo --quiet "${@:2}" --manifest-path "$1/Cargo.toml" --target-dir "$(products_of "$1")"
}

program_of() {
    cargo_of "$1" build --workspace
    echo "$(products_of "$1")/debug/nqueens"
}
