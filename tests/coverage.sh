#!/bin/sh
# Prints line coverage for each folder of src, from a build that has run the tests.
# usage: coverage.sh BUILD; the annotated sources are left in BUILD/lines.txt.
set -eu

find "$1/obj/src" -name '*.gcda' -exec gcov --stdout {} + >"$1/lines.txt" 2>/dev/null
# A header's line counts once, and as run if any file that includes it ran it.
awk -F: '
    $3 == "Source" { file = $4; next }
    file !~ /^src\// || $1 !~ /[0-9#=]/ || $2 + 0 == 0 { next }
    { line = file ":" $2 + 0; run[line] = run[line] || $1 ~ /[0-9]/ }
    END {
        for (line in run) {
            split(line, path, "/")
            folder = path[2] == "lib" ? path[3] : path[2]
            all[folder]++; hit[folder] += run[line]
            all["total"]++; hit["total"] += run[line]
        }
        for (folder in all)
            printf "%-10s %5.1f%% of %d lines\n", folder, 100 * hit[folder] / all[folder], all[folder]
    }' "$1/lines.txt" | sort
