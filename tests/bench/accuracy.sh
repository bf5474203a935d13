#!/usr/bin/env bash
# accuracy.sh SET [TRAIN OPTIONS...]
# Trains on a folder with train/, validation/ and test/ and a table beside each, and scores the test split.
set -euo pipefail
export LC_ALL=C.UTF-8 EARMARK_LANGUAGE=en
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"

set_folder=${1:?"usage: accuracy.sh SET [TRAIN OPTIONS...]"}
configure
build earmark
earmark=$earmark_build/bin/earmark
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for split in train validation test; do
    "$earmark" add "$work/p.earmark" "$set_folder/$split" --split "$split" >&2
done
"$earmark" import "$work/p.earmark" "$set_folder"/{train,validation,test}.tsv >&2

SECONDS=0
"$earmark" train "$work/p.earmark" -o "$work/model.safetensors" --progress none "${@:2}"
echo "Training took $SECONDS s, for $("$earmark" info "$work/model.safetensors" | sed -n 's/ *steps_run: //p') steps."
"$earmark" evaluate "$work/p.earmark" "$work/model.safetensors" --segment 0.05
echo "The same model in float32:"
"$earmark" evaluate "$work/p.earmark" "$work/model.safetensors" --segment 0.05 --full-precision | sed -n 2p
