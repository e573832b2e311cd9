#!/bin/sh
# Writes the table of the levels' ratings, from matches of each against the one below.
# Usage: anchors.sh PROGRAM. Nodes are counted, not time, so any machine gives the same table.
set -eu
program=$1

# Takes a variant or '', rows, columns, K, the nodes of level10's move, the games of a step between
# levels that never search, of one up to level9, of the last, and any more options.
rate() {
    variant=$1 rows=$2 columns=$3 k=$4 nodes=$5 low=$6 high=$7 top=$8
    shift 8
    printf '    {"%s", {%d, %d, %d}, ' "$variant" "$rows" "$columns" "$k"
    for level in 2 3 4 5 6 7 8 9 10; do
        "$program" match "level$level" "level$((level - 1))" ${variant:+"--$variant"} \
            "${rows}x$columns" -k "$k" --nodes "$nodes" --threads 1 --seed 1 "$@" \
            --games "$((level <= 5 ? low : level <= 9 ? high : top))" | tail -n 1
    done | awk '
        # Half a point each keeps a clean sweep finite. A step lost in the noise still counts.
        $1 == "result:" {
            step = 400 * log(($2 + $6 / 2 + 0.5) / ($4 + $6 / 2 + 0.5)) / log(10)
            steps++
            sum[steps + 1] = sum[steps] + (step > 5 ? int(step + 0.5) : 5)
        }
        END {
            for (level = 1; level <= 10; level++)
                printf "%s%d", level == 1 ? "{" : ", ", 1000 + sum[level] - sum[3]
            print "}},"
            exit steps != 9
        }'
}

echo '/* Written by make anchors. */'
echo 'static const anchor ANCHORS[] = {'
rate '' 3 3 3 200000 10000 10000 10000
rate '' 4 4 4 200000 2000 1000 1000
rate '' 6 6 4 200000 2000 1000 200
rate '' 15 15 5 200000 400 100 60 --opening swap2
rate gravity 6 7 4 200000 2000 400 60
rate ultimate 9 9 3 50000 1000 400 60
rate cube 4 16 4 50000 1000 400 60
rate misere 3 3 3 200000 10000 10000 10000
rate misere 5 5 4 50000 1000 400 60
echo '};'
