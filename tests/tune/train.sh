#!/bin/sh
# Trains the network from nothing, on two cores: each generation plays itself, and the next learns
# from the latest games. Finished steps are kept in FOLDER, so a run can be stopped and taken up.
# usage: train.sh FOLDER_OF_PROGRAMS FOLDER; the result is FOLDER/network.bin.
set -eu
programs=$1 folder=$2
mkdir -p "$folder"

# usage: make_once FILE COMMAND...
make_once() {
    file=$folder/$1
    shift
    [ -f "$file" ] || { "$@" >"$file.part" && mv "$file.part" "$file"; }
}

learn_from() {
    for each; do cat "$folder/games-$each-1" "$folder/games-$each-2"; done | "$programs/train" 8
}

play_on_core() {
    make_once "games-$number-$1" "$programs/self_play" "$player" 5 "$games" "$nodes" 4 250 \
        $((10 * number + $1))
}

player=sum
# A line is a generation: its number, games on each core, nodes a move, and whose games it learns.
while read -r number games nodes teachers; do
    echo "generation $number: $((2 * games)) games at $nodes nodes a move"
    # A bare wait always succeeds. Neither half is left running when the other fails.
    play_on_core 1 &
    status=0
    play_on_core 2 || status=$?
    wait $! || status=$?
    [ $status = 0 ] || { echo "Self-play failed in generation $number." >&2; exit $status; }
    # shellcheck disable=SC2086 # a list of numbers
    make_once "network-$number" learn_from $teachers
    player=$folder/network-$number
done <<END
0 8000 3000 0
1 10000 2500 1
2 15000 3000 1 2
3 15000 4000 2 3
END
cp "$player" "$folder/network.bin"
