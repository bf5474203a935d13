#!/usr/bin/env bash
# whole_loop.sh EARMARK
# Takes that program from a recording to exported labels, in the current folder, which should be empty.
set -euo pipefail
earmark=$1

# Beeps of 0.3 s in noise, one each second.
python3 - <<'PYTHON'
import math, random, struct, wave
random.seed(0)
with open("labels.tsv", "w") as labels:
    for name in ("a.wav", "b.wav", "c.wav"):
        with wave.open(name, "wb") as audio:
            audio.setparams((1, 2, 16000, 0, "NONE", ""))
            for second in range(10):
                labels.write(f"{name}\t{second}.5\t{second}.8\tbeep\n")
                audio.writeframes(b"".join(
                    struct.pack("<h", random.randint(-300, 300) + int(9000 * math.sin(i * 0.4)) * (8000 <= i < 12800))
                    for i in range(16000)))
PYTHON

set -x
"$earmark" add p.earmark a.wav --split train
"$earmark" add p.earmark b.wav --split validation
"$earmark" add p.earmark c.wav --split test
"$earmark" import p.earmark labels.tsv --checked
"$earmark" train p.earmark -o m.safetensors --steps 30 --batch-size 2 --width 0.5
"$earmark" predict p.earmark
"$earmark" evaluate p.earmark m.safetensors
"$earmark" analyze p.earmark m.safetensors -o report
[[ -n $(find report -name '*.png' -size +1) && -n $(find report -name '*.html' -size +1) ]]
"$earmark" detect m.safetensors c.wav -o events.tsv
grep -q $'^c.wav\t.*\tbeep' events.tsv
"$earmark" export p.earmark -o exported.tsv
[[ $(grep -c beep exported.tsv) == 30 ]]
