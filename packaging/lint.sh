#!/usr/bin/env bash
# Checks the format and lint of all code, tests too. Needs the build that test.sh makes.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"
cd "$earmark_root"

install_packages clang-format-22 clang-tidy-22 python3-venv shellcheck

find app core ui tests \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format-22 --dry-run --Werror
find examples packaging tests .ci \( -name '*.sh' -o -path .ci/run \) -print0 | xargs -0 shellcheck --severity=warning

python_tools=$earmark_cache/lint
[[ -x $python_tools/bin/pip ]] || /usr/bin/python3 -m venv "$python_tools"
"$python_tools/bin/pip" install --quiet ruff==0.17.9 mypy==2.5.0
"$python_tools/bin/ruff" check --no-cache --line-length 120 examples tests
"$python_tools/bin/ruff" format --no-cache --line-length 120 --check examples tests
"$python_tools/bin/mypy" --cache-dir "$earmark_build/mypy" --disallow-untyped-defs --ignore-missing-imports examples tests/peers

packaging/translations.sh check
find core app ui tests -name '*.cpp' -exec packaging/tidy.sh {} +
echo "Format and lint are clean."
