/* Which sizes, K and rules make a game, and the words for those that do not. */
#include <ttt/notation.h>

#include "formats/text.h"
#include "rules/game.h"

ttt_status ttt_check_rules(ttt_rules rules, ttt_rule rule, ttt_problem *problem) {
    if (!ttt_rule_name(rule))
        ttt_complain(problem, 0, "there is no such rule");
    else if (!ttt_rules_valid((ttt_rules){rules.rows, rules.columns, 1}))
        ttt_complain(problem, 0, "each side of a board is 1 to %d", TTT_MAX_SIDE);
    else if (!ttt_rules_valid(rules))
        ttt_complain(problem, 0, "%d in a row does not fit a %dx%d board; K is 1 to %d", rules.k,
                     rules.rows, rules.columns,
                     rules.rows > rules.columns ? rules.rows : rules.columns);
    else if (ttt_rule_k(rule) != 0 && ttt_rule_k(rule) != rules.k)
        ttt_complain(problem, 0, "%s is played with %d in a row, not %d", ttt_rule_name(rule),
                     ttt_rule_k(rule), rules.k);
    else
        return TTT_OK;
    return TTT_BAD_ARGUMENT;
}

ttt_status ttt_variant_shape(int index, ttt_rules *rules, ttt_rule rule, ttt_problem *problem) {
    const variant kind = ttt_variant_at(index);
    const char *fault = kind.name ? kind.shape(rules) : NULL;
    if (!kind.name)
        ttt_complain(problem, 0, "there is no such variant");
    else if (index > 0 && rule != TTT_FREESTYLE && ttt_rule_name(rule))
        ttt_complain(problem, 0, "%s has rules of its own, and cannot be played under the %s rule",
                     kind.name, ttt_rule_name(rule));
    else if (fault)
        ttt_complain(problem, 0, "%s %s", kind.name, fault);
    else
        return ttt_check_rules(*rules, rule, problem);
    return TTT_BAD_ARGUMENT;
}

ttt_status ttt_game_new_variant(ttt_game **out, int index, ttt_rules rules, ttt_rule rule,
                                ttt_problem *problem) {
    *out = NULL;
    if (ttt_variant_shape(index, &rules, rule, problem) != TTT_OK)
        return TTT_BAD_ARGUMENT;
    char cells[TTT_MAX_CELLS];
    ttt_board board = ttt_board_in(cells, rules, rule);
    board.variant = index;
    return ttt_game_new_from(out, &board, TTT_X);
}
