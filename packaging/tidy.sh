#!/usr/bin/env bash
# packaging/tidy.sh FILE...
# Runs clang-tidy on built files, except those that passed before with the same options, source and headers.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

work=$earmark_build/lint
passed=$earmark_cache/tidy-passed
rm -rf "$work"
mkdir -p "$work/inputs" "$passed"

# Clang can read neither GCC's precompiled header nor its OpenMP header.
sed -E 's/ -include [^ ]*cmake_pch\.hxx| -fopenmp(-simd)?//g' "$earmark_build/compile_commands.json" >"$work/compile_commands.json"

# Lists what the compiler read for each source. A source without a valid list is always checked.
ninja -C "$earmark_build" -t deps | awk -v folder="$work/inputs" -v root="$earmark_root/" '
    /^[^ ]/ { close(list); list = ""; isValid = /\(VALID\)$/; next }
    !isValid || !NF { next }
    { sub(/^ +/, "") }
    list == "" {
        name = index($0, root) == 1 ? substr($0, length(root) + 1) : $0
        sub(/^(\.\.\/)+/, "", name)
        gsub("/", "%", name)
        list = folder "/" name
    }
    { print > list }'

checks=$({ clang-tidy-22 --version; find "$earmark_root"/{.clang-tidy,tests} -name .clang-tidy -exec cat {} +; } | sha256sum)

check() {
    local file name key=
    file=$(realpath "$1")
    name=${file#"$earmark_root"/}
    if [[ -f $work/inputs/${name//\//%} ]]; then
        local command
        command=$(grep -F -- "-c $file\"" "$work/compile_commands.json")
        key=$({
            echo "$checks ${command//"$earmark_root"/}"
            (cd "$earmark_build" && xargs -d '\n' cat <"$work/inputs/${name//\//%}")
        } | sha256sum | cut -d ' ' -f 1)
        [[ ! -f $passed/$key ]] || return 0
    fi
    clang-tidy-22 -p "$work" --quiet --extra-arg=-w "$file"
    [[ -z $key ]] || touch "$passed/$key"
}
export -f check
export earmark_root earmark_build work passed checks

printf '%s\0' "$@" | xargs -0 -n 1 -P "$(nproc)" bash -euo pipefail -c 'check "$1"' check
