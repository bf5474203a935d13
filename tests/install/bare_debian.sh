#!/usr/bin/env bash
# bare_debian.sh FOLDER [CTEST OPTIONS]
# Holds the last commit to the README and docs/install.md, in two bare Debian 12 roots under FOLDER. Run it as root.
# In each root the work is done by a user who may use sudo for apt-get, and for nothing else.
#
#   builder   clones, runs run.sh, test.sh and package.sh, installs, deletes the clone, and uses the installed copy
#   user      has no compiler; installs the package, runs `earmark setup`, uses it, and then the archive instead
#
# Both get this machine's name server and certificates. The builder is also lent, read-only and under the same paths,
# its LibTorch, its ccache folder, and the files and folders in $TOOLS, which must hold GCC 16 and CMake 4.4.
# So that the cache hits, it takes the C library's headers too, and the path and the precompiled header of a checkout
# that test.sh has built: $BUILT_CHECKOUT, or this one.
# $STAGES picks from: bootstrap clone build test package installed deb archive.
set -euo pipefail
[[ -n ${HAS_OWN_MOUNTS:-} ]] || HAS_OWN_MOUNTS=1 exec unshare --mount "$0" "$@"
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/../../packaging/prepare.sh"
work=$(realpath -m "${1:?Usage: $0 FOLDER [CTEST OPTIONS]}")
ctest_options=("${@:2}")
clone=${BUILT_CHECKOUT:-$earmark_root}

# lend PATH [PATH INSIDE THE ROOT]
lend() {
    local inside=$root${2:-$1}
    if [[ -d $1 ]]; then mkdir -p "$inside"; else install -D /dev/null "$inside"; fi
    mount --bind -o ro "$1" "$inside"
}

enter() {
    [[ ${root:-} != "$work/$1" ]] || return 0
    root=$work/$1
    environment=()
    [[ -d $root ]] || cp -a "$work/bare" "$root"
    mount -t proc proc "$root/proc"
    mount --rbind /dev "$root/dev"
    mkdir -p "$root/checks" "$root/packages"
    mount --bind -o ro "$earmark_root/tests/install" "$root/checks"
    mount --bind "$work/packages" "$root/packages"
}

# Runs the script on standard input.
as_user() {
    chroot --userspec=user:user "$root" env -i --chdir=/home/user HOME=/home/user USER=user "LANG=${LANG:-C.UTF-8}" \
        PATH=/usr/local/bin:/usr/bin:/bin GOMP_SPINCOUNT=3000 "clone=$clone" "${environment[@]}" \
        bash -euxo pipefail -c "$(cat)" script "$@" </dev/null
}

