#!/usr/bin/env bash
# packaging/fuzz.sh [SECONDS [labels|model|project...]]
# Fuzzes each reader for so long, 60 s by default. The inputs stay in build/fuzz/corpus, and the next run goes on
# from them. An input that fails is saved in build/fuzz, and build/fuzz/bin/NAME_fuzzer FILE repeats it.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

seconds=${1:-60}
readers=("${@:2}")
((${#readers[@]} > 0)) || readers=(labels model project)

configure_with_clang fuzz
build fuzz_seeds "${readers[@]/%/_fuzzer}"
"$earmark_build/tests/fuzz/fuzz_seeds" "$earmark_build/corpus"

# In memory, a project's writes need not wait for a disk.
scratch=$(mktemp --directory --tmpdir=/dev/shm)
trap 'rm -rf "$scratch"' EXIT

for reader in "${readers[@]}"; do
    inputs=("$earmark_build/corpus/$reader")
    if [[ $reader == labels && -d ${EARMARK_REFERENCE_DATA:-}/formats ]]; then
        inputs+=("$EARMARK_REFERENCE_DATA/formats")
    fi
    longest=4096
    [[ $reader != project ]] || longest=32768
    TMPDIR=$scratch "$earmark_build/bin/${reader}_fuzzer" -max_total_time="$seconds" -max_len=$longest -timeout=20 \
        -malloc_limit_mb=256 -dict="$earmark_root/tests/fuzz/words.dict" -artifact_prefix="$earmark_build/$reader-" \
        -print_final_stats=1 "${inputs[@]}"
done
