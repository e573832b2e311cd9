/* Caro: a five with the opponent's marks at both ends, OXXXXXO, does not win. */
#include "rules/rule.h"

static bool wins_exactly(mark_run run, int k) {
    return run.length == k && run.capped_ends < 2;
}

static bool wins(mark_run run, int k) {
    return wins_exactly(run, k) || run.length > k;
}

const rule_definition ttt_caro = {.name = "caro", .number = 8, .k = 5, .wins = wins};

const rule_definition ttt_caro_exact = {
    .name = "caro-exact", .number = 9, .k = 5, .wins = wins_exactly};
