#!/usr/bin/env bash
# packaging/gpu_check.sh [cuda|cpu] [full|quick] [CMAKE OPTIONS]
# Builds the engine alone, holds the device to the CPU's float32, and times each network beside plain PyTorch.
# It uses the PyTorch in EARMARK_TORCH_ROOT, else that of python3, else the one that run.sh downloads.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

device=${1:-cuda}
size=${2:-full}
if [[ ! $device =~ ^(cuda|cpu)$ || ! $size =~ ^(full|quick)$ ]]; then
    echo "Usage: $0 [cuda|cpu] [full|quick] [CMAKE OPTIONS]" >&2
    exit 2
fi

python=python3
: "${EARMARK_TORCH_ROOT:=$(python3 -c 'import importlib.util
if torch := importlib.util.find_spec("torch"): print(torch.submodule_search_locations[0])')}"
[[ -n $EARMARK_TORCH_ROOT ]] || python=/usr/bin/python3
install_libtorch

earmark_build=$earmark_root/build/engine
cmake -S "$earmark_root" -B "$earmark_build" --preset release -DEARMARK_ENGINE_ONLY=ON \
    "-DEARMARK_TORCH_ROOT:PATH=$EARMARK_TORCH_ROOT" "${@:3}" >&2
build all

seconds=$([[ $size == full ]] && echo 0.25 || echo 0)
times=$("$earmark_build/tests/learning/engine_check" "$device" "$size" "$seconds")
PYTHONPATH=$(dirname "$EARMARK_TORCH_ROOT") "$python" "$earmark_root/tests/peers/plain_networks.py" "$device" "$seconds" <<<"$times"
