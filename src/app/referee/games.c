/* The games of a run: beginning them, and choosing their players. */
#include "app/referee/state.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

open_game game_of(ttt_tree *tree, const player_id players[SIDES]) {
    const ttt_game *start = ttt_tree_start(tree);
    const swap2_stage stage = swap2_stage_named(ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_SWAP2),
                                                ttt_game_ply(ttt_tree_standing(tree)));
    game_setup setup = setup_of_game(start);
    setup.swap2 = stage != SWAP2_OVER && swap2_fits(start);
    memcpy(setup.players, players, sizeof setup.players);
    return (open_game){.tree = tree,
                       .setup = setup,
                       .stage = setup.swap2 ? stage : SWAP2_OVER,
                       .scored_at = TTT_NO_NODE,
                       .resigned = TTT_NO_NODE,
                       .left_line = TTT_NO_NODE};
}

referee *referee_open(open_game first) {
    referee *self = calloc(1, sizeof *self);
    if (!self || !put_on_show(self, &first)) {
        ttt_tree_free(first.tree);
        free(self);
        return NULL;
    }
    announce(self, (change){.kind = CHANGE_NEW_GAME});
    return self;
}

void referee_free(referee *self) {
    if (!self)
        return;
    ttt_game_free(self->shown);
    ttt_tree_free(self->now.open.tree);
    ttt_tree_free(self->before.tree);
    free(self);
}

void referee_subscribe(referee *self, listener *hear, void *context) {
    assert(self->listener_count < MOST_LISTENERS);
    self->listeners[self->listener_count].hear = hear;
    self->listeners[self->listener_count++].context = context;
}

const snapshot *referee_look(const referee *self) {
    return &self->now;
}

const ttt_tree *referee_last_played(const referee *self) {
    if (self->now.open.is_touched)
        return self->now.open.tree;
    return self->before.is_touched ? self->before.tree : NULL;
}

bool referee_begin(referee *self, open_game next, message *why) {
    const open_game old = self->now.open;
    /* Pressing the key twice must not lose the game that undo would have brought back. */
    const bool twice = self->just_begun;
    next.number = ++self->games_begun;
    if (!put_on_show(self, &next)) {
        ttt_tree_free(next.tree);
        return fail(why, "No new game: out of memory.");
    }
    ttt_tree_free(twice ? old.tree : self->before.tree);
    self->before = twice ? self->before : old;
    self->just_begun = !next.is_bound;
    announce(self, (change){.kind = CHANGE_NEW_GAME, .drops_game = twice});
    return true;
}

static score score_for(const open_game *game, const game_setup *next, bool changes_sides) {
    const score total = current_score(game);
    const game_setup turned = {.players = {next->players[SIDE_O], next->players[SIDE_X]}};
    const bool kept = same_players(&game->setup, next);
    if (!same_board(&game->setup, next))
        return (score){0};
    if (same_players(&game->setup, &turned) && (!kept || changes_sides))
        return (score){{total.wins[SIDE_O], total.wins[SIDE_X]}, total.draws, total.streak};
    return kept ? total : (score){0};
}

bool referee_new_game(referee *self, const game_setup *setup, bool changes_sides, message *why) {
    ttt_tree *tree = NULL;
    if (setup_make(setup, &tree, why) != TTT_OK)
        return fail(why, "No new game: %s.", why->text);
    open_game next = game_of(
        tree, (const player_id[]){setup->players[changes_sides], setup->players[!changes_sides]});
    next.earlier = score_for(&self->now.open, &next.setup, changes_sides);
    next.is_bound = self->now.open.is_bound;
    return referee_begin(self, next, why);
}

bool referee_set_players(referee *self, const player_id players[SIDES], message *why) {
    open_game game = self->now.open;
    memcpy(game.setup.players, players, sizeof game.setup.players);
    if (!same_players(&game.setup, &self->now.open.setup)) {
        if (game.is_touched && has_result(&game))
            return referee_new_game(self, &game.setup, false, why);
        game.earlier = game.scored = (score){0};
    }
    if (self->now.play == PLAY_WAITS &&
        self->nodes[ttt_game_ply(self->shown)] == ttt_tree_current(game.tree))
        self->now.play = PLAY_GOES_ON;
    referee_amend(self, &game);
    return true;
}

void referee_amend(referee *self, const open_game *altered) {
    self->now.open = *altered;
    self->just_begun &= !altered->is_bound;
    announce(self, (change){.kind = CHANGE_PLAYERS});
}

void referee_note_advice(referee *self) {
    self->now.open.is_helped = true;
}
