#!/usr/bin/env bash
# tests/bench/soak.sh MODEL [FILES]
# Detects in FILES recordings of 36 s (10,000, or 100 hours), 1% of them damaged, and is killed five times on the way.
# Fails unless each file is done exactly once, gives what it gives alone, and the memory stays flat.
set -euo pipefail
export LC_ALL=C.UTF-8 EARMARK_LANGUAGE=en
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"
model=$(realpath "$1")
files=${2:-10000}
sounds=$(realpath "${EARMARK_REFERENCE_DATA:?must name the folder that has data/office}")/data/office
earmark=${EARMARK:-$earmark_build/bin/earmark}
install_packages ffmpeg time

mkdir -p "$earmark_cache"
work=$(mktemp -d -p "$earmark_cache")
trap 'rm -rf "$work"' EXIT
cd "$work"

# The files are hard links to 23 different ones, which spares 30 GB of disk and nothing else.
mkdir kinds
mapfile -t scenes < <(find "$sounds/test" -type f | sort | head -20)
for kind in {0..19}; do
    ffmpeg -v error -stream_loop -1 -i "${scenes[kind % ${#scenes[@]}]}" -t 36 -ar 44100 "kinds/$kind.wav"
done
: >kinds/20.wav
head -c 30 kinds/0.wav >kinds/21.wav
head -c 1000001 kinds/0.wav >kinds/22.wav
for ((file = 0; file < files; ++file)); do
    kind=$((file % 100 == 50 ? 20 + file / 100 % 3 : file % 20))
    ((file % 500 > 0)) || mkdir -p "season/site$((file / 500))"
    TZ=UTC printf -v name 'site%d/%(%Y%m%d_%H%M%S)T.wav' $((file / 500)) $((1714521600 + file * 900))
    ln "kinds/$kind.wav" "season/$name"
    echo "$name,$kind.wav"
done | LC_ALL=C sort >index.csv

done_files() { if [[ -f .events.csv.journal ]]; then grep -c '"stamp"' .events.csv.journal || true; else echo 0; fi; }
detect=("$earmark" detect "$model" season -o events.csv --format csv --activity activity --device cpu --progress none)

# Two short runs and three long ones, so that a leak would show as a higher peak.
echo "| Run | Files done | Peak memory |"
echo "|---|---|---|"
peaks=()
for share in 2 4 25 50 90; do
    "${detect[@]}" >/dev/null 2>&1 &
    while (($(done_files) < files * share / 100)); do
        kill -0 $!
        sleep 1
    done
    peaks+=("$(awk '/VmHWM/ { print int($2 / 1024) }' /proc/$!/status)")
    kill -KILL $!
    wait $! 2>/dev/null || true
    echo "| Killed | $(done_files) | ${peaks[-1]} MB |"
done
/usr/bin/time -q -f %M -o peak "${detect[@]}" >summary 2>/dev/null || true
peaks+=($(($(<peak) / 1024)))
echo "| To the end | $(done_files) | ${peaks[-1]} MB |"
cat summary
echo "In all: $SECONDS s"

"$earmark" detect "$model" kinds -o kinds.csv --format csv --device cpu --progress none >/dev/null 2>&1 || true
awk -F, 'NR == FNR { if (FNR == 1) print; else rows[$1] = rows[$1] "@" substr($0, length($1) + 1) "\n"; next }
         { text = rows[$2]; gsub("@", $1, text); printf "%s", text }' kinds.csv index.csv | cmp - events.csv
fail() { echo "$1" >&2 && exit 1; }
(($(done_files) == $(grep -vc ',2[01].wav$' index.csv))) || fail "A file was repeated or lost"
(($(wc -l <events.csv.unread.log) == $(grep -c ',2[012].wav$' index.csv))) || fail "A damaged file was not reported"
for peak in "${peaks[@]}"; do
    ((peak < peaks[0] * 5 / 4)) || fail "The memory has grown"
done
echo "Each file was done once and gave its own events, and each damaged one was reported."
