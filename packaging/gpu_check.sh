#!/usr/bin/env bash
# packaging/gpu_check.sh [cuda|mps|cpu] [full|quick]
# Builds the engine alone, holds the device to the CPU's float32, and times each network beside plain PyTorch.
# It uses the PyTorch in EARMARK_TORCH_ROOT, else that of python3, else the one that run.sh downloads.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

device=${1:-cuda}
size=${2:-full}
if [[ ! $device =~ ^(cuda|mps|cpu)$ || ! $size =~ ^(full|quick)$ ]]; then
    echo "Usage: $0 [cuda|mps|cpu] [full|quick]" >&2
    exit 2
fi

python=python3
: "${EARMARK_TORCH_ROOT:=$(python3 -c 'import importlib.util
if torch := importlib.util.find_spec("torch"): print(torch.submodule_search_locations[0])')}"
[[ -n $EARMARK_TORCH_ROOT ]] || python=/usr/bin/python3
install_libtorch

# A whole build with this LibTorch has compiled the same files already.
if ! grep -qsxF "EARMARK_TORCH_ROOT:PATH=$EARMARK_TORCH_ROOT" "$earmark_build/CMakeCache.txt"; then
    earmark_build=$earmark_root/build/engine
    cmake -S "$earmark_root/packaging/engine" -B "$earmark_build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        "-DEARMARK_TORCH_ROOT:PATH=$EARMARK_TORCH_ROOT" >&2
fi
build earmark_engine engine_check

seconds=$([[ $size == full ]] && echo 0.25 || echo 0)
times=$("$earmark_build/tests/learning/engine_check" "$device" "$size" "$seconds")
PYTHONPATH=$(dirname "$EARMARK_TORCH_ROOT") "$python" -W "ignore:Failed to initialize NumPy" \
    "$earmark_root/tests/peers/plain_networks.py" "$device" "$seconds" <<<"$times"
