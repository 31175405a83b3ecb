#!/usr/bin/env bash
# What the latest release's manual shows must still work: its doctests, its examples and its `$`
# examples run on today's code. CHANGELOG.md excuses one with `<!-- broken: NAME -->`, where NAME is
# a doctest's name, an example's file or a command's line.
source "$(dirname "$0")/common.sh"

latest=eb80702e3eece71842ef32a854cb011ea264bcba

git cat-file -e "$latest^{commit}" 2>/dev/null || git fetch --quiet --no-tags origin "$latest" ||
    fail "this clone lacks the release $latest; run 'git fetch --unshallow'"
release=$scratch/release
mkdir "$release"
git archive "$latest" | tar -x -C "$release"
mapfile -t broken < <(sed -n 's/^<!-- broken: \(.*\) -->$/\1/p' CHANGELOG.md)

is_broken() {
    printf '%s\n' "${broken[@]}" | grep -qxF -- "$1"
}

# A crate with the release's examples, and the text of its docs.
library() (
    mkdir -p "$scratch/programs/src"
    cd "$scratch/programs"
    cp -r "$release/examples" "$root/Cargo.lock" .
    cat >Cargo.toml <<END
package = { name = "programs", edition = "2024" }
features = { default = ["macros"], macros = [] }
dependencies = { const-nqueens.path = '$root', nqueens-core.path = '$root/nqueens-core' }
dev-dependencies.fastrand = "2"
END
    cp "$release/README.md" src/readme.md
    find "$release/docs" -name levels.md -exec cp {} src \;
    find "$release"/{,nqueens-core/}src -name '*.rs' | while read -r file; do
        page=${file#"$release/"}
        sed -E 's|^ *//[/!] ?||; t; s/.*//' "$file" >"src/${page//\//_}.md"
    done
    for page in src/*.md; do
        echo "#[doc = include_str!(\"../$page\")] pub mod ${page//[^a-z]/_} {}"
    done >src/lib.rs
    for example in examples/*.rs; do
        if is_broken "$example"; then rm "$example"; fi
    done

    export CARGO_TARGET_DIR=$cache/release
    cargo build --quiet --offline --examples
    for example in examples/*.rs; do
        "$CARGO_TARGET_DIR/debug/${example%.rs}" </dev/null >/dev/null || fail "$example failed"
    done
    cargo test --offline --doc -- "${broken[@]/#/--skip=}" &>log || fail "$(<log)"
    doctests=$(grep -c '^test .* ok$' log) || fail "no doctest was found"
    echo "$(find examples -name '*.rs' | wc -l) examples and $doctests doctests"
)

commands() (
    cargo build --quiet --locked --workspace
    PATH=$root/target/debug:$PATH
    mkdir "$scratch/lines" "$scratch/desk"
    cd "$scratch/desk"
    # Each example goes to a file: its command, and then what it prints.
    awk -v folder="$scratch/lines" '
        /^```/ { file = ""; next }
        /^\$ / { file = sprintf("%s/%03d", folder, ++count); $0 = substr($0, 3) }
        file { print >file }' "$release"/docs/{cli,boards}.md
    passed=0
    for example in "$scratch"/lines/*; do
        line=$(head -n 1 "$example")
        is_broken "$line" && continue
        expect "$(tail -n +2 "$example")" sh -c "exec 2>&1; $line"
        ((++passed))
    done
    echo "$passed commands"
)

library
commands
