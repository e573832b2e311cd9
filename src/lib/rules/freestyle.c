/* Freestyle, which is also plain tic-tac-toe: K or more in a row wins. */
#include "rules/rule.h"

static bool wins(mark_run run, int k) {
    return run.length >= k;
}

const rule_definition ttt_freestyle = {.name = "freestyle", .number = 0, .wins = wins};
