#!/bin/bash
# get-libtorch.sh VERSION FOLDER
# Unpacks PyTorch's wheel, which holds LibTorch and its CUDA libraries, into FOLDER, unless it is there already.
# Earmark runs no Python code of it. The build scripts and `earmark setup` both come here.
set -euo pipefail
version=$1
folder=$2
partial=$folder.partial

mkdir -p "$(dirname "$folder")"
exec 9>"$folder.lock"

# A shell acts on a signal at once only while it waits for a background job.
interruptibly() {
    "$@" &
    wait $!
}
trap 'jobs -p | xargs -r kill || true; wait; exit 130' INT TERM

[[ ! -f $folder/torch/lib/libtorch_cpu.so ]] || exit 0
interruptibly flock 9
[[ ! -f $folder/torch/lib/libtorch_cpu.so ]] || exit 0

echo "Downloading LibTorch $version into $folder (once; 5.4 GB unpacked)"
trap 'rm -rf "$partial"' EXIT
rm -rf "$partial"
mkdir "$partial"
# /tmp is often too small for it.
export TMPDIR=$partial
if ! /usr/bin/python3 -m venv "$partial/pip" >/dev/null; then
    echo "ERROR: /usr/bin/python3 cannot make a virtual environment. On Debian, install python3-venv." >&2
    exit 1
fi
interruptibly "$partial/pip/bin/python" -u -m pip install --no-cache-dir --no-compile --only-binary :all: \
    --disable-pip-version-check --target "$partial/packages" "torch==$version"
rm -rf "$folder"
mv "$partial/packages" "$folder"
