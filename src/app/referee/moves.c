/* Moves, swap2's choices, and endings off the board. */
#include "app/cell_names.h"
#include "app/referee/state.h"

static bool make_moves(referee *self, ttt_node from, const ttt_cell *cells, change what,
                       message *why) {
    open_game *game = &self->now.open;
    const int ply = ttt_game_ply(ttt_tree_standing(game->tree));
    ttt_node node = from;
    if (!swap2_takes(game->stage, cells, what.count))
        return fail(why, "The opening takes marks, and no pass.");
    for (int i = 0; i < what.count; i++) {
        const ttt_status status = ttt_tree_add(game->tree, node, cells[i], &node);
        if (status != TTT_OK)
            return fail(why, "The move is not made: %s.", ttt_status_message(status));
    }
    /* An undo of this move, or of it and its answer, goes back to the line that it leaves. */
    if (from != ttt_tree_current(game->tree)) {
        keep_result(game);
        game->left_line = ttt_tree_current(game->tree);
        game->left_at = from;
    } else if (ttt_tree_parent(game->tree, from) != game->left_at) {
        game->left_line = TTT_NO_NODE;
    }
    const bool is_opening = game->stage != SWAP2_OVER;
    game->is_arranged |= what.count > 1 && !is_opening;
    game->stage = swap2_after_move(game->stage, ply + what.count);
    stand_at(self, node);
    if (is_opening || what.count > 1)
        game->own_from = ttt_game_ply(self->shown);
    /* A game between computers soon becomes one that undo must not throw away. */
    if (what.is_own || ttt_game_ply(self->shown) > SIDES || has_ended(game))
        self->just_begun = false;
    what.kind = CHANGE_MOVES;
    announce(self, what);
    return true;
}

static void make_choice(referee *self, swap2_choice choice, bool is_own) {
    open_game *game = &self->now.open;
    const open_game old = *game;
    const ttt_game *standing = ttt_tree_standing(game->tree);
    const bool changes_sides = swap2_choose(&game->stage, choice);
    for (side_id side = SIDE_X; side < SIDES && changes_sides; side++) {
        game->setup.players[side] = old.setup.players[other_side(side)];
        game->earlier.wins[side] = old.earlier.wins[other_side(side)];
        game->is_record = false;
    }
    game->settled = ttt_game_ply(standing);
    stand_at(self, ttt_tree_current(game->tree));
    self->just_begun = false;
    announce(self, (change){.kind = CHANGE_CHOICE,
                            .is_own = is_own,
                            .choice = choice,
                            .changes_sides = changes_sides,
                            .chooser = old.setup.players[swap2_actor(old.stage, standing)]});
}

/* Whether a person here may make `count` moves from `at`, a position of the line on show. */
static bool may_act(const referee *self, const ttt_game *at, int count, message *why) {
    const open_game *game = &self->now.open;
    const ttt_node node = self->nodes[ttt_game_ply(at)];
    const side_id actor = swap2_actor(game->stage, at);
    const player_id *who = &game->setup.players[actor];
    const int due = swap2_marks_due(game->stage, at);
    if (ttt_game_state(at) != TTT_CONTINUE || node == game->claimed)
        return fail(why, "The game is over.");
    if (is_bound(self) && node != ttt_tree_current(game->tree))
        return fail(why, "Go to the end of the game to play on.");
    if (is_bound(self) && count > 1 && count > due)
        return due > 1 ? fail(why, "There are only %d marks to place.", due)
                       : fail(why, "Play one move at a time here.");
    if (who->kind == PLAYER_HUMAN || (count > 1 && !is_bound(self)))
        return true;
    return is_computer(who) ? fail(why, "It is %c's turn, and the computer is %s.", mark_of(actor),
                                   self->now.play == PLAY_GOES_ON ? "thinking" : "waiting")
                            : fail(why, "It is %s's turn.", player_label(who));
}

bool referee_play(referee *self, const ttt_cell *cells, int count, message *why) {
    ttt_game *trial = NULL;
    if (ttt_game_copy(&trial, self->shown) != TTT_OK)
        return fail(why, "Out of memory.");
    ttt_game_seek(trial, acting_ply(self));
    bool allowed = may_act(self, trial, count, why);
    for (int i = 0; i < count && allowed; i++) {
        allowed = move_is_allowed(trial, cells[i], why);
        if (!allowed && count > 1)
            fail(why, "No move is made. Move %d of %d: %s", i + 1, count, why->text);
        ttt_game_play(trial, cells[i]);
    }
    ttt_game_free(trial);
    if (!allowed)
        return false;
    /* O moves next, so whoever answers the choice with a mark has taken O. */
    if (swap2_is_choosing(self->now.open.stage))
        make_choice(self, TAKES_O, true);
    return make_moves(self, self->nodes[acting_ply(self)], cells,
                      (change){.is_own = true, .count = count}, why);
}

bool referee_choose(referee *self, swap2_choice choice, message *why) {
    if (!swap2_offers(self->now.open.stage, choice))
        return fail(why, "There is no such choice to make now.");
    if (!may_act(self, self->shown, 0, why))
        return false;
    make_choice(self, choice, true);
    return true;
}

bool referee_take_turn(referee *self, const swap2_answer *turn, message *why) {
    if (swap2_is_choosing(self->now.open.stage))
        make_choice(self, turn->choice, false);
    const ttt_node from =
        is_bound(self) ? ttt_tree_current(self->now.open.tree) : self->nodes[acting_ply(self)];
    return turn->count == 0 ||
           make_moves(self, from, turn->cells, (change){.count = turn->count}, why);
}

static void set_loser(referee *self, ttt_mark loser, ttt_ending how, bool is_own) {
    open_game *game = &self->now.open;
    const ttt_node node = ttt_tree_current(game->tree);
    const bool ends = how != TTT_NO_CLAIM;
    if (!ends && !ends_by_claim(game))
        return;
    game->claimed = ends ? node : TTT_NO_NODE;
    ttt_tree_set_claim(game->tree, node, (ttt_claim){ends ? ttt_opponent(loser) : TTT_EMPTY, how});
    self->just_begun = false;
    stand_at(self, node);
    announce(self, (change){.kind = ends ? CHANGE_ENDING : CHANGE_PLAY, .is_own = is_own});
}

void referee_set_loser(referee *self, ttt_mark loser, ttt_ending how) {
    set_loser(self, loser, how, false);
}

bool referee_resign(referee *self, message *why) {
    const open_game *game = &self->now.open;
    const side_id mover = swap2_actor(game->stage, ttt_tree_standing(game->tree));
    if (has_ended(game))
        return fail(why, "The game is over.");
    if (ttt_tree_text(game->tree, ttt_tree_current(game->tree), TTT_TEXT_RESULT)[0])
        return fail(why, "The record has a result here already.");
    if (people_here(&game->setup) == 0)
        return fail(why, "There is nothing to resign here.");
    const bool is_person = game->setup.players[mover].kind == PLAYER_HUMAN;
    set_loser(self, mark_of(is_person ? mover : other_side(mover)), TTT_BY_RESIGNATION, true);
    return true;
}
