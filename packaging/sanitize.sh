#!/usr/bin/env bash
# packaging/sanitize.sh address|thread [CTEST OPTIONS]
# Builds with the address and undefined-behaviour sanitizers, or with the thread sanitizer, and runs the tests.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

if [[ ${1:-} != address && ${1:-} != thread ]]; then
    echo "Usage: packaging/sanitize.sh address|thread [CTEST OPTIONS]" >&2
    exit 2
fi

install_packages ffmpeg pulseaudio pulseaudio-utils
configure_with_clang "$1"
build all

# Reports go to files, because a test may expect a command that it starts to fail.
reports=$earmark_build/reports
rm -rf "$reports"
mkdir "$reports"
common="log_path='$reports/report':allocator_may_return_null=1"
export ASAN_OPTIONS=$common
export UBSAN_OPTIONS="$common:print_stacktrace=1"
export LSAN_OPTIONS="suppressions='$earmark_root/tests/sanitizers/leaks.supp':print_suppressions=0"
export TSAN_OPTIONS="$common:suppressions='$earmark_root/tests/sanitizers/threads.supp'"
# The sanitizer does not see OpenMP's forks and joins, so it would report every parallel loop of the engine.
[[ $1 != thread ]] || export OMP_THREAD_LIMIT=1

status=0
ctest --test-dir "$earmark_build" --output-on-failure --no-tests=error --parallel "$(nproc)" "${@:2}" || status=$?
# Some tests ask for too much memory on purpose, which is only a warning.
if grep -rqE 'SUMMARY|ERROR|CHECK failed' "$reports"; then
    cat "$reports"/*
    exit 1
fi
exit "$status"
