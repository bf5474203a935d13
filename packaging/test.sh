#!/usr/bin/env bash
# Installs what is missing, builds with warnings as errors, and runs the tests. Arguments go to CTest.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

# Tests run in folders of their own.
if [[ -d ${EARMARK_REFERENCE_DATA:-} ]]; then
    EARMARK_REFERENCE_DATA=$(realpath "$EARMARK_REFERENCE_DATA")
fi

configure -DEARMARK_WARNINGS_AS_ERRORS=ON
install_packages ffmpeg locales man-db pulseaudio pulseaudio-utils
build all
cd "$earmark_root"
ctest --preset release --parallel "$(nproc)" "$@"
