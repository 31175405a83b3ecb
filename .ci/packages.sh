#!/usr/bin/env bash
# Uses the packages as a stranger would: from a vendored registry, offline, and from git.
source "$(dirname "$0")/common.sh"

cargo vendor --quiet --locked "$scratch/vendor" >/dev/null
cat >"$scratch/vendor.toml" <<END
source.crates-io.replace-with = "vendor"
source.vendor.directory = '$scratch/vendor'
END
vendored=(--config "$scratch/vendor.toml")

# Cargo takes a packaged version to be final, so a lasting folder would keep stale builds.
export CARGO_TARGET_DIR=$scratch/target CARGO_PROFILE_DEV_DEBUG=false
# Each package is built below, from its archive.
cargo package --quiet --no-verify --locked --workspace --allow-dirty
version=$(cargo pkgid --package const-nqueens | sed 's/.*[@#]//')

needed='Cargo\.(toml|toml\.orig|lock)|\.cargo_vcs_info\.json|README\.md|LICENSE-(MIT|APACHE)'
# The doctests include the page on levels, as they do the README.
needed+='|build\.rs|(src|strategies)/.*\.rs|docs/levels\.md'
for name in const-nqueens cargo-const-profile nqueens-{core,search,macros,read,cli}; do
    archive=$CARGO_TARGET_DIR/package/$name-$version.crate
    if tar -tf "$archive" | grep -Ev "^[^/]+/($needed)$"; then fail "$name holds needless files"; fi
    tar -xf "$archive" -C "$scratch/vendor"
    folder=$scratch/vendor/$name-$version
    # A checkout without symbolic links would pack the link's text instead.
    for licence in LICENSE-{MIT,APACHE}; do cmp "$licence" "$folder/$licence"; done
    checksum=$(sha256sum "$archive" | cut -d ' ' -f 1)
    echo "{\"files\": {}, \"package\": \"$checksum\"}" >"$folder/.cargo-checksum.json"
done

# A unit test may need no file that its package leaves out.
for name in const-nqueens cargo-const-profile nqueens-{core,search,macros,read,cli}; do
    grep -rq 'cfg(test)' "$scratch/vendor/$name-$version/src" || continue
    cp -r "$scratch/vendor/$name-$version" "$scratch/$name"
    cargo check --quiet --tests --offline "${vendored[@]}" --manifest-path "$scratch/$name/Cargo.toml"
done

# A new repository, since Cargo cannot fetch from a shallow clone.
copy_checkout "$scratch/repository"
cd "$scratch/repository"
git init --quiet
git add --all
git -c user.name=ci -c user.email= -c commit.gpgsign=false commit --quiet --message "Snapshot"
url=file://${PWD// /%20}

install() {
    cargo install --quiet --debug --locked --force --root "$scratch/installed" "${vendored[@]}" "$@"
    expect 14200 "$scratch/installed/bin/nqueens" count 12
    rm -r "$scratch/installed"
}

new_crate tables "const-nqueens = '$version'"
run_tables --offline "${vendored[@]}"
install --offline nqueens-cli
cargo install --quiet --debug --locked --offline --root "$scratch/installed" "${vendored[@]}" cargo-const-profile
expect "cargo-const-profile $version" "$scratch/installed/bin/cargo-const-profile" --version

new_crate tables "const-nqueens.git = '$url'"
run_tables "${vendored[@]}"
install --git "$url" nqueens-cli

# Cargo hides this warning from users of a registry or of git, so the macros must show it.
cat >"$scratch/rustc" <<'END'
#!/bin/sh
case "$*" in *nqueens_engine*) exit 1 ;; esac
exec rustc "$@"
END
chmod +x "$scratch/rustc"
cargo clean --quiet
RUSTC=$scratch/rustc cargo check --quiet "${vendored[@]}" 2>"$scratch/log" || fail "$(<"$scratch/log")"
expect 1 grep -c '^warning: .*build-override' "$scratch/log"

# A plain `cargo install` takes the newest dependencies, whatever Rust they need.
use_oldest_rust
cd "$scratch/repository"
rm Cargo.lock
for name in cargo-const-profile nqueens-cli; do
    CARGO_TARGET_DIR=$scratch/unlocked CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=allow \
        cargo install --quiet --debug --root "$scratch/installed" --force --path $name
done
expect 14200 "$scratch/installed/bin/nqueens" count 12
