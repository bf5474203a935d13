#!/usr/bin/env bash
# Holds the pretrained encoder to its publisher's implementation. Both sides fetch the model.
# Usage: check_whisper.sh [NAME]
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"

install_packages python3-venv
configure
build earmark_engine whisper_driver

environment=$earmark_cache/whisper-peer
[[ -d $environment ]] || /usr/bin/python3 -m venv "$environment"
"$environment/bin/pip" install --quiet --no-compile transformers >&2

PYTHONPATH=$(dirname "$EARMARK_TORCH_ROOT") "$environment/bin/python" "$earmark_root/tests/peers/check_whisper.py" \
    "$earmark_build/tests/whisper_driver" "${1:-openai/whisper-tiny}"
