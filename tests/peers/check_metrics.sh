#!/usr/bin/env bash
# Holds AUC, average precision and the curves to scikit-learn and PSDS to sed_scores_eval, and times both sides.
# Usage: check_metrics.sh [--made NAME...] [--model PROJECT MODEL]...
# EARMARK_PROGRAM names a program that is built already, as is the target metrics_driver.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"

install_packages python3-venv
if [[ -z ${EARMARK_PROGRAM:-} ]]; then
    configure
    build earmark metrics_driver
fi

environment=$earmark_cache/metric-peers
[[ -d $environment ]] || /usr/bin/python3 -m venv "$environment"
# sed_scores_eval cannot take the read-only arrays of pandas 3.
"$environment/bin/pip" install --quiet --no-compile scikit-learn sed_scores_eval 'pandas<3' 'setuptools<81' >&2

PYTHONWARNINGS=ignore "$environment/bin/python" "$earmark_root/tests/peers/check_metrics.py" \
    "${EARMARK_PROGRAM:-$earmark_build/bin/earmark}" "$@"
