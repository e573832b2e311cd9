/* "Standard" gomoku: only exactly K wins. A longer run is legal, and play goes on. */
#include "rules/rule.h"

static bool wins(mark_run run, int k) {
    return run.length == k;
}

const rule_definition ttt_exact = {.name = "exact", .number = 1, .wins = wins};
