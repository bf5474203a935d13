#!/usr/bin/env bash
# papers.sh DATA FOLDER TABLE... [-- COMPARE OPTIONS...]
# Makes the tables of docs/accuracy.md in FOLDER: transfer, weak or tagging.
# DATA holds office/, birds/ and esc10/. EARMARK names the program. Repeating the command goes on where it stopped.
set -euo pipefail
export LC_ALL=C.UTF-8 EARMARK_LANGUAGE=en

data=$(realpath "${1:?"usage: papers.sh DATA FOLDER TABLE... [-- COMPARE OPTIONS...]"}")
program=${EARMARK:-$(realpath "$(dirname "$0")/../../build/release/bin/earmark")}
mkdir -p "$2"
cd "$2"
shift 2
tables=()
while (($# > 0)) && [[ $1 != -- ]]; do
    tables+=("$1")
    shift
done
options=("${@:2}")

# project NAME SET TRAINING_TABLE
project() {
    local split
    [[ ! -f $1.earmark ]] || return 0
    for split in train validation test; do
        "$program" add "$1.earmark" "$data/$2/$split" --split $split
    done
    "$program" import "$1.earmark" "$3" "$data/$2"/{validation,test}.tsv
} >&2

# compare NAME SPEC...
compare() {
    local spec runs=()
    for spec in "${@:2}"; do
        runs+=(--run "$spec")
    done
    echo "$1"
    "$program" compare "$1.earmark" -o "$1" "${runs[@]}" "${options[@]}"
}

table_transfer() {
    [[ -f scenes.safetensors && ! -f scenes.checkpoint ]] ||
        "$program" pretrain "$data/esc10" -o scenes.safetensors --snr -3:20 >&2
    for set in office birds; do
        project $set $set "$data/$set/train.tsv"
        compare $set crnn cbrnn cbrnn,init=scenes.safetensors,name=tl-cbrnn
    done
}

table_weak() {
    project weak office "$data/office/train_weak.tsv"
    compare weak weak-resglu-se-narrow,name=narrow weak-resglu-se-narrow,augment=no,name=narrow-plain \
        weak-resglu-se-narrow,model=glu,name=narrow-glu weak-cbrnn
}

table_tagging() {
    if [[ ! -f esc10.earmark ]]; then
        "$program" add esc10.earmark "$data/esc10" --tag-by-folder --split train
        "$program" add esc10.earmark "$data"/esc10/*/4* --split validation
        "$program" add esc10.earmark "$data"/esc10/*/5* --split test
    fi >&2
    compare esc10 weak-resglu-se-narrow,recipe=tagging,name=narrow cbrnn,recipe=tagging
}

for table in "${tables[@]}"; do
    "table_$table"
done
