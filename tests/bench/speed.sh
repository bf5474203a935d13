#!/usr/bin/env bash
# speed.sh [PART...]
# Times Earmark beside its peers on the processor, and prints tables. Run nothing else meanwhile. All parts by default:
#   prepare    only installs and makes the inputs, which stay in the cache folder (2 GB)
#   cbrnn      detection, log-mel frames, a training step, and start-up
#   formats    MP3, FLAC, Opus, other sample rates, and many short files
#   networks   compact and ResGLU-SE beside the same networks in plain PyTorch
#   avx2       the CBRNN and ResGLU-SE with bfloat16 and AVX-512 switched off on both sides, if there is AVX-512
set -euo pipefail
export LC_ALL=C.UTF-8 EARMARK_LANGUAGE=en
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"

reference=${EARMARK_REFERENCE_DATA:?"must name the folder with data/ and peers/"}
read -ra parts <<<"${*:-cbrnn formats networks $(grep -qw avx512f /proc/cpuinfo && echo avx2)}"
inputs=$earmark_cache/speed-inputs
model=$inputs/cbrnn.safetensors
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

install_packages ffmpeg python3-venv time
configure
build earmark earmark_engine engine_check features_bench
if [[ ${parts[*]} =~ avx2 ]]; then
    cmake -S "$earmark_root" -B "$earmark_root/build/avx2" --preset release -DCMAKE_CXX_FLAGS=-DEARMARK_WITHOUT_AVX512 -DEARMARK_WARNINGS_AS_ERRORS=ON \
        "-DEARMARK_TORCH_ROOT:PATH=$EARMARK_TORCH_ROOT" >&2
    earmark_build=$earmark_root/build/avx2 build earmark earmark_engine engine_check
fi

# The peers run on the same PyTorch wheel as Earmark.
environment=$earmark_cache/peer
[[ -d $environment ]] || /usr/bin/python3 -m venv "$environment"
"$environment/bin/pip" install --quiet librosa onnx onnxruntime >&2
export PYTHONPATH=$EARMARK_TORCH_ROOT/..:$reference/peers PYTHONDONTWRITEBYTECODE=1 PYTHONWARNINGS=ignore
python=$environment/bin/python

