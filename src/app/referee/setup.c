#include "app/referee/setup.h"

#include "app/os/words.h"

#include <ttt/notation.h>

#include <string.h>

bool setup_read_size(game_setup *self, const char *text, message *why) {
    const size_t length = strcspn(text, "xX");
    self->rules.rows = number_up_to(say("%.*s", (int)length, text).text, TTT_MAX_SIDE);
    self->rules.columns = number_up_to(text[length] ? text + length + 1 : text, TTT_MAX_SIDE);
    return (self->rules.rows > 0 && self->rules.columns > 0) ||
           fail(why, "bad size '%s': give a side from 1 to %d, or rows x columns such as 4x6", text,
                TTT_MAX_SIDE);
}

bool setup_read_variant(game_setup *self, const char *name) {
    const int index = ttt_variant_find(name);
    self->variant = index >= 0 ? index : self->variant;
    return index >= 0;
}

game_setup setup_of_game(const ttt_game *game) {
    return (game_setup){ttt_game_rules(game), ttt_game_rule(game),
                        .variant = ttt_game_variant(game)};
}

ttt_rules setup_rules(const game_setup *self) {
    const bool is_gomoku = self->is_gomoku || ttt_rule_k(self->rule) != 0;
    ttt_rules rules = self->rules;
    ttt_game *game = NULL;
    if (self->variant > 0) {
        if (ttt_game_new_variant(&game, self->variant, rules, self->rule, NULL) == TTT_OK)
            rules = ttt_game_rules(game);
        ttt_game_free(game);
        return rules;
    }
    if (rules.rows == 0)
        rules.rows = rules.columns = is_gomoku ? GOMOKU_SIDE : TTT_DEFAULT_SIZE;
    if (rules.k == 0)
        rules.k = is_gomoku ? GOMOKU_K : ttt_default_k(rules.rows, rules.columns);
    return rules;
}

ttt_status setup_empty_game(const game_setup *self, ttt_game **out) {
    return ttt_game_new_variant(out, self->variant, setup_rules(self), self->rule, NULL);
}

ttt_status setup_make(const game_setup *self, ttt_tree **out, message *why) {
    const ttt_rules rules = setup_rules(self);
    ttt_game *game = NULL;
    ttt_problem problem;
    *out = NULL;
    ttt_status status = ttt_game_new_variant(&game, self->variant, rules, self->rule, &problem);
    if (status == TTT_BAD_ARGUMENT && self->variant == 0 && !ttt_rules_valid(rules)) {
        fail(why, "%d in a row does not fit a %dx%d board: -k must be 1 to %d", rules.k, rules.rows,
             rules.columns, rules.rows > rules.columns ? rules.rows : rules.columns);
    } else if (status != TTT_OK || (status = ttt_tree_new(out, game)) != TTT_OK) {
        fail(why, "%s", status == TTT_BAD_ARGUMENT ? problem.text : ttt_status_message(status));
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
