# shellcheck shell=bash
# What releases.sh checks of the library. Each check takes the folder of a release.

# api FOLDER: one line for each fact of the library's public API.
api() {
    RUSTDOC=${root:?}/.ci/releases/rustdoc.sh RUSTDOCFLAGS='-Zunstable-options --output-format=json' \
        cargo_of "$1" doc --no-deps --package const-nqueens --package nqueens-core
    jq --slurp --raw-output --from-file "${root:?}/.ci/releases/api.jq" \
        "$(products_of "$1")"/doc/{nqueens,nqueens_core}.json | sort
}

keeps_api() {
    api "$1" >"${scratch:?}/then"
    api "$root" >"$scratch/now"
    grep -qx 'nqueens::Puzzle::solve is const' "$scratch/then" || fail "rustdoc's JSON was misread"
    if comm -23 "$scratch/then" "$scratch/now" | grep .; then fail "the above is no longer so"; fi
    echo "$(wc -l <"$scratch/then") facts of the API"
}

# A crate with the release's examples, the text of its docs, and each option of its manual.
make_programs() {
    local release=$1 file page
    cp -r "$release/examples" "$root/Cargo.lock" .
    cat >Cargo.toml <<END
package = { name = "programs", edition = "2024" }
features = { default = ["macros"], macros = [] }
dependencies = { const-nqueens.path = '$root', nqueens-core.path = '$root/nqueens-core' }
dev-dependencies.fastrand = "2"
END
    mkdir src
    cp "$release/README.md" src/readme.md
    for file in "$release"/{,nqueens-core/}src/*.rs; do
        page=${file#"$release/"}
        sed -E 's|^ *//[/!] ?||; t; s/.*//' "$file" >"src/${page//\//_}.md"
    done
    for page in src/*.md; do
        echo "#[doc = include_str!(\"../$page\")] pub mod ${page//[^a-z]/_} {}"
    done >src/lib.rs

    # shellcheck disable=SC2016 # The backticks are Markdown's.
    sed -n '/^| Option |/,/^$/s/^| `\([^`]*\)` |.*/\1/p' src/src_macros.rs.md |
        sed 's/= K$/= 1/; s/^unique$/unique, queens = "b4 d5 a7"/' |
        sed 's/.*/const _: () = { let _ = nqueens::solutions!(8, &); };/' |
        grep . >>src/lib.rs || fail "the manual's options were not found"
}

keeps_programs() (
    rm -rf "${scratch:?}/programs"
    mkdir "$scratch/programs"
    cd "$scratch/programs" || exit
    make_programs "$1"

    export CARGO_TARGET_DIR=${cache:?}/releases/programs
    cargo build --quiet --offline --examples
    for example in examples/*.rs; do
        "$CARGO_TARGET_DIR/debug/${example%.rs}" </dev/null >/dev/null || fail "$example failed"
    done
    cargo test --offline --doc &>"$scratch/log" || fail "$(<"$scratch/log")"
    doctests=$(grep -c '^test .* ok$' "$scratch/log") || fail "no doctest was found"
    echo "$(find examples -name '*.rs' | wc -l) examples, $doctests doctests, $(grep -c '^const' src/lib.rs) options"
)
