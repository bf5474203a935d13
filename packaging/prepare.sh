# shellcheck shell=bash
# Functions for the scripts that install and build. They write to standard error, which keeps results apart.

earmark_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
earmark_build=$earmark_root/build/release
earmark_cache=${XDG_CACHE_HOME:-$HOME/.cache}/earmark
torch_version=2.16.0

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here, so make sure that the equivalents of these are installed: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2

# PyTorch's wheel holds LibTorch and its CUDA libraries. Earmark runs no Python code of it.
install_libtorch() {
    [[ -z ${EARMARK_TORCH_ROOT:-} ]] || return 0
    local folder=$earmark_cache/torch-$torch_version
    EARMARK_TORCH_ROOT=$folder/torch
    mkdir -p "$earmark_cache"
    (
        flock 9
        [[ ! -d $folder ]] || exit 0
        echo "Downloading LibTorch $torch_version into $folder (once; 4.5 GB unpacked)"
        rm -rf "$folder.partial"
        mkdir "$folder.partial"
        # /tmp is often too small for it.
        TMPDIR=$folder.partial /usr/bin/python3 -m pip install --no-cache-dir --no-compile \
            --target "$folder.partial/packages" "torch==$torch_version"
        mv "$folder.partial/packages" "$folder"
        rm -rf "$folder.partial"
    ) 9>"$earmark_cache/torch.lock"
} >&2

# Takes options for CMake.
configure() {
    local packages
    mapfile -t packages < <(grep -v '^#' "$earmark_root/packaging/packages.txt")
    install_packages "${packages[@]}"
    install_libtorch
    if (($# > 0)) || [[ ! -f $earmark_build/build.ninja ]] ||
        ! grep -qxF "EARMARK_TORCH_ROOT:PATH=$EARMARK_TORCH_ROOT" "$earmark_build/CMakeCache.txt"; then
        cmake -S "$earmark_root" --preset release "-DEARMARK_TORCH_ROOT:PATH=$EARMARK_TORCH_ROOT" "$@"
    fi
} >&2

build() {
    cmake --build "$earmark_build" --parallel "$(nproc)" --target "$@"
} >&2
