#include "app/referee/setup.h"

#include "app/os/words.h"

#include <ttt/notation.h>

#include <string.h>
#include <strings.h>

bool setup_read_size(game_setup *self, const char *text, message *why) {
    const size_t length = strcspn(text, "xX");
    const int rows = number_up_to(say("%.*s", (int)length, text).text, TTT_MAX_SIDE);
    self->is_solid = strcasecmp(text, say("%dx%dx%d", rows, rows, rows).text) == 0;
    self->rules.rows = rows;
    self->rules.columns =
        text[length] && !self->is_solid ? number_up_to(text + length + 1, TTT_MAX_SIDE) : rows;
    return (rows > 0 && self->rules.columns > 0) ||
           fail(why, "bad size '%s': give a side from 1 to %d, or rows x columns such as 4x6", text,
                TTT_MAX_SIDE);
}

bool setup_read_variant(game_setup *self, const char *name) {
    const int index = ttt_variant_find(name);
    self->variant = index >= 0 ? index : self->variant;
    return index >= 0;
}

message variant_names(const char *prefix, const char *between) {
    message names = {0};
    for (int index = 1; ttt_variant_name(index); index++)
        say_more(&names, "%s%s%s", index > 1 ? between : "", prefix, ttt_variant_name(index));
    return names;
}

game_setup setup_of_game(const ttt_game *game) {
    return (game_setup){ttt_game_rules(game), ttt_game_rule(game),
                        .variant = ttt_game_variant(game)};
}

message size_in_words(const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    const int layers = ttt_game_layers(game);
    return layers > 1 ? say("%dx%dx%d", layers, rules.rows, rules.columns / layers)
                      : say("%dx%d", rules.rows, rules.columns);
}

message label_of(const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    const ttt_rule rule = ttt_game_rule(game);
    const bool has_usual_k =
        ttt_rule_k(rule) != 0 || rules.k == usual_rules(ttt_game_variant(game), rules).k;
    const char *name = rule == TTT_FREESTYLE ? variant_of(game) : ttt_rule_name(rule);
    if (!name[0] && !has_usual_k && rules.k == GOMOKU_K)
        return say("gomoku %s", size_in_words(game).text);
    message label = say("%s%s%s", name, name[0] ? " " : "", size_in_words(game).text);
    if (!has_usual_k)
        say_more(&label, " (%d in a row)", rules.k);
    return label;
}

bool same_players(const game_setup *a, const game_setup *b) {
    for (side_id side = SIDE_X; side < SIDES; side++) {
        const player_id *first = &a->players[side];
        const player_id *second = &b->players[side];
        if (!same_player(first, second) ||
            (people_here(a) == SIDES && first->name[0] && second->name[0] &&
             strcmp(first->name, second->name) != 0))
            return false;
    }
    return true;
}

/* What is still 0 after this is the library's to choose. */
static ttt_rules chosen_rules(const game_setup *self) {
    const bool is_gomoku = self->is_gomoku || ttt_rule_k(self->rule) != 0;
    ttt_rules rules = self->rules;
    if (is_gomoku && rules.rows == 0)
        rules.rows = rules.columns = GOMOKU_SIDE;
    if (is_gomoku && rules.k == 0)
        rules.k = GOMOKU_K;
    return rules;
}

ttt_rules setup_rules(const game_setup *self) {
    const ttt_rules chosen = chosen_rules(self);
    const ttt_rules usual = usual_rules(self->variant, chosen);
    return (ttt_rules){usual.rows, usual.columns, chosen.k != 0 ? chosen.k : usual.k};
}

ttt_status setup_empty_game(const game_setup *self, ttt_game **out) {
    return ttt_game_new_variant(out, self->variant, chosen_rules(self), self->rule, NULL);
}

static bool has_layers_if_asked(const game_setup *self, const ttt_game *game, message *why) {
    return !self->is_solid || ttt_game_layers(game) > 1 ||
           fail(why, "this board is flat, so its size has two sides at most, such as 4x6; "
                     "for a solid one, name its game too");
}

ttt_status setup_make(const game_setup *self, ttt_tree **out, message *why) {
    ttt_game *game = NULL;
    ttt_problem problem = {.text = "out of memory"};
    *out = NULL;
    ttt_status status =
        ttt_game_new_variant(&game, self->variant, chosen_rules(self), self->rule, &problem);
    if (status != TTT_OK || (status = ttt_tree_new(out, game)) != TTT_OK) {
        fail(why, "%s", game ? "out of memory" : problem.text);
    } else if (!has_layers_if_asked(self, game, why) || (self->swap2 && !setup_swap2(*out, why)) ||
               !time_control_write(self->clock, *out, why)) {
        ttt_tree_free(*out);
        *out = NULL;
        status = TTT_BAD_ARGUMENT;
    }
    ttt_game_free(game);
    return status;
}

bool setup_swap2(ttt_tree *tree, message *why) {
    const ttt_game *game = ttt_tree_standing(tree);
    if (ttt_game_variant(game) > 0)
        return fail(why, "swap2 is an opening for gomoku, and %s has none", variant_of(game));
    if (!swap2_fits(game))
        return fail(why, "swap2 needs an empty board with five in a row, such as --gomoku");
    return ttt_tree_set_text(tree, TTT_ROOT, TTT_TEXT_SWAP2, SWAP2_NAMES[SWAP2_PLACE_THREE]) ==
               TTT_OK ||
           fail(why, "out of memory");
}
