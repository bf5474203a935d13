#!/usr/bin/env bash
# detect_on_slurm.sh SHARDS MODEL AUDIO_FOLDER RESULTS_FOLDER [OPTION OF earmark join...]
#
# Submits an array job with a task for each shard, and a job that joins them as RESULTS_FOLDER/events.csv.
# If a task was cancelled or ran out of time, submit the same line again: finished files are not repeated.
# Slurm's own variables, such as SBATCH_PARTITION, SBATCH_TIMELIMIT and SBATCH_GRES, override the lines below.
#SBATCH --job-name=earmark
#SBATCH --cpus-per-task=2
#SBATCH --mem=2G
#SBATCH --time=12:00:00
#SBATCH --requeue
set -euo pipefail

if (($# < 4)) || [[ ! $1 =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: $0 SHARDS MODEL AUDIO_FOLDER RESULTS_FOLDER [OPTION OF earmark join...]" >&2
    exit 2
fi
shards=$1 model=$2 audio=$3 results=$4
earmark=${EARMARK:-earmark}

case ${EARMARK_STEP:-submit} in
submit)
    mkdir -p "$results/shards"
    # Slurm reads % in a log's name as a pattern.
    logs=${results//%/%%}
    array=$(EARMARK_STEP=detect sbatch --parsable --array="1-$shards" --output="$logs/shards/%a.log" "$0" "$@")
    # A shard with a damaged file ends with status 1, so the join waits for any end, and itself checks that all is there.
    EARMARK_STEP='join' sbatch --dependency="afterany:${array%%;*}" --output="$logs/join.log" "$0" "$@"
    ;;
detect)
    exec "$earmark" detect "$model" "$audio" --shard "$SLURM_ARRAY_TASK_ID/$shards" --format csv \
        -o "$results/shards/$SLURM_ARRAY_TASK_ID.csv"
    ;;
join)
    parts=()
    for ((shard = 1; shard <= shards; ++shard)); do parts+=("$results/shards/$shard.csv"); done
    exec "$earmark" join "${parts[@]}" --format csv -o "$results/events.csv" "${@:5}"
    ;;
esac
