#!/usr/bin/env bash
# Times the window beside Sonic Visualiser, both filling an Xvfb screen of 1920x1080. Run nothing else meanwhile.
# Needs 4 GB in the temporary folder.
set -euo pipefail
export LC_ALL=C.UTF-8 EARMARK_LANGUAGE=en
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"

reference=${EARMARK_REFERENCE_DATA:?"must name the folder with data/"}
install_packages ffmpeg openbox sonic-visualiser xdotool xvfb
configure
build earmark earmark-window window_bench screen_watch
earmark=$earmark_build/bin/earmark
window_bench=$earmark_build/tests/window_bench
screen_watch=$earmark_build/tests/bench/screen_watch
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$work"' EXIT
export XDG_RUNTIME_DIR=$work

make_audio() {
    local ffmpeg=(ffmpeg -nostdin -v error)
    ln -s "$(realpath "$reference/data/office")" "$work/office"
    (cd "$work" && printf 'file %s\n' office/*/*.opus >clips.txt)
    "${ffmpeg[@]}" -f concat -safe 0 -i "$work/clips.txt" -ar 44100 -ac 1 -f s16le "$work/all.raw"
    "${ffmpeg[@]}" -stream_loop -1 -f s16le -ar 44100 -ac 1 -i "$work/all.raw" -t 3600 "$work/hour.wav"
    "${ffmpeg[@]}" -i "$work/hour.wav" -b:a 128k -compression_level 9 "$work/hour.mp3" &
    "${ffmpeg[@]}" -stream_loop 9 -i "$work/hour.wav" -c copy "$work/ten.wav"
    wait $!
}

start_screen() {
    mkfifo "$work/display"
    Xvfb -displayfd 3 -nolisten tcp -screen 0 1920x1080x24 -fbdir "$work" 3>"$work/display" 2>/dev/null &
    DISPLAY=:$(head -n 1 "$work/display")
    export DISPLAY QT_QPA_PLATFORM=xcb
    cat >"$work/openbox.xml" <<-'END'
	<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
	  <application class="*" type="normal"><maximized>yes</maximized><decor>no</decor></application>
	</applications></openbox_config>
	END
    openbox --config-file "$work/openbox.xml" 2>/dev/null &
    sleep 1
}

# Each run starts with no projects and no caches. Sonic Visualiser is told not to use the network, and opens audio
# straight into a spectrogram with its default settings and the window of 1024 samples that Earmark picks.
export_fresh_home() {
    rm -rf "${work:?}/home"
    export HOME=$work/home XDG_CONFIG_HOME=$work/home/config XDG_DATA_HOME=$work/home/data XDG_CACHE_HOME=$work/home/cache
    local templates="$XDG_DATA_HOME/sonic-visualiser/Sonic Visualiser/templates"
    mkdir -p "$templates" "$XDG_CONFIG_HOME/sonic-visualiser"
    cat >"$XDG_CONFIG_HOME/sonic-visualiser/Sonic Visualiser.conf" <<-END
	[Preferences]
	network-permission-$peer_version=false
	[MainWindow]
	sessiontemplate=spectrogram
	END
    cat >"$templates/spectrogram.svt" <<-'END'
	<?xml version="1.0" encoding="UTF-8"?>
	<!DOCTYPE sonic-visualiser>
	<sv><data>
	  <model id="0" name="placeholder" sampleRate="44100" type="wavefile" file=":samples/silent.wav" mainModel="true"/>
	  <layer id="1" type="spectrogram" name="Spectrogram" model="0" channel="-1" windowSize="1024"/>
	</data><display>
	  <view centre="0" zoom="1024" followPan="1" followZoom="1" tracking="page" type="pane" centreLineVisible="0">
	    <layer id="1" type="spectrogram" name="Spectrogram" model="0" visible="true"/>
	  </view>
	</display></sv>
	END
}

# measure RUNS KEY PROGRAM [ARGUMENT...]
# Prints the best seconds to the first spectrogram, the best from the key to the finished one, and the most megabytes.
measure() {
    local runs=$1
    shift
    for ((; runs > 0; runs--)); do
        (export_fresh_home && "$screen_watch" "$work/Xvfb_screen0" "$@") || true
    done | awk 'NR == 1 || $1 < first { first = $1 } NR == 1 || $2 < whole { whole = $2 } $3 > most { most = $3 }
        END { print NR ? first " " whole " " most : "failed failed failed" }'
}

# report WORK UNIT FIGURE [PEER'S FIGURE]
report() {
    awk -v work="$1" -v unit="$2" '{ printf "%-56s %7s %-2s", work, $1, unit }
        NF > 1 { printf "   Sonic Visualiser %7s %-2s", $2, unit } $1 + 0 > 0 && $2 + 0 > 0 { printf "  %4.1fx", $2 / $1 }
        { print "" }' <<<"$3 ${4:-}"
}

report_frames() {
    local median slow stall megabytes
    read -r median slow stall megabytes < <(export_fresh_home && "$window_bench" frames "$2")
    report "Pan and zoom, $1 with 100,000 events: median frame" ms "$median"
    report "  95th percentile" ms "$slow"
    report "  longest stall" ms "$stall"
    report "  peak memory" MB "$megabytes"
}

# The model learns from the labelled office scenes, and is then corrected in the hour-long recording.
time_update() {
    local project=$work/update.earmark split
    {
        for split in train validation; do
            "$earmark" add "$project" "$work/office/$split" --split "$split"
            "$earmark" import "$project" "$work/office/$split.tsv"
        done
        "$earmark" train "$project" -o "$work/update.safetensors" --steps 500
        "$earmark" add "$project" "$work/hour.wav" --split train
        "$earmark" index "$project"
    } >&2
    "$window_bench" update "$project"
}

make_audio
"$window_bench" -platform offscreen make "$work/hour.earmark" "$work/hour.wav" 1 100000
"$window_bench" -platform offscreen make "$work/ten.earmark" "$work/ten.wav" 1 100000
"$window_bench" -platform offscreen make "$work/many.earmark" "$work/hour.wav" 10000 1000000
sync
start_screen
peer_version=$(dpkg-query --show --showformat='${source:Upstream-Version}' sonic-visualiser)
peer=(sonic-visualiser --no-audio --no-osc --no-splash)

for format in wav mp3; do
    read -r first whole megabytes < <(measure 3 ctrl+f "$earmark" "$work/hour.$format")
    read -r peer_first peer_whole peer_megabytes < <(measure 1 f "${peer[@]}" "$work/hour.$format")
    report "An hour of ${format^^}: launch to the first spectrogram" s "$first" "$peer_first"
    report "  then the whole hour at full detail" s "$whole" "$peer_whole"
    report "  peak memory" MB "$megabytes" "$peer_megabytes"
done

read -r first whole megabytes < <(measure 1 ctrl+f "$earmark" "$work/ten.wav")
report "Ten hours of WAV: launch to the first spectrogram" s "$first"
report "  then all ten hours at full detail" s "$whole"
report "  peak memory" MB "$megabytes"

report_frames "an hour" "$work/hour.earmark"
report_frames "ten hours" "$work/ten.earmark"

report "Quick update in an hour: from the key to new predictions" s "$(export_fresh_home && time_update)"

read -r first _ megabytes < <(measure 3 - "$earmark" "$work/many.earmark")
report "10,000 recordings, a million events: launch to picture" s "$first"
report "  peak memory" MB "$megabytes"
