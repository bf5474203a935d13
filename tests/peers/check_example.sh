#!/usr/bin/env bash
# Holds examples/score.py to `earmark detect --scores`, and reads the exported arrays with NumPy. Needs a build.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"

install_packages ffmpeg python3-venv
install_libtorch
tools=$earmark_cache/example
[[ -x $tools/bin/pip ]] || /usr/bin/python3 -m venv "$tools"
"$tools/bin/pip" install --quiet numpy==2.4.6 safetensors==0.8.0 soundfile==0.14.0
PYTHONPATH=$(dirname "$EARMARK_TORCH_ROOT")
export PYTHONPATH

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=$work/cache
earmark() { "$earmark_build/bin/earmark" "$@" --progress none; }

# Stereo noise with a beep in each second, and digital silence from 20 to 22 s.
record() {
    ffmpeg -v error -f lavfi -t "$2" \
        -i "aevalsrc='(0.02*random(0)+0.2*sin($3*t)*lt(mod(t,1),0.3))*not(between(t,20,22))|0':s=22050" "audio/$1.wav"
}
mkdir audio
record train 12 9000
record validation 12 9100
record long 70.013 9050
record short 1.1 9050
for split in train validation; do
    earmark add p.earmark "audio/$split.wav" --split "$split"
    for second in {0..11}; do printf '%s\t%s.3\tbeep\n' "$second" "$second"; done >"$split.txt"
    earmark import p.earmark "$split.txt" --checked
done >/dev/null

for network in compact ensemble; do
    earmark train p.earmark -o "$network.safetensors" --model "$network" --steps 12 --batch-size 2 --device cpu >/dev/null
    earmark detect "$network.safetensors" audio -o "$network.csv" --format csv --scores "$network" \
        --embeddings "$network-embeddings" --device cpu --full-precision >/dev/null
done
"$tools/bin/python" "$earmark_root/examples/score.py" compact.safetensors audio/long.wav example.npy

PYTHONPATH+=:$earmark_root/examples "$tools/bin/python" -B - <<'END'
import numpy
from score import score

assert numpy.load("example.npy").shape == numpy.load("compact/long.npy").shape
for network, width in (("compact", 128), ("ensemble", 384)):
    for name in ("long", "short"):
        ours = numpy.load(f"{network}/{name}.npy")
        theirs = score(f"{network}.safetensors", f"audio/{name}.wav").numpy()
        assert ours.shape == theirs.shape and numpy.load(f"{network}-embeddings/{name}.npy").shape == (len(ours), width)
        gap = abs(ours - theirs).max()
        print(f"{network}, {name}: scores from {ours.min():.2f} to {ours.max():.2f}, largest gap {gap:.0e}")
        assert gap < 1e-3 and numpy.ptp(ours) > 0.2
END
