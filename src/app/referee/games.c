/* The games of a run: beginning them, and choosing their players. */
#include "app/referee/state.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char COUNTED[] = "COUNTED[1]";

/* It names the game and the ply, so that other rules or more moves from a flag make it void. */
static message fair_property(const ttt_tree *tree) {
    const ttt_game *game = ttt_tree_standing(tree);
    return say("FAIR[%d %s]", ttt_game_ply(game), label_of(game).text);
}

message how_it_counts(const open_game *game) {
    if (game->had_result)
        return say("%s", has_result(game) ? "" : COUNTED);
    return is_fair(game) ? fair_property(game->tree) : (message){0};
}

static bool same_seats(const player_id a[SIDES], const player_id b[SIDES]) {
    for (side_id side = SIDE_X; side < SIDES; side++)
        if (!same_player(&a[side], &b[side]) || strcmp(a[side].name, b[side].name) != 0)
            return false;
    return true;
}

/* An autosave has that property before any other. It is taken out, so that no copy repeats it. */
static void recall_how_it_counts(open_game *game) {
    const char *said_of_it = ttt_tree_text(game->tree, TTT_ROOT, TTT_TEXT_OTHER);
    const message fair = fair_property(game->tree);
    player_id recorded[SIDES];
    game->had_result = strncmp(said_of_it, COUNTED, strlen(COUNTED)) == 0;
    game->is_arranged =
        !is_blank(game) && !(strncmp(said_of_it, fair.text, strlen(fair.text)) == 0 &&
                             player_from_record(game->tree, SIDE_X, &recorded[SIDE_X]) &&
                             player_from_record(game->tree, SIDE_O, &recorded[SIDE_O]) &&
                             same_seats(recorded, game->setup.players));
    game->own_from = game->is_arranged ? ttt_game_ply(ttt_tree_standing(game->tree)) : 0;
    const bool is_ours = game->had_result || strncmp(said_of_it, "FAIR[", strlen("FAIR[")) == 0;
    const char *end = is_ours ? strchr(said_of_it, ']') : NULL;
    char *rest = end ? strdup(end + 1) : NULL;
    if (rest)
        ttt_tree_set_text(game->tree, TTT_ROOT, TTT_TEXT_OTHER, rest);
    free(rest);
}

open_game game_of(ttt_tree *tree, const player_id players[SIDES]) {
    const ttt_game *start = ttt_tree_start(tree);
    const swap2_stage stage = swap2_stage_named(ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_SWAP2),
                                                ttt_game_ply(ttt_tree_standing(tree)));
    game_setup setup = setup_of_game(start);
    setup.swap2 = stage != SWAP2_OVER && swap2_fits(start);
    setup.clock = time_control_of(tree);
    memcpy(setup.players, players, sizeof setup.players);
    open_game game = {.tree = tree,
                      .setup = setup,
                      .stage = setup.swap2 ? stage : SWAP2_OVER,
                      .scored_at = TTT_NO_NODE,
                      .claimed = TTT_NO_NODE,
                      .left_line = TTT_NO_NODE};
    recall_how_it_counts(&game);
    return game;
}

referee *referee_open(open_game first) {
    referee *self = calloc(1, sizeof *self);
    first.is_arranged |= first.is_record; /* a file can be loaded again and again */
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
    const bool twice = self->just_begun && !old.is_edited;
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
    const int ply = ttt_game_ply(ttt_tree_standing(altered->tree));
    /* A computer that plays X has moved before anybody could choose another. */
    const bool changes_hands =
        ply > 1 && !same_seats(altered->setup.players, self->now.open.setup.players);
    self->now.open = *altered;
    self->now.open.is_arranged |= changes_hands;
    self->just_begun &= !altered->is_bound;
    announce(self, (change){.kind = CHANGE_PLAYERS});
}

void referee_note_advice(referee *self) {
    self->now.open.is_helped = true;
}

void referee_note_edit(referee *self) {
    self->now.open.is_edited = true;
    self->just_begun = false;
    announce(self, (change){.kind = CHANGE_NOTES});
}
