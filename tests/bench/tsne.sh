#!/usr/bin/env bash
# Times t-SNE beside openTSNE, on the LSTM outputs of a model. Run nothing else meanwhile.
# Usage: tsne.sh [POINTSxDIMENSIONS...]. EARMARK_PROBE names the output of an earlier `earmark probe` to use instead.
set -euo pipefail
export LC_ALL=C.UTF-8 EARMARK_LANGUAGE=en
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"

(($# > 0)) || set -- {500,3000,20000,200000}x{1,2}
install_packages python3-venv
configure
build tsne_bench
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

environment=$earmark_cache/tsne-peer
[[ -d $environment ]] || /usr/bin/python3 -m venv "$environment"
"$environment/bin/pip" install --quiet openTSNE==1.0.4 safetensors >&2

probe=${EARMARK_PROBE:-$work/probe.safetensors}
if [[ -z ${EARMARK_PROBE:-} ]]; then
    office=${EARMARK_REFERENCE_DATA:?"must name the folder with data/"}/data/office
    build earmark
    earmark=$earmark_build/bin/earmark
    for split in train validation test; do
        "$earmark" add "$work/p.earmark" "$office/$split" --split "$split"
        "$earmark" import "$work/p.earmark" "$office/$split.tsv"
    done
    "$earmark" train "$work/p.earmark" -o "$work/model.safetensors" --model cbrnn --steps 600
    # Office has too few frames, so scenes mixed from its events make up the rest.
    "$earmark" synthesize "$work/p.earmark" -o "$work/scenes" --count 200 --seconds 10 --snr 5:25
    "$earmark" add "$work/p.earmark" "$work/scenes" --split train
    "$earmark" import "$work/p.earmark" "$work"/scenes/*.tsv
    "$earmark" probe "$work/p.earmark" "$work/model.safetensors" -o "$probe" --split all --background \
        --overlaps rarest --points 200000
fi >&2

"$environment/bin/python" "$earmark_root/tests/peers/compare_tsne.py" "$earmark_build/tests/bench/tsne_bench" \
    "$probe" "$@"
