#!/usr/bin/env bash
# Installs what is missing, builds, and runs `earmark` with the arguments given.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

configure
build earmark-window
exec "$earmark_build/bin/earmark" "$@"
