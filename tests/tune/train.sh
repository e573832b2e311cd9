#!/bin/sh
# Trains the networks from nothing, on two cores: each generation plays itself, and the next goes on
# from it with the latest games. Finished steps are kept in FOLDER, so a run can be stopped and taken up.
# usage: train.sh FOLDER_OF_PROGRAMS FOLDER; the results are FOLDER/network_K.bin.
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
    for each; do cat "$folder/games-$each-1" "$folder/games-$each-2"; done |
        "$programs/train" 8 ${trained:+"$trained"}
}

play_on_core() {
    make_once "games-$number-$1" "$programs/self_play" "$player" "$k" "$games" "$nodes" 4 "$lead" \
        $((10 * number + $1))
}

trained=
# A line is a generation: its number, K, games on each core, nodes a move, the most lead in an
# opening, and whose games it learns. The first of each K is played by the weighted sum, and the
# other networks start from that of five.
while read -r number k games nodes lead teachers; do
    echo "generation $number: $((2 * games)) games of $k in a row at $nodes nodes a move"
    [ "$k" = "${last_k:-}" ] && player=$trained || player=sum
    [ "$k" = "${last_k:-5}" ] || trained=$folder/network_5.bin
    # A bare wait always succeeds. Neither half is left running when the other fails.
    play_on_core 1 &
    status=0
    play_on_core 2 || status=$?
    wait $! || status=$?
    [ $status = 0 ] || { echo "Self-play failed in generation $number." >&2; exit $status; }
    # shellcheck disable=SC2086 # a list of numbers
    make_once "network-$number" learn_from $teachers
    trained=$folder/network-$number last_k=$k
    cp "$trained" "$folder/network_$k.bin"
done <<END
0 5 8000 3000 250 0
1 5 10000 2500 250 1
2 5 15000 3000 250 1 2
3 5 15000 4000 250 2 3
4 5 35000 2500 450 4
10 4 4000 2000 500 10
11 4 5000 2500 500 10 11
20 6 1000 1200 3000 20
21 6 2000 1500 900 20 21
22 6 3000 1500 1100 21 22
23 6 3000 2000 1100 22 23
END
