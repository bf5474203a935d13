#!/usr/bin/env bash
# Times detection and a training step beside the PyTorch peer. Run nothing else meanwhile.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"

reference=${EARMARK_REFERENCE_DATA:?"must name the folder with data/ and peers/"}
install_packages ffmpeg python3-venv time
configure
build earmark
earmark=$earmark_build/bin/earmark
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The peer runs on the same PyTorch wheel as Earmark.
environment=$earmark_cache/peer
[[ -d $environment ]] || /usr/bin/python3 -m venv "$environment"
"$environment/bin/pip" install --quiet librosa onnx onnxruntime >&2
export PYTHONPATH=$EARMARK_TORCH_ROOT/.. PYTHONDONTWRITEBYTECODE=1 PYTHONWARNINGS=ignore
peer=("$environment/bin/python" "$reference/peers/pytorch_cbrnn.py")

# Prints seconds and megabytes. The peer times itself, warm, and prints its own seconds.
measure_peer() {
    /usr/bin/time -o "$work/usage" -f %M "${peer[@]}" "$@" >"$work/seconds"
    echo "$(tail -n 1 "$work/seconds") $(($(<"$work/usage") / 1024))"
}

# The whole process, best of three.
measure_earmark() {
    for _ in 1 2 3; do
        /usr/bin/time -o "$work/usage" -f '%e %M' "$earmark" "$@" --progress none >/dev/null
        cat "$work/usage"
    done | sort -n | awk 'NR == 1 { print $1, int($2 / 1024) }'
}

# report WORK "SECONDS MEGABYTES" ["PEER'S SECONDS MEGABYTES"]
report() {
    awk -v work="$1" '{ printf "%-44s %7.3f s %5d MB", work, $1, $2 }
        NF > 2 { printf "   peer %7.3f s %5d MB   %4.1fx", $3, $4, $3 / $1 } { print "" }' <<<"$2 ${3:-}"
}

office=$reference/data/office
for clip in "$office"/*/*.opus; do
    ffmpeg -nostdin -v error -i "$clip" -ar 44100 -ac 1 -f s16le -
done >"$work/all.raw"
ffmpeg -nostdin -v error -stream_loop -1 -f s16le -ar 44100 -ac 1 -i "$work/all.raw" -t 3600 "$work/hour.wav"
ffmpeg -nostdin -v error -i "$work/hour.wav" -t 10 "$work/clip.wav"
for split in train validation; do
    "$earmark" add "$work/p.earmark" "$office/$split" --split "$split" >/dev/null
    "$earmark" import "$work/p.earmark" "$office/$split.tsv" >/dev/null
done

train=(train "$work/p.earmark" -o "$work/model.safetensors" --model cbrnn --device cpu --steps 200)
step=$(measure_earmark "${train[@]}" | awk '{ print $1 / 200, $2 }')
report "A training step, as 1/200 of a whole run" "$step" "$(measure_peer step)"

detect=(detect "$work/model.safetensors" -o "$work/events.tsv" --device cpu)
hour=$(measure_earmark "${detect[@]}" "$work/hour.wav")
pytorch=$(measure_peer detect "$work/hour.wav")
report "An hour of WAV to events; PyTorch" "$hour" "$pytorch"
report "An hour of WAV to events; ONNX Runtime" "$hour" "$(measure_peer detect "$work/hour.wav" --onnx)"
report "The same in float32; PyTorch" "$(measure_earmark "${detect[@]}" "$work/hour.wav" --full-precision)" "$pytorch"
report "One clip of 10 s" "$(measure_earmark "${detect[@]}" "$work/clip.wav")"
report "300 Opus clips of 10 s" "$(measure_earmark "${detect[@]}" "$office")"
report "A command that needs no model" "$(measure_earmark info "$work/clip.wav")"
