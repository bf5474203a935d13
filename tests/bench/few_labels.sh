#!/usr/bin/env bash
# few_labels.sh SET FOLDER PART...
# Measures compact on a folder with train/, validation/ and test/ and a table beside each. Finished runs are kept in
# FOLDER. SEEDS lists the seeds (default "0 1 2"), and EARMARK names the program. The parts:
#   compact, pretrained   that preset with all labels, scored on the test split
#   methods               every fifth training clip, without each method in turn, scored on validation
#   queue, random         the review loop with those picks, scored on the test split
set -euo pipefail

usage="usage: few_labels.sh SET FOLDER PART..."
set_folder=${1:?$usage}
folder=${2:?$usage}
read -ra seeds <<<"${SEEDS:-0 1 2}"
EARMARK=${EARMARK:-$(dirname "$0")/../../build/release/bin/earmark}
mkdir -p "$folder"

# make_project PROJECT TRAINING_TABLE
make_project() {
    [ -e "$1" ] && return
    for split in train validation test; do
        "$EARMARK" add "$1.new" "$set_folder/$split" --split "$split" >&2
    done
    "$EARMARK" import "$1.new" "$2" "$set_folder"/{validation,test}.tsv >&2
    mv "$1.new" "$1"
}

# measure PROJECT NAME SPLIT [TRAIN OPTIONS...]
measure() {
    for seed in "${seeds[@]}"; do
        local stem=$folder/$2-$seed
        if [ ! -e "$stem.safetensors" ]; then
            SECONDS=0
            "$EARMARK" train "$1" -o "$stem.safetensors" --seed "$seed" --progress none "${@:4}" >&2
            echo "$SECONDS" >"$stem.seconds"
        fi
        "$EARMARK" detect "$stem.safetensors" "$set_folder/$3" -o "$stem.tsv" --progress none >&2
        printf '%s\tseed %s\t%s s' "$2" "$seed" "$(cat "$stem.seconds")"
        "$EARMARK" evaluate --reference "$set_folder/$3.tsv" --estimate "$stem.tsv" --segment 0.05 |
            awk 'NR == 2 { printf "\tsegment F1 %.1f", $4 } NR == 3 { printf "\tevent F1 %.1f\n", $2 }'
    done
}

make_project "$folder/all.earmark" "$set_folder/train.tsv"
for part in "${@:3}"; do
    case $part in
    compact | pretrained)
        measure "$folder/all.earmark" "$part" test --preset "$part"
        ;;
    methods)
        awk -F'\t' 'NR > 1 && $1 != last { last = $1; ++clips } NR == 1 || clips % 5 == 0' "$set_folder/train.tsv" >"$folder/fifth.tsv"
        make_project "$folder/fifth.earmark" "$folder/fifth.tsv"
        measure "$folder/fifth.earmark" fifth validation
        for methods in unlabelled unlabelled,{warping,equalising,mixing,pasting,averaging,boxes}; do
            measure "$folder/fifth.earmark" "fifth-without-$methods" validation --without "$methods"
        done
        ;;
    *)
        echo "$usage" >&2
        exit 2
        ;;
    esac
done
