# shellcheck shell=bash
# What releases.sh checks of the command. Each check takes a release's program, and then today's.

# What to try for a flag whose help lists no values.
samples=(1 1/2 8..9 Q.x)

# candidates PROGRAM [SUBCOMMAND]: each flag and value in the help, as a line of arguments.
candidates() {
    local line flags flag value values
    # A flag's description may stand on the next line.
    "$@" -h | sed -zE 's/\n {10,}/ /g' | grep -E '^ +[-<]' | while read -r line; do
        flags=$(grep -oE -- '^(-\w, )?--[a-z-]+' <<<"$line" | tr -d ,) || flags=
        values=$(grep -oP '(?<=possible values: )[^]]+|(?<=<)[^>A-Z]+\|[^>]+' <<<"$line" | tr ',|' '  ') ||
            values=
        if [[ -z $flags ]]; then
            for value in $values; do echo "$value"; done
        elif [[ $line =~ ^(-.,\ )?--[a-z-]+\ \< ]]; then
            for flag in $flags; do
                for value in ${values:-${samples[*]}}; do echo "$flag $value"; done
            done
        else
            for flag in $flags; do echo "$flag"; done
        fi
    done
}

# accepts PROGRAM ARGUMENT...: `--help` comes last, so all is parsed and nothing is run.
accepts() {
    "$@" --help &>/dev/null
}

keeps_flags() {
    local old=$1 new=$2 subcommands subcommand line words kept=0
    subcommands=$("$old" -h | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p' | grep -vx help) ||
        fail "the release's subcommands were not found"
    for subcommand in '' $subcommands; do
        local tried=() accepted=()
        while read -r line; do
            read -ra words <<<"$subcommand $line"
            tried+=("${line%% *}")
            if ! accepts "$old" "${words[@]}"; then
                # Either a sample does not suit the flag, or this CPU lacks a listed kernel.
                [[ " ${samples[*]} " == *" ${words[-1]} "* ]] ||
                    grep -qxF -- "$line" <(candidates "$new" ${subcommand:+"$subcommand"}) ||
                    fail "'nqueens ${words[*]}' is no longer in the help"
                continue
            fi
            accepts "$new" "${words[@]}" || fail "'nqueens ${words[*]}' is no longer accepted"
            accepted+=("${line%% *}")
            ((++kept))
        done < <(candidates "$old" ${subcommand:+"$subcommand"})
        ((${#accepted[@]})) || fail "no flag of 'nqueens $subcommand' was found"
        [[ $(printf '%s\n' "${tried[@]}" | uniq) == "$(printf '%s\n' "${accepted[@]}" | uniq)" ]] ||
            fail "a flag of 'nqueens $subcommand' took none of the sample values"
    done
    echo "$kept uses of flags"
}

# fields FILE: the path and the type of each value.
fields() {
    jq --raw-output 'paths as $path | "\($path | map(strings)) \(getpath($path) | type)"' "$1" | sort -u
}

keeps_json() (
    local old=$1 new=$2 line words
    cd "${scratch:?}" || exit
    cat >mine.rs <<'END'
const fn probe(mut n: usize) -> u64 { while n > 0 { n -= 1; } 7 }
pub const TABLE: u64 = *&probe(50) + probe(70);
END
    for line in 'count 8 --shard 1/2' 'limits --file mine.rs --sizes 8..9' 'profile mine.rs'; do
        read -ra words <<<"$line --json"
        "$old" "${words[@]}" >old.json 2>log || fail "$(<log)"
        # Nothing reads the JSON of `count`.
        [[ $line == count* ]] || words+=(--baseline old.json)
        "$new" "${words[@]}" >new.json 2>log || fail "'nqueens ${words[*]}': $(<log)"
        if comm -23 <(fields old.json) <(fields new.json) | grep .; then
            fail "'nqueens ${words[*]}' no longer gives the above"
        fi
    done
    echo "the JSON of count, limits and profile"
)
