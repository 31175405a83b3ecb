#!/usr/bin/env bash
# Holds today's code to the promises of each release in releases/list.
source "$(dirname "$0")/common.sh"
source .ci/releases/programs.sh
source .ci/releases/library.sh
source .ci/releases/command.sh

command -v jq >/dev/null || from_apt jq
export LC_ALL=C XDG_CACHE_HOME=$cache/releases/lab

today=$(program_of "$root")
mapfile -t commits <.ci/releases/list
for commit in "${commits[@]}"; do
    echo "The release ${commit:0:7}:"
    release=$cache/releases/$commit
    unpack "$commit" "$release"
    keeps_api "$release"
    keeps_programs "$release"
    program=$(program_of "$release")
    keeps_flags "$program" "$today"
    keeps_json "$program" "$today"
done
