#!/bin/sh
# Proves that the archive is enough: builds it elsewhere, installs it, deletes the sources, and
# uses what was installed. usage: distcheck.sh ARCHIVE
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL BUILD
make=${MAKE:-make}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$1" "$work/archive.tar.gz"
cd "$work"
stage="$work/staged files" prefix=/opt/games
root=$stage$prefix

step() { echo "distcheck: $1"; }
unpack() { tar -xzf archive.tar.gz && mv tictactoe-* source; }
lacks() { ! grep "$@"; }

unpack
for absent in ncursesw ncurses; do
    step "without pkg-config, and without lib$absent"
    mkdir $absent
    echo 'INPUT(-lno-such-library)' >$absent/lib$absent.so
    $make -s -j4 -C source BUILD=$absent PKG_CONFIG=false CFLAGS=-O0 LDFLAGS="-L$work/$absent"
    lacks -w l$absent source/$absent/curses.flags
done

step "without ncurses the error names the package"
echo '#error' >ncurses/curses.h
$make -s -C source BUILD=none CPPFLAGS="-I$work/ncurses" 2>&1 | grep -q libncurses-dev

step "build, check and install, with a distribution's flags"
$make -s -j4 -C source check install DESTDIR="$stage" PREFIX=$prefix \
    CPPFLAGS=-D_FORTIFY_SOURCE=2 CFLAGS='-O2 -Werror=format-security' LDFLAGS=-Wl,-z,now >log ||
    { cat log; exit 1; }
tail -n 1 log | sed 's/^/distcheck: in the archive, /; s/ passed,/ tests pass and/; s/failed/fail/'
cp source/build/example.c example.c
cp source/build/example.c example.cpp
rm -rf source

step "the installed game plays, with the sources gone"
printf 'a3\nb3\nc3\n' | "$root/bin/tictactoe" -O first | tail -n 7 | tee game
grep -qx 'X wins.' game
echo ABOUT | "$root/bin/pbrain-tictactoe" | grep -q name=
readelf -d "$root/bin/tictactoe" | lacks libttt

step "the installed example becomes a plug-in with one command, and plays with another"
cp "$root/share/tictactoe/example.c" mine.c
${CC:-cc} -shared -fPIC -I"$root/include" mine.c -o mine.so
"$root/bin/tictactoe" -X plugin:mine.so -O hard | tail -n 1 | grep -Ex 'O wins.|Draw.'

step "the shared library has a soname, and exports only ttt_ symbols"
readelf -d "$root/lib/libttt.so" | grep -q 'SONAME.*libttt\.so\.[0-9]'
nm -D --defined-only "$root/lib/libttt.so" | lacks -v ' ttt_'

step "outside C and C++ programs bring a strategy of their own"
ln -s "$stage" sysroot
flags=$(PKG_CONFIG_SYSROOT_DIR=$work/sysroot PKG_CONFIG_PATH=$work/sysroot$prefix/lib/pkgconfig \
    pkg-config --cflags --libs ttt)
# shellcheck disable=SC2086 # a list of flags
set -- -Wall -Wextra -pedantic -Werror $flags
${CC:-cc} -std=c99 example.c "$@" -o c
${CXX:-c++} example.cpp "$@" -o c++
for program in c c++; do
    LD_LIBRARY_PATH=$root/lib ./$program | grep -qx 'O wins'
done

step "uninstall leaves no file"
unpack
$make -s -C source uninstall DESTDIR="$stage" PREFIX=$prefix
find "$stage" ! -type d | lacks .
step passed
