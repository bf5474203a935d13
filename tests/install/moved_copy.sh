#!/usr/bin/env bash
# moved_copy.sh BUILD_FOLDER
# Installs the build, moves the copy, and uses it as a user who has no LibTorch yet. Nothing is fetched from a network.
set -euo pipefail
build=$1
here=$(cd "$(dirname "$0")" && pwd)
torch=$(realpath "$build/libtorch")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
mkdir "$work/wheels" "$work/loop"
cd "$work"

cmake --install "$build" --prefix "$work/first" >/dev/null
prefix="$work/moved copy"
mv first "$prefix"
earmark=$prefix/bin/earmark
unset EARMARK_TORCH_ROOT LD_LIBRARY_PATH
export HOME=$work XDG_CACHE_HOME=$work/cache XDG_CONFIG_HOME=$work/config LC_ALL=C.UTF-8 GOMP_SPINCOUNT=3000
export EARMARK_LANGUAGE=en PIP_NO_INDEX=1 PIP_FIND_LINKS=$work/wheels

# fails_with TEXT COMMAND...
fails_with() {
    local output status=0
    output=$("${@:2}" 2>&1) || status=$?
    [[ $status == 1 && $output == *"$1"* ]] || {
        echo "${*:2} ended with $status, and should have failed with \"$1\": $output" >&2
        exit 1
    }
}

echo "The programs know no path of the machine that built them, and bring their C++ library."
for program in "$prefix"/lib/earmark/bin/*earmark*; do
    [[ $(objdump -p "$program" | awk '/R(UN)?PATH/ { print $2 }') == "\$ORIGIN/../lib" ]]
    [[ $(ldd "$program" 2>&1) == *"libstdc++.so.6 => $prefix/"* ]]
done

# An empty entry would load libraries from the current folder.
[[ :$(objdump -p "$build/bin/earmark" | awk '/R(UN)?PATH/ { print $2 }'): != *::* ]]

echo "The manual page and the completion have every command and option."
# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/earmark"
completions() {
    COMP_WORDS=(earmark "$@")
    COMP_CWORD=$#
    _earmark earmark "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}
page=$(MANWIDTH=200 man --warnings=w -l "$prefix/share/man/man1/earmark.1.gz" 2>warnings)
[[ ! -s warnings ]]
[[ $(completions expor) == export ]]
[[ $(completions add p.earmark --split '') == "train validation test" ]]
[[ $(completions export p.earmark --format ra) == raven ]]
[[ -z $(completions export p.earmark -o '') ]]
mapfile -t commands < <("$earmark" --help | awk '/^  [a-z]/ { print $1 }')
((${#commands[@]} > 20))
for command in "${commands[@]}"; do
    [[ " $(completions '') " == *" $command "* && $page == *"earmark $command "* ]]
    for option in $("$earmark" "$command" --help | grep -oP '^  (-\w, )?\K--[\w-]+'); do
        [[ " $(completions "$command" -) " == *" $option "* && $page == *"$option"* ]]
    done
done

echo "It goes round the loop with the LibTorch that EARMARK_TORCH_ROOT names."
cd loop
EARMARK_TORCH_ROOT=$torch "$here/whole_loop.sh" "$earmark"

echo "Without LibTorch labelling works, and a model asks for the one step."
"$earmark" import p.earmark labels.tsv
detect=("$earmark" detect m.safetensors c.wav -o again.tsv)
fails_with "earmark setup" "${detect[@]}"
fails_with "earmark setup" "$earmark" train p.earmark -o other.safetensors
fails_with "EARMARK_TORCH_ROOT names" env "EARMARK_TORCH_ROOT=$work/wheels" "${detect[@]}"
mkdir -p old/lib old/include/torch/headeronly
touch old/lib/libtorch_cpu.so
echo '#define TORCH_VERSION "1.2.3"' >old/include/torch/headeronly/version.h
fails_with "holds LibTorch 1.2.3" env EARMARK_TORCH_ROOT=old "${detect[@]}"

echo "A download that fails leaves nothing behind."
fails_with "No matching distribution" "$earmark" setup
[[ -z $(find "$XDG_CACHE_HOME/earmark" -maxdepth 1 -type d -name 'torch-*') ]]

echo "Setup unpacks the wheel where the engine is looked for, and checks it."
version=$(grep -oP '^ *"\K[\d.]+' "$torch/include/torch/headeronly/version.h")
mkdir -p hollow/torch/lib "hollow/torch-$version.dist-info"
touch hollow/torch/lib/lib{c10,torch_cpu}.so "hollow/torch-$version.dist-info/RECORD"
printf 'Metadata-Version: 2.1\nName: torch\nVersion: %s\n' "$version" >"hollow/torch-$version.dist-info/METADATA"
printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n' >"hollow/torch-$version.dist-info/WHEEL"
python3 -m zipfile -c "$work/wheels/torch-$version-py3-none-any.whl" hollow/*
downloaded=$XDG_CACHE_HOME/earmark/torch-$version/torch
fails_with "$downloaded/lib/libc10.so" "$earmark" setup
rm -r "$downloaded"
ln -s "$torch" "$downloaded"
[[ $("$earmark" setup) == "LibTorch is in $downloaded."* ]]

echo "An administrator's link serves every user."
rm "$downloaded"
ln -s "$torch" "$prefix/lib/earmark/libtorch"
"${detect[@]}"
grep -q beep again.tsv
