#!/usr/bin/env bash
# translations.sh update   adds the code's new strings to translations/*.ts, and removes those that it no longer has
# translations.sh check    fails unless each string of the code, and no other, is translated with the same placeholders
set -euo pipefail
cd "$(dirname "$0")/.."

PATH=$(pkgconf --variable=bindir Qt6Core):$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Takes options for lupdate. Its warnings mean a wrong context, but for one: it does not know the namespace std.
extract() {
    lupdate -silent app core ui -I core -I ui "$@" 2>"$work/warnings" || { cat "$work/warnings" >&2 && return 1; }
    ! grep -v 'Qualifying with unknown namespace/class ::std$' "$work/warnings" >&2
}

case ${1:-} in
update)
    extract -locations none -no-obsolete -disable-heuristic similartext -disable-heuristic number -ts translations/*.ts
    # Qt's tools drop comments.
    sed -i '2a <!-- Model-translated. No native speaker has reviewed it. -->' translations/*.ts
    ;;
check)
    extract -locations absolute -ts "$work/code.ts"
    /usr/bin/python3 tests/language/check_catalogues.py "$work/code.ts" translations/*.ts
    ;;
*)
    echo "usage: translations.sh update|check" >&2
    exit 2
    ;;
esac
