#!/usr/bin/env bash
# Installs what is missing, builds, and writes a Debian package and a relocatable archive into build/packages.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

configure
install_packages dpkg-dev file
build earmark-window
cpack --config "$earmark_build/CPackConfig.cmake" -B "$earmark_root/build/packages" "$@"
