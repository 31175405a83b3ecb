#!/usr/bin/env bash
# Lints the workflow and what is in this folder.
source "$(dirname "$0")/common.sh"

from_conda linters actionlint=1.7 shellcheck=0.11
actionlint .github/workflows/*.yml
shellcheck --external-sources --source-path=SCRIPTDIR .ci/{run,slow} .ci/*.sh .ci/*/*.sh
rustfmt --check --edition 2024 .ci/consumers/*.rs
