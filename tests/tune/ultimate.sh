#!/bin/sh
# Trains ultimate's network from nothing, on one core: each generation plays itself, and then learns
# from the latest games.
# usage: ultimate.sh FOLDER_OF_PROGRAMS FOLDER; the result is FOLDER/network.
set -eu
programs=$1 folder=$2
mkdir -p "$folder"
"$programs/ultimate_train" random 0 0 </dev/null >"$folder/network"

number=0
# A line is a stage: its generations; and for each the games, the nodes a move, how many
# generations' games it learns from, in how many batches, and how fast.
while read -r generations games nodes window batches rate; do
    last=$((number + generations))
    while [ $number -lt $last ]; do
        number=$((number + 1))
        echo "generation $number: $games games at $nodes nodes a move"
        "$programs/ultimate_play" "$folder/network" "$games" "$nodes" $number >"$folder/games-$number"
        each=$((number > window ? number - window : 0))
        while [ $each -lt $number ]; do
            each=$((each + 1))
            cat "$folder/games-$each"
        done | "$programs/ultimate_train" "$folder/network" "$batches" "$rate" >"$folder/next"
        mv "$folder/next" "$folder/network"
    done
done <<END
4 5000 200 2 800 0.004
6 10000 250 3 1500 0.003
6 25000 400 4 4000 0.003
3 25000 800 7 12000 0.002
END
