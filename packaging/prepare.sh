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
    local package missing=() as_root=(env)
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2

install_libtorch() {
    [[ -z ${EARMARK_TORCH_ROOT:-} ]] || return 0
    local folder=$earmark_cache/torch-$torch_version
    EARMARK_TORCH_ROOT=$folder/torch
    "$earmark_root/packaging/get-libtorch.sh" "$torch_version" "$folder"
} >&2

# Takes a name, the oldest version that will do, and the version found.
require_version() {
    [[ -z $3 ]] || ! printf '%s\n' "$2" "$3" | sort --check=silent --version-sort || return 0
    echo "Building Earmark needs $1 $2 or later, and found ${3:-none}. Debian 12 has only older ones, but conda-forge has"
    echo "both GCC and CMake: see \"The compiler\" in $earmark_root/docs/install.md. A package of Earmark needs neither."
    exit 1
} >&2

# Fails before anything is downloaded. A configured build has its tools already.
require_tools() {
    local compiler
    read -ra compiler <<<"${CXX:-c++}"
    [[ ! -f $earmark_build/build.ninja ]] || return 0
    if [[ $("${compiler[@]}" --version 2>/dev/null) != *clang* ]]; then
        require_version GCC 16 "$("${compiler[@]}" -dumpfullversion 2>/dev/null)"
    fi
    require_version CMake 4.4 "$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }')"
}

# Takes options for CMake.
# shellcheck disable=SC2120
configure() {
    require_tools
    local packages
    mapfile -t packages < <(grep -v '^#' "$earmark_root/packaging/packages.txt")
    install_packages "${packages[@]}"
    install_libtorch
    if (($# > 0)) || [[ ! -f $earmark_build/build.ninja ]] ||
        ! grep -qxF "EARMARK_TORCH_ROOT:PATH=$EARMARK_TORCH_ROOT" "$earmark_build/CMakeCache.txt"; then
        cmake -S "$earmark_root" --preset "${earmark_build##*/}" "-DEARMARK_TORCH_ROOT:PATH=$EARMARK_TORCH_ROOT" "$@"
    fi
} >&2

build() {
    cmake --build "$earmark_build" --parallel "$(nproc)" --target "$@"
} >&2

# Takes a preset with sanitizers, and makes it the build that `build` works on.
configure_with_clang() {
    install_packages clang-22 libclang-rt-22-dev libomp-22-dev lld-22 llvm-22
    earmark_build=$earmark_root/build/$1
    configure
}
