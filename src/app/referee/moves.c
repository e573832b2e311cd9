/* Moves, swap2's choices and resigning. */
#include "app/cell_names.h"
#include "app/referee/referee.h"
#include "app/referee/state.h"

bool make_move(referee *self, ttt_node from, ttt_cell cell, message *why) {
    open_game *now = &self->now;
    ttt_node node = TTT_NO_NODE;
    const ttt_status status = ttt_tree_add(now->tree, from, cell, &node);
    if (status != TTT_OK)
        return fail(why, "The move is not made: %s.", ttt_status_message(status));
    /* An undo of this move, or of it and its answer, goes back to the line that it leaves. */
    if (from != ttt_tree_current(now->tree)) {
        now->left_line = ttt_tree_current(now->tree);
        now->left_at = from;
    } else if (ttt_tree_parent(now->tree, from) != now->left_at) {
        now->left_line = TTT_NO_NODE;
    }
    now->stage = swap2_after_move(now->stage, ttt_game_ply(ttt_tree_standing(now->tree)) + 1);
    stand_at(self, node);
    self->wins += ttt_game_state(self->shown.game) == TTT_WIN;
    /* A game between computers soon becomes one that undo must not throw away. */
    if (ttt_game_ply(self->shown.game) > SEATS || has_ended(now))
        self->just_begun = false;
    return true;
}

void make_choice(referee *self, swap2_choice choice) {
    open_game *now = &self->now;
    const player_id *chooser = &now->players[swap2_actor(now->stage, self->shown.game)];
    tell(self, NEWS_NOTE,
         choice == PLACES_MARKS
             ? say("%s places two more marks.", player_label(chooser))
             : say("%s takes %c.", player_label(chooser), choice == TAKES_X ? 'X' : 'O'));
    if (swap2_choose(&now->stage, choice)) {
        open_game swapped = *now;
        for (seat place = SEAT_X; place < SEATS; place++) {
            swapped.players[place] = now->players[other_seat(place)];
            swapped.earlier.wins[place] = now->earlier.wins[other_seat(place)];
        }
        swapped.keeps_names = false;
        put_on_show(self, &swapped, &(message){0});
    }
    now->settled = ttt_game_ply(ttt_tree_standing(now->tree));
    stand_at(self, ttt_tree_current(now->tree));
}

/* Whether a person here may act on the position on show. */
static bool may_act(referee *self, message *why) {
    const snapshot *look = referee_look(self);
    const bool at_end = shown_node(self) == ttt_tree_current(self->now.tree);
    if (look->mode == MODE_PUZZLE && look->puzzle.result == PUZZLE_FAILED)
        return fail(why, "The win has gone. Undo to try again.");
    if (look->is_over)
        return fail(why, "The game is over.");
    if (!at_end && (self->remote.link || self->now.stage != SWAP2_OVER))
        return fail(why, "Go to the end of the game to play on.");
    if (self->remote.link && !remote_allows_move(self, why))
        return false;
    if (is_turn_of(look, PLAYER_REMOTE))
        return fail(why, "It is %s's turn.", player_label(&look->setup.players[look->actor]));
    if (is_computers_turn(look))
        return fail(why, "It is %c's turn, and the computer is thinking.", side_at(look->actor));
    return true;
}

bool referee_choose(referee *self, swap2_choice choice, message *why) {
    const swap2_stage stage = self->now.stage;
    if (!swap2_is_choosing(stage) || (choice == PLACES_MARKS && stage != SWAP2_FIRST_CHOICE))
        return fail(why, "There is no such choice to make now.");
    if (!may_act(self, why))
        return false;
    self->just_begun = false;
    make_choice(self, choice);
    if (self->remote.link)
        link_send(self->remote.link, "choose %d", (int)choice);
    return true;
}

bool referee_play(referee *self, ttt_cell cell, message *why) {
    if (!may_act(self, why) || !move_is_allowed(self->shown.game, cell, why))
        return false;
    /* O moves next, so whoever answers the choice with a mark has taken O. */
    if (swap2_is_choosing(self->now.stage))
        referee_choose(self, TAKES_O, why);
    const int retried_ply = self->coaching.retried_ply;
    if (!make_move(self, shown_node(self), cell, why))
        return false;
    const int ply = ttt_game_ply(self->shown.game);
    self->just_begun = false;
    if (retried_ply == ply) {
        self->coaching.retried_ply = ply;
        self->coaching.wants_retry_graded = true;
    }
    if (self->mode == MODE_PUZZLE)
        follow_puzzle(self);
    if (self->remote.link)
        link_send(self->remote.link, "move %d %s", ply, ttt_cell_name(cell).text);
    return true;
}

bool referee_play_all(referee *self, const ttt_cell *cells, int count, message *why) {
    if (count == 1)
        return referee_play(self, cells[0], why);
    const swap2_stage stage = self->now.stage;
    if (self->remote.link || self->mode == MODE_PUZZLE || stage != SWAP2_OVER)
        return fail(why, "Play one move at a time here.");
    if (referee_look(self)->is_over)
        return fail(why, "The game is over.");
    ttt_game *trial = NULL;
    bool allowed = ttt_game_copy(&trial, self->shown.game) == TTT_OK || fail(why, "Out of memory.");
    for (int i = 0; i < count && allowed; i++)
        allowed = move_is_allowed(trial, cells[i], why)
                      ? ttt_game_play(trial, cells[i]) == TTT_OK
                      : fail(why, "No move is made. Move %d of %d: %s", i + 1, count, why->text);
    ttt_game_free(trial);
    ttt_node node = shown_node(self);
    for (int i = 0; i < count && allowed; i++)
        allowed = ttt_tree_add(self->now.tree, node, cells[i], &node) == TTT_OK ||
                  fail(why, "Out of memory.");
    if (allowed) {
        self->just_begun = false;
        self->now.left_line = TTT_NO_NODE;
        stand_at(self, node);
    }
    return allowed;
}

void make_resignation(referee *self, ttt_mark loser) {
    open_game *now = &self->now;
    now->resigned = ttt_tree_current(now->tree);
    ttt_tree_set_claim(now->tree, now->resigned,
                       (ttt_claim){ttt_opponent(loser), TTT_BY_RESIGNATION});
    self->just_begun = false;
    self->remote.facts.asked = self->remote.facts.question = ASKS_NOTHING;
    stand_at(self, now->resigned);
}

bool referee_resign(referee *self, message *why) {
    const snapshot *look = referee_look(self);
    const ttt_game *end = ttt_tree_standing(self->now.tree);
    if (has_ended(&self->now))
        return fail(why, "The game is over.");
    if (people_here(&look->setup) == 0 || self->mode == MODE_PUZZLE)
        return fail(why, "There is nothing to resign here.");
    const seat mover = swap2_actor(self->now.stage, end);
    make_resignation(
        self, side_at(self->now.players[mover].kind == PLAYER_HUMAN ? mover : other_seat(mover)));
    if (self->remote.link)
        link_send(self->remote.link, "resign %d", ttt_game_ply(end));
    return true;
}
