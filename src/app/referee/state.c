/* What is on show, and the snapshot that is worked out from it. */
#include "app/referee/state.h"

#include <limits.h>

score current_score(const open_game *game) {
    score total = game->is_scored ? game->scored : game->earlier;
    if (game->is_scored || !game->is_touched || !has_result(game))
        return total;
    const ttt_mark winner = winner_of(game);
    ++*(winner == TTT_EMPTY ? &total.draws : &total.wins[side_of(winner)]);
    const bool person_won =
        winner != TTT_EMPTY && game->setup.players[side_of(winner)].kind == PLAYER_HUMAN;
    total.streak =
        person_won ? clamp(total.streak, 0, INT_MAX) + 1 : clamp(total.streak, INT_MIN, 0) - 1;
    return total;
}

void keep_result(open_game *game) {
    if (game->is_scored || !has_result(game))
        return;
    game->scored = current_score(game);
    game->scored_at =
        game->is_touched ? ttt_tree_current(game->tree) : TTT_NO_NODE; /* a record's is not ours */
    game->is_scored = true;
}

bool put_on_show(referee *self, const open_game *game) {
    ttt_game *shown = NULL;
    if (ttt_game_copy(&shown, ttt_tree_start(game->tree)) != TTT_OK)
        return false;
    ttt_game_free(self->shown);
    self->now.game = self->shown = shown;
    self->now.open = *game;
    self->now.play = PLAY_GOES_ON;
    show_node(self, ttt_tree_current(game->tree));
    return true;
}

void show_node(referee *self, ttt_node node) {
    const ttt_tree *tree = self->now.open.tree;
    ttt_tree_seek(tree, node, self->shown);
    const int shown = ttt_game_ply(self->shown);
    for (int ply = shown; ply >= 0; ply--, node = ttt_tree_parent(tree, node))
        self->nodes[ply] = node;
    for (int ply = shown; ply < ttt_game_length(self->shown); ply++)
        self->nodes[ply + 1] = ttt_tree_child(tree, self->nodes[ply]);
}

void stand_at(referee *self, ttt_node node) {
    open_game *game = &self->now.open;
    const ttt_node left = ttt_tree_current(game->tree);
    const int ply = ttt_game_ply(ttt_tree_standing(game->tree));
    ttt_tree_set_current(game->tree, node);
    game->is_helped |= node != left && ttt_game_ply(ttt_tree_standing(game->tree)) <= ply;
    game->is_touched = true;
    self->just_begun &= !game->is_record; /* a kept game that is played on is no longer spare */
    if (game->is_scored && node == game->scored_at) {
        game->is_scored = false;
        if (ttt_tree_claim(game->tree, node).how > TTT_BY_PLAY)
            game->claimed = node; /* though somebody may have resigned elsewhere since */
    }
    self->now.play = PLAY_GOES_ON;
    show_node(self, node);
}

static bool is_fork(const referee *self, int ply) {
    const ttt_tree *tree = self->now.open.tree;
    return ply > 0 && ply <= ttt_game_length(self->shown) &&
           ttt_tree_sibling(tree, ttt_tree_child(tree, self->nodes[ply - 1])) != TTT_NO_NODE;
}

/* The nearest fork: at the move on show, else at the next, else before, else after. */
static int nearest_fork(const referee *self) {
    const int shown = ttt_game_ply(self->shown);
    for (int ply = shown + !is_fork(self, shown); ply > 0; ply--)
        if (is_fork(self, ply))
            return ply;
    for (int ply = shown; ply <= ttt_game_length(self->shown); ply++)
        if (is_fork(self, ply))
            return ply;
    return 0;
}

/* A result that a game came with was reached elsewhere, and was counted there if at all. */
static bool reaches_first_result(open_game *game, change_kind kind) {
    const ttt_claim claim = ttt_tree_claim(game->tree, ttt_tree_current(game->tree));
    if (game->had_result || is_blank(game))
        return false;
    game->had_result = kind == CHANGE_NEW_GAME ? has_result(game) || claim.how != TTT_NO_CLAIM
                                               : game->is_touched && has_result(game);
    return game->had_result && kind != CHANGE_NEW_GAME;
}

void announce(referee *self, change what) {
    snapshot *now = &self->now;
    const ttt_tree *tree = now->open.tree;
    const ttt_node shown = self->nodes[ttt_game_ply(self->shown)];
    const int standing = ttt_game_ply(ttt_tree_standing(tree));
    const int length = ttt_game_length(self->shown);
    now->played =
        standing <= length && self->nodes[standing] == ttt_tree_current(tree) ? standing : length;
    now->comment = ttt_tree_text(tree, shown, TTT_TEXT_COMMENT);
    now->claim = ttt_tree_claim(tree, shown);
    now->is_over = ttt_game_state(self->shown) != TTT_CONTINUE || shown == now->open.claimed;
    now->stage = shown == ttt_tree_current(tree) && !now->is_over ? now->open.stage : SWAP2_OVER;
    now->actor = swap2_actor(now->stage, self->shown);
    now->score = current_score(&now->open);
    const int fork = now->fork_ply = nearest_fork(self);
    now->branch = now->branches = 0;
    for (ttt_node each = fork > 0 ? ttt_tree_child(tree, self->nodes[fork - 1]) : TTT_NO_NODE;
         each != TTT_NO_NODE; each = ttt_tree_sibling(tree, each)) {
        now->branches++;
        now->branch = each == self->nodes[fork] ? now->branches : now->branch;
    }
    what.judge = self;
    what.is_first_result = reaches_first_result(&now->open, what.kind);
    for (int i = 0; i < self->listener_count; i++)
        self->listeners[i].hear(self->listeners[i].context, &what);
}
