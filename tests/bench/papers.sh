#!/usr/bin/env bash
# papers.sh DATA FOLDER TABLE... [-- COMPARE OPTIONS...]
# Makes the tables of docs/accuracy.md in FOLDER: transfer, few-labels, weak, mixed or tagging.
# DATA holds office/, birds/ and esc10/. EARMARK names the program. Repeating the command goes on where it stopped.
set -euo pipefail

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

# project NAME SET TRAINING_TABLE...
project() {
    local split
    [[ ! -f $1.earmark ]] || return 0
    for split in train validation test; do
        "$program" add "$1.earmark" "$data/$2/$split" --split $split
    done
    "$program" import "$1.earmark" "${@:3}" "$data/$2"/{validation,test}.tsv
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

# pretrain NAME OPTION...
pretrain() {
    [[ -f $1.safetensors && ! -f $1.checkpoint ]] ||
        "$program" pretrain "$data/esc10" -o "$1.safetensors" "${@:2}" >&2
}

# Keeps the rows of the files for whose number, counted from 0, the condition on n holds.
clips_where() {
    awk -F '\t' "NR > 1 && !(\$1 in number) { number[\$1] = count++ } { n = number[\$1] } NR == 1 || $1" "$2"
}

transfer=cbrnn,init=scenes.safetensors,name=tl-cbrnn

table_transfer() {
    pretrain scenes --snr -3:20
    for set in office birds; do
        project $set $set "$data/$set/train.tsv"
        compare $set crnn cbrnn $transfer
    done
}

table_few_labels() {
    pretrain scenes --snr -3:20
    for set in office birds; do
        clips_where "n % 5 == 0" "$data/$set/train.tsv" >$set-fifth.tsv
        project $set-fifth $set $set-fifth.tsv
        compare $set-fifth cbrnn $transfer
    done
}

table_weak() {
    project weak office "$data/office/train_weak.tsv"
    compare weak weak-resglu-se-narrow,name=narrow weak-resglu-se-narrow,augment=no,name=narrow-plain \
        weak-resglu-se-narrow,model=glu,name=narrow-glu weak-cbrnn
}

table_mixed() {
    clips_where "n >= 140" "$data/office/train.tsv" >last-40.tsv
    project mixed office "$data/office/train_weak.tsv" last-40.tsv
    compare mixed cbrnn,recipe=strong,name=events-only weak-cbrnn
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
    "table_${table//-/_}"
done
