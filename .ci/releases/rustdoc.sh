#!/usr/bin/env bash
# rustdoc's JSON is unstable. If Cargo saw this variable, it would rebuild every proc macro.
RUSTC_BOOTSTRAP=1 exec rustdoc "$@"
