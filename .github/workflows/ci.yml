name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: 17 3 * * 1
  workflow_dispatch:

permissions:
  contents: read

env:
  # Fixed, so that a new release's lints do not fail an unrelated change.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        # The slow checks run once a week, and on request.
        script: ${{ fromJSON(contains(fromJSON('["push", "pull_request"]'), github.event_name) && '["run"]' || '["run", "slow"]') }}
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # The latest release's examples come from its commit.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - run: echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: bash .ci/${{ matrix.script }}

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy
      - run: cargo test --locked --workspace --no-fail-fast
      - run: cargo run --locked --example tour
