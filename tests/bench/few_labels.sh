#!/usr/bin/env bash
# few_labels.sh SET FOLDER PART...
# Measures compact on a folder with train/, validation/ and test/ and a table beside each. Finished runs are kept in
# FOLDER. SEEDS lists the seeds (default "0 1 2"), and EARMARK names the program. The parts:
#   compact, ensemble, pretrained
#                         that preset with all labels, scored on the test split
#   methods               every fifth training clip, without each method in turn, scored on validation
#   updates               quick updates of a model from that fifth, scored on the test split
#   queue, random         the review loop with those picks, scored on the test split
set -euo pipefail
export LC_ALL=C.UTF-8 EARMARK_LANGUAGE=en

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

# score MODEL SPLIT TITLE
score() {
    "$EARMARK" detect "$1" "$set_folder/$2" -o "$1.tsv" --progress none >&2
    "$EARMARK" evaluate --reference "$set_folder/$2.tsv" --estimate "$1.tsv" --segment 0.05 |
        awk -v title="$3" 'NR == 2 { printf "%s\tsegment F1 %.1f", title, $4 } NR == 3 { printf "\tevent F1 %.1f\n", $2 }'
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
        score "$stem.safetensors" "$3" "$2, seed $seed, $(cat "$stem.seconds") s"
    done
}

# clips_where CONDITION: the table of the training clips whose number, n, meets it
clips_where() {
    awk -F'\t' "NR > 1 && \$1 != last { last = \$1; ++n } NR == 1 || ($1)" "$set_folder/train.tsv"
}

# The model starts without the commonest class. Two updates add a twentieth of the clips each, and a third five clips with that class.
measure_updates() {
    local project=$folder/updates.earmark new round
    new=$(tail -n +2 "$set_folder/train.tsv" | cut -f 4 | grep . | sort | uniq -c | sort -rn | awk 'NR == 1 { print $2 }')
    rm -f "$project"
    clips_where 'n % 5 == 0' | grep -v "$new" >"$folder/updates.tsv"
    make_project "$project" "$folder/updates.tsv"
    "$EARMARK" train "$project" -o "$folder/updates.safetensors" --without unlabelled --progress none >&2
    for round in 0 1 2 3; do
        if ((round > 0)); then
            clips_where "n % 20 == $round" | grep -v "$new" >"$folder/updates.tsv"
            if ((round == 3)); then
                clips_where 'n % 5 > 2' | awk -v new="$new" '$4 == new && !seen[$1]++ && ++count <= 5 { print $1 }' >"$folder/new.txt"
                clips_where 1 | grep -F -e onset -f "$folder/new.txt" >"$folder/updates.tsv"
            fi
            "$EARMARK" import "$project" "$folder/updates.tsv" >&2
            "$EARMARK" update "$project" --progress none >&2
        fi
        "$EARMARK" detect "$("$EARMARK" info "$project" | sed -n 's/^active_model: //p')" "$set_folder/test" \
            -o "$folder/found.tsv" --progress none >&2
        "$EARMARK" evaluate --reference "$set_folder/test.tsv" --estimate "$folder/found.tsv" --segment 0.05 |
            awk -v new="$new" -v round=$round 'isClass && $2 > 0 { if ($1 == new) own = $3; else { sum += $3; ++count } }
                $1 == "Class" { isClass = 1 }
                END { printf "%d updates\tmean F1 of old classes %.1f\t%s %.1f\n", round, sum / count, new, own }'
    done
}

make_project "$folder/all.earmark" "$set_folder/train.tsv"
for part in "${@:3}"; do
    case $part in
    compact | ensemble | pretrained)
        measure "$folder/all.earmark" "$part" test --preset "$part"
        ;;
    methods)
        clips_where 'n % 5 == 0' >"$folder/fifth.tsv"
        make_project "$folder/fifth.earmark" "$folder/fifth.tsv"
        measure "$folder/fifth.earmark" fifth validation
        for methods in unlabelled unlabelled,{warping,equalising,mixing,pasting,averaging,boxes,muon}; do
            measure "$folder/fifth.earmark" "fifth-without-$methods" validation --without "$methods"
        done
        ;;
    queue | random)
        "$EARMARK" simulate "$folder/all.earmark" -o "$folder/$part" --picks "$part" --seeds "${#seeds[@]}" --progress none \
            --budgets "$([ "$part" = queue ] && echo 5,10,20 || echo 10,20,40)"
        ;;
    updates)
        measure_updates
        ;;
    *)
        echo "$usage" >&2
        exit 2
        ;;
    esac
done
