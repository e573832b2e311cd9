#!/bin/sh
# Finds the flags for a library by linking a program against it.
# usage: probe.sh curses|vterm OUTPUT COMPILER [FLAG...]
# OUTPUT gets the compiler's flags on its first line, and the linker's on its second.
library=$1 output=$2
shift 2

if ! command -v "$1" >/dev/null; then
    echo "The C compiler '$1' is missing: install gcc or clang, or run 'make deps'." >&2
    exit 1
fi

case $library in
curses)
    header=curses.h
    calls='!newterm(0, 0, 0) + !tigetstr("cup") + use_default_colors()'
    packages='ncursesw ncurses'
    guesses='-lncursesw -lncursesw,-ltinfow -lncursesw,-ltinfo -lncurses -lncurses,-ltinfo'
    ;;
vterm)
    header=vterm.h
    calls='!vterm_new(1, 1)'
    packages=vterm
    guesses=-lvterm
    ;;
esac

# Tries $cflags and $libs with the compiler in "$@".
works() {
    printf '#include <%s>\nint main(void) { return %s; }\n' "$header" "$calls" >"$output.c"
    # shellcheck disable=SC2086 # lists of flags
    "$@" -Wall -w $cflags -o "$output.probe" "$output.c" $libs >"$output.log" 2>&1
    result=$?
    rm -f "$output.c" "$output.probe"
    # The packages ask for an older POSIX than the project does.
    [ $result = 0 ] && printf '%s\n' "$cflags" "$libs" | sed 's/-D_XOPEN_SOURCE[=0-9]*//' >"$output"
}

# Only a wide curses can draw more than ASCII.
finish() {
    cflags="$cflags -DNCURSES_WIDECHAR -DWIDE_CURSES" calls='add_wch(0)'
    [ "$library" = vterm ] || works "$@"
    exit 0
}

for package in $packages; do
    cflags=$(${PKG_CONFIG:-pkg-config} --cflags "$package" 2>/dev/null) &&
        libs=$(${PKG_CONFIG:-pkg-config} --libs "$package") && works "$@" && finish "$@"
done
cflags=
for guess in $guesses; do
    libs=$(echo "$guess" | tr , ' ')
    works "$@" && finish "$@"
done

[ "$library" = curses ] || exit 1
header=stdio.h calls=0 libs=
if works "$@"; then
    rm -f "$output"
    echo "ncurses is missing: install libncurses-dev (Debian, Ubuntu), ncurses-devel (Fedora)" \
        "or ncurses (Arch), or run 'make deps'." >&2
else
    echo "'$*' cannot build even an empty program:" >&2
    cat "$output.log" >&2
fi
exit 1