enter_builder() {
    enter builder
    ((${#environment[@]} == 0)) || return 0
    install_libtorch
    local cache path
    cache=$(ccache --get-config cache_dir)
    for path in ${TOOLS:?must name the files and folders of GCC 16 and CMake 4.4} "$cache" "${EARMARK_TORCH_ROOT%/*}"; do
        if [[ -L $path ]]; then cp -a --parents "$path" "$root"; else lend "$path"; fi
    done
    chmod a+x "$root$HOME"
    # GCC never writes the same precompiled header twice, and its bytes are in the key of each file that uses it.
    local header=core/learning/CMakeFiles/earmark_torch.dir/cmake_pch.hxx.gch
    lend "$clone/build/release/$header" /header.gch
    printf '#!/bin/sh -e\n"$@"\ncase "$*" in *c++-header*) cp /header.gch %s ;; esac\n' "$header" |
        install /dev/stdin "$root/share-header"
    environment=("EARMARK_TORCH_ROOT=$EARMARK_TORCH_ROOT" "CCACHE_DIR=$cache" CCACHE_READONLY=1 CCACHE_TEMPDIR=/tmp
        CCACHE_PREFIX=/share-header CCACHE_STATSLOG=/home/user/ccache.log)
}

# Takes the program. The window opens on this machine's X server, so that the root needs nothing for it.
use() {
    as_user "$1" <<<'cd "$(mktemp -d)"; /checks/whole_loop.sh "$1"; ln -sfn "$PWD" ~/loop'
    local display server status=0
    mkdir -p "$root/tmp/.X11-unix"
    exec {display}< <(exec Xvfb -displayfd 1 -screen 0 1600x1000x24)
    server=$!
    read -r display <&"$display"
    lend "/tmp/.X11-unix/X$display"
    as_user "$1" ":$display" <<<'DISPLAY=$2 exec "$1" loop/p.earmark' &
    DISPLAY=:$display timeout 120 xdotool search --sync --onlyvisible --name '^p .* Earmark$' || status=$?
    sleep 5
    import -display ":$display" -window root "$work/$stage.png"
    # The window ends with its server.
    kill "$server"
    wait $! || true
    umount "$root/tmp/.X11-unix/X$display"
    return "$status"
}

stage_bootstrap() {
    install_packages debootstrap imagemagick xdotool xvfb
    local bare=$work/bare
    [[ -d $bare ]] || debootstrap --variant=minbase --include=sudo,git,ca-certificates bookworm "$bare"
    sed -n 's|^\(deb .*\) bookworm main$|\1-security bookworm-security main|p' "$bare/etc/apt/sources.list" \
        >"$bare/etc/apt/sources.list.d/security.list"
    cp -r /usr/local/share/ca-certificates "$bare/usr/local/share"
    chroot "$bare" update-ca-certificates
    chroot "$bare" useradd --create-home user
    echo force-unsafe-io >"$bare/etc/dpkg/dpkg.cfg.d/throwaway"
    echo 'user ALL=(root) NOPASSWD:SETENV: /usr/bin/apt-get' >"$bare/etc/sudoers.d/user"
    install -d -m 777 "$work/packages"
}

stage_clone() {
    enter builder
    git clone --quiet --bare --no-local "$earmark_root" "$root/earmark.git"
    mkdir -p "$root$clone"
    chroot "$root" chown -R user /earmark.git "$clone"
    as_user <<'SCRIPT'
git clone file:///earmark.git "$clone"
if "$clone"/packaging/run.sh --version 2>refusal; then exit 1; fi
grep 'needs GCC 16' refusal
[[ ! -e .cache && ! -e /usr/bin/ninja ]]
SCRIPT
}

stage_build() {
    enter_builder
    # The C library's headers come with a compiler. An update to them would miss the whole cache.
    as_user <<<'sudo apt-get update -qq; sudo apt-get install -y -qq --no-install-recommends libc6-dev'
    dpkg --listfiles libc6-dev | grep '^/usr/include/.*\.h$' | xargs cp --parents --target-directory="$root"
    # The shared cache holds what test.sh compiles, and so has -Werror in its keys.
    as_user <<'SCRIPT'
mkdir -p "$clone"/build/release
echo EARMARK_WARNINGS_AS_ERRORS:BOOL=ON >"$clone"/build/release/CMakeCache.txt
"$clone"/packaging/run.sh --version
SCRIPT
}

stage_test() {
    enter_builder
    as_user "${ctest_options[@]}" <<<'"$clone"/packaging/test.sh "$@"'
}

stage_package() {
    enter_builder
    as_user <<'SCRIPT'
"$clone"/packaging/package.sh
cp "$clone"/build/packages/earmark*.{deb,tar.gz} /packages
cmake --install "$clone"/build/release --prefix ~/.local
SCRIPT
    install_packages appstream desktop-file-utils lintian
    lintian --fail-on error "$work"/packages/*.deb
    desktop-file-validate "$root"/home/user/.local/share/applications/*.desktop
    appstreamcli validate --no-net "$root"/home/user/.local/share/metainfo/*.xml
}

stage_installed() {
    enter_builder
    as_user <<<'find "$clone" -mindepth 1 -delete'
    use /home/user/.local/bin/earmark
}

stage_deb() {
    enter user
    as_user <<'SCRIPT'
sudo apt-get update -qq
sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends /packages/*.deb
[[ -z $(command -v c++ cc cmake) ]]
earmark setup
SCRIPT
    use earmark
}

stage_archive() {
    enter user
    as_user <<<'sudo apt-get purge -y -qq earmark; mkdir -p unpacked; tar -xf /packages/*.tar.gz -C unpacked --strip 1'
    use /home/user/unpacked/bin/earmark
}

for stage in ${STAGES:-bootstrap clone build test package installed deb archive}; do
    "stage_$stage"
    echo "Passed: $stage"
done
