#!/usr/bin/env bash
# Runs the GNU parallel recipe of docs/cli.md, kills it midway, and resumes it. Then checks that
# no recipe adds up the parts of another size.
source "$(dirname "$0")/common.sh"

from_conda parallel parallel
cargo build --quiet --locked --workspace

# recipe NAME: the block of code after `<!-- recipe: NAME -->`.
recipe() {
    sed -n "/^<!-- recipe: $1 -->$/,/^\`\`\`$/p" "$root/docs/cli.md" | sed '1,2d;$d' | grep . ||
        fail "docs/cli.md has no recipe '$1'"
}
run=$(recipe run)
slurm=$(recipe slurm)
add=$(recipe add)

cd "$scratch"
mkdir bin
export n=15 shards=12 PARALLEL="--jobs 2" REAL=$root/target/debug/nqueens PATH=$scratch/bin:$PATH
# The kill comes from inside a job, so that it falls midway on a machine of any speed.
cat >bin/nqueens <<'END'
#!/usr/bin/env bash
echo "$*" >>calls
if [[ $* == *" 7/$shards"* && ! -e killed ]]; then
    touch killed
    kill -TERM -- "-$(<group)"
    exec sleep 60
fi
exec "$REAL" "$@"
END
chmod +x bin/nqueens

# `cat` waits for parallel, which outlives its shell while it stops the jobs.
if setsid --wait sh -c "echo \$\$ >group; $run" 2>&1 | cat >log; then fail "the run was not killed"; fi
[[ -e killed ]] || fail "the run ended early: $(<log)"
if sh -c "$add" 2>log; then fail "the parts added up with a shard missing"; fi
grep -q missing log || fail "the missing shard was not reported: $(<log)"

rm calls
sh -c "$run" >/dev/null
(($(wc -l <calls) < shards)) || fail "the second run started from the beginning"
expect 2279184 sh -c "$add"

export n=10
if sh -c "$add" 2>log; then fail "the parts of n = 15 passed for those of n = 10"; fi
sh -c "$run" >/dev/null
expect 724 sh -c "$add"

# Stands in for Slurm: runs each job of the array at once, into its output file.
cat >bin/sbatch <<'END'
#!/usr/bin/env bash
for flag; do
    case $flag in
    --array=1-*) last=${flag#*1-} ;;
    --output=*) output=${flag#*=} ;;
    --wrap=*) job=${flag#*=} ;;
    esac
done
for id in $(seq "$last"); do SLURM_ARRAY_TASK_ID=$id sh -c "$job" >"${output/\%a/$id}"; done
END
chmod +x bin/sbatch
n=11 sh -c "$slurm"
n=11 expect 2680 sh -c "$add"
