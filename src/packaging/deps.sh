#!/bin/sh
# Installs what the game and its tests need and the system lacks.
set -eu

compiler=${CC:-cc}
has_header() {
    echo "#include <$1>" | $compiler -E - >/dev/null 2>&1
}

missing=
has_header stdio.h || missing="$missing gcc libc6-dev"
command -v pkg-config >/dev/null || missing="$missing pkg-config"
has_header curses.h || missing="$missing libncurses-dev"
has_header vterm.h || missing="$missing libvterm-dev"
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    cat >&2 <<EOF
Missing, by their Debian names:$missing
This system has no apt-get. Install these, then run make without 'deps':
  Fedora    gcc pkgconf ncurses-devel libvterm-devel
  Arch      gcc pkgconf ncurses libvterm
  Alpine    build-base pkgconf ncurses-dev libvterm-dev
EOF
    exit 1
fi

as_root=
if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo. As root, run: apt-get install$missing" >&2
        exit 1
    fi
    as_root=sudo
fi
echo "Installing:$missing"
$as_root apt-get update -qq || echo "The package lists could not be updated; trying the old ones." >&2
# shellcheck disable=SC2086 # a list of packages
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