make_inputs() {
    local office=$reference/data/office earmark=$earmark_build/bin/earmark clip split index
    convert() { ffmpeg -nostdin -v error -y "$@"; }
    rm -rf "$inputs"
    mkdir -p "$inputs"/{pieces,short}
    for clip in "$office"/validation/*.opus; do
        convert -i "$clip" -ar 44100 -ac 1 -f s16le -
    done >"$work/all.raw"
    convert -stream_loop -1 -f s16le -ar 44100 -ac 1 -i "$work/all.raw" -t 3600 "$inputs/hour.wav"
    convert -i "$inputs/hour.wav" -ar 48000 "$inputs/48kHz.wav" -ar 96000 "$inputs/96kHz.wav" "$inputs/hour.flac" \
        -b:a 128k -compression_level 9 "$inputs/hour.mp3" -b:a 64k -compression_level 0 "$inputs/hour.opus"
    convert -i "$inputs/hour.wav" -t 10 "$inputs/clip.wav"
    for ((index = 0; index < 100; ++index)); do
        convert -ss $((5 * index)) -i "$inputs/hour.wav" -t 5 "$inputs/pieces/$index.wav"
    done
    for ((index = 0; index < 10000; ++index)); do
        ln "$inputs/pieces/$((index % 100)).wav" "$inputs/short/$index.wav"
    done
    for split in train validation; do
        "$earmark" add "$inputs/office.earmark" "$office/$split" --split "$split"
        "$earmark" import "$inputs/office.earmark" "$office/$split.tsv"
    done
    "$earmark" train "$inputs/office.earmark" -o "$model" --model cbrnn --steps 50 --progress none
} >&2

# ours RUNS PROGRAM ARGUMENTS...: the seconds and megabytes of the fastest whole process
ours() {
    for _ in $(seq "$1"); do
        /usr/bin/time -o "$work/usage" -f '%e %M' "$earmark_build/$2" "${@:3}" >/dev/null
        cat "$work/usage"
    done | sort -n | awk 'NR == 1 { print $1, int($2 / 1024) }'
}

detect() {
    ours "$1" bin/earmark detect "$model" -o "$work/events.tsv" --restart --device cpu --progress none "${@:2}"
}

time_peer() {
    "$python" "$earmark_root/tests/peers/time_detection.py" "$inputs/clip.wav" "$@"
}

heading() {
    printf '\n| %s | Earmark, s | MB | PyTorch and librosa, s | Ratio | ONNX Runtime and librosa, s | Ratio |\n' "$1"
    echo '|---|--:|--:|--:|--:|--:|--:|'
}

# row WORK "SECONDS MEGABYTES" [PEER'S SECONDS...]
row() {
    awk -v work="$1" '{ printf "| %s | %.3g | %d |", work, $1, $2
        for (peer = 3; peer <= 4; ++peer) printf peer <= NF ? " %.3g | %.1f |" : " | |", $peer, $peer / $1
        print "" }' <<<"${*:2}"
}

# training_row: ours is a whole run over its steps, with decoding, batches and validation
training_row() {
    local steps=300
    row "A training step at batch 16" "$(ours 1 bin/earmark train "$inputs/office.earmark" -o "$work/new.safetensors" \
        --model cbrnn --device cpu --steps $steps --progress none | awk -v steps=$steps '{ print $1 / steps, $2 }')" \
        "$("$python" "$reference/peers/pytorch_cbrnn.py" step)"
}

networks() {
    echo
    for network in "$@"; do
        "$earmark_build/tests/learning/engine_check" cpu full 1 "$network" 2>/dev/null
    done >"$work/rows"
    "$python" "$earmark_root/tests/peers/plain_networks.py" cpu 1 <"$work/rows"
}

[[ -e $model ]] || make_inputs
for part in "${parts[@]}"; do
    case $part in
    prepare) ;;
    cbrnn)
        heading CBRNN
        read -r frames pytorch onnx < <(time_peer "$inputs/hour.wav")
        row "An hour of 44.1 kHz WAV to events" "$(detect 3 "$inputs/hour.wav")" "$pytorch" "$onnx"
        row "The same with \`--full-precision\`" "$(detect 1 "$inputs/hour.wav" --full-precision)" "$pytorch" "$onnx"
        row "That hour to log-mel frames" "$(ours 3 tests/bench/features_bench "$inputs/hour.wav")" "$frames"
        training_row
        row "\`detect\` on a clip of 10 s" "$(detect 3 "$inputs/clip.wav")"
        row "A command that needs no model" "$(ours 3 bin/earmark info "$inputs/clip.wav")"
        ;;
    formats)
        heading "CBRNN, to events"
        for input in hour.mp3:MP3 hour.flac:FLAC hour.opus:Opus "48kHz.wav:48 kHz WAV" "96kHz.wav:96 kHz WAV"; do
            row "An hour of ${input#*:}" "$(detect 1 "$inputs/${input%:*}")" \
                "$(time_peer "$inputs/${input%:*}" | cut -d ' ' -f 2-)"
        done
        # The peer takes the files one by one, so a tenth of them tells its time.
        row "10,000 WAV files of 5 s" "$(detect 1 "$inputs/short")" \
            "$(time_peer "$inputs"/short/*0.wav | awk '{ print 10 * $2, 10 * $3 }')"
        ;;
    networks)
        networks compact resglu-se
        ;;
    avx2)
        (
            export ONEDNN_MAX_CPU_ISA=AVX2 ATEN_CPU_CAPABILITY=avx2 MKL_ENABLE_INSTRUCTIONS=AVX2
            earmark_build=$earmark_root/build/avx2
            heading "CBRNN, AVX2 only"
            # ONNX Runtime has no such switch.
            row "An hour of 44.1 kHz WAV to events" "$(detect 1 "$inputs/hour.wav")" \
                "$(time_peer "$inputs/hour.wav" | cut -d ' ' -f 2)"
            training_row
            networks resglu-se
        )
        ;;
    *)
        echo "There is no part $part" >&2
        exit 2
        ;;
    esac
done
