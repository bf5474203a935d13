#!/usr/bin/env bash
# Reads what Earmark exports with other people's readers. EARMARK_PROGRAM names a program that is built already.
set -euo pipefail
export LC_ALL=C.UTF-8 EARMARK_LANGUAGE=en
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"

install_packages python3-venv
if [[ -z ${EARMARK_PROGRAM:-} ]]; then
    configure
    build earmark
fi

environment=$earmark_cache/label-readers
[[ -d $environment ]] || /usr/bin/python3 -m venv "$environment"
# sed_eval imports pkg_resources, which later versions of setuptools lack.
"$environment/bin/pip" install --quiet --no-compile crowsetta sed_eval jams pympi-ling praatio 'setuptools<81' >&2

PYTHONWARNINGS=ignore "$environment/bin/python" "$earmark_root/tests/peers/check_exports.py" \
    "${EARMARK_PROGRAM:-$earmark_build/bin/earmark}"
