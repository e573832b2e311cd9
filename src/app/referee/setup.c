#include "app/referee/setup.h"

#include "app/os/words.h"

#include <ttt/notation.h>

#include <string.h>
#include <strings.h>

bool setup_read_size(game_setup *self, const char *text, message *why) {
    const size_t length = strcspn(text, "xX");
    self->rules.rows = number_up_to(say("%.*s", (int)length, text).text, TTT_MAX_SIDE);
    self->rules.columns = number_up_to(text[length] ? text + length + 1 : text, TTT_MAX_SIDE);
    return (self->rules.rows > 0 && self->rules.columns > 0) ||
           fail(why, "bad size '%s': give a side from 1 to %d, or rows x columns such as 4x6", text,
                TTT_MAX_SIDE);
}

bool setup_read_variant(game_setup *self, const char *name) {
    int index = 0;
    while (ttt_variant_name(index) && strcasecmp(ttt_variant_name(index), name) != 0)
        index++;
    self->variant = ttt_variant_name(index) ? index : self->variant;
    return ttt_variant_name(index);
}

game_setup setup_of_game(const ttt_game *game) {
    game_setup setup = {.rules = ttt_game_rules(game), .rule = ttt_game_rule(game)};
    setup_read_variant(&setup, ttt_game_variant(game));
    return setup;
}

ttt_rules setup_rules(const game_setup *self) {
    const bool is_gomoku = self->is_gomoku || ttt_rule_k(self->rule) != 0;
    ttt_rules rules = self->rules;
    if (rules.rows == 0)
        rules.rows = rules.columns = is_gomoku ? GOMOKU_SIDE : TTT_DEFAULT_SIZE;
    if (rules.k == 0)
        rules.k = is_gomoku ? GOMOKU_K : ttt_default_k(rules.rows, rules.columns);
    return rules;
}

static bool exists(ttt_rules rules, ttt_rule rule, message *why) {
    ttt_problem problem;
    if (!ttt_rules_valid(rules))
        return fail(why, "%d in a row does not fit a %dx%d board: -k must be 1 to %d", rules.k,
                    rules.rows, rules.columns,
                    rules.rows > rules.columns ? rules.rows : rules.columns);
    return ttt_check_rules(rules, rule, &problem) == TTT_OK || fail(why, "%s", problem.text);
}

ttt_status setup_empty_game(const game_setup *self, ttt_game **out) {
    ttt_board *board = NULL;
    const ttt_rules rules = setup_rules(self);
    ttt_status status = ttt_board_new_mnk(&board, rules.rows, rules.columns, rules.k);
    if (status == TTT_OK && (status = ttt_board_set_rule(board, self->rule)) == TTT_OK &&
        (status = ttt_board_set_variant(board, ttt_variant_name(self->variant))) == TTT_OK)
        status = ttt_game_new_from(out, board, TTT_X);
    ttt_board_free(board);
    return status;
}

ttt_status setup_make(const game_setup *self, ttt_tree **out, message *why) {
    ttt_game *game = NULL;
    *out = NULL;
    if (!exists(setup_rules(self), self->rule, why))
        return TTT_BAD_ARGUMENT;
    ttt_status status = setup_empty_game(self, &game);
    if (status != TTT_OK || (status = ttt_tree_new(out, game)) != TTT_OK) {
        fail(why, "%s", ttt_status_message(status));
    } else if (self->swap2 && !setup_swap2(*out, why)) {
        ttt_tree_free(*out);
        *out = NULL;
        status = TTT_BAD_ARGUMENT;
    }
    ttt_game_free(game);
    return status;
}

bool setup_swap2(ttt_tree *tree, message *why) {
    if (!swap2_fits(ttt_tree_standing(tree)))
        return fail(why, "swap2 needs an empty board with five in a row, such as --gomoku");
    return ttt_tree_set_text(tree, TTT_ROOT, TTT_TEXT_SWAP2, SWAP2_NAMES[SWAP2_PLACE_THREE]) ==
               TTT_OK ||
           fail(why, "out of memory");
}
