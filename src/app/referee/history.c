/* Moving about in the tree. Undo and redo move play, and a step only looks. None loses a move. */
#include "app/referee/state.h"

static bool is_persons_turn(const referee *self, int ply) {
    const side_id mover = side_of(ttt_game_mover(self->shown, ply));
    return self->now.open.setup.players[mover].kind == PLAYER_HUMAN;
}

/* The nearest ply in that direction at which a person moves; with no people, the next one. */
static int next_stop(const referee *self, int direction) {
    const int ply = acting_ply(self) + direction;
    const bool skips = self->now.open.stage == SWAP2_OVER && !is_persons_turn(self, ply) &&
                       is_persons_turn(self, ply + 1);
    return skips ? ply + direction : ply;
}

/* With nobody here to move, play would run on at once from wherever it was put. */
static bool announce_stop(referee *self, change what) {
    if (people_here(&self->now.open.setup) == 0)
        self->now.play = PLAY_WAITS;
    announce(self, what);
    return true;
}

static bool bring_back_game(referee *self, message *why) {
    ttt_tree *unwanted = self->now.open.tree;
    if (!put_on_show(self, &self->before))
        return fail(why, "Out of memory.");
    ttt_tree_free(unwanted);
    self->before = (open_game){0};
    self->just_begun = false;
    return announce_stop(self, (change){.kind = CHANGE_GAME_BACK, .drops_game = true});
}

/* In an opening, a person can take back only the marks that are still being placed. */
static bool may_go_back_to(const referee *self, int ply) {
    const open_game *game = &self->now.open;
    const bool is_placing =
        !swap2_is_choosing(game->stage) &&
        game->setup.players[swap2_actor(game->stage, self->shown)].kind == PLAYER_HUMAN;
    return ply >= game->settled && (game->stage == SWAP2_OVER || is_placing);
}

bool referee_undo(referee *self, message *why) {
    open_game *game = &self->now.open;
    const ttt_node from = self->nodes[acting_ply(self)];
    const int ply = next_stop(self, -1);
    if (self->just_begun ||
        (is_blank(game) && self->before.tree && !self->before.is_bound && !game->is_bound))
        return bring_back_game(self, why);
    if (from == game->claimed) {
        stand_at(self, from);
        referee_set_loser(self, TTT_EMPTY, TTT_NO_CLAIM);
        return true;
    }
    if (game->left_line != TTT_NO_NODE && from == ttt_tree_current(game->tree) &&
        (ply < 0 || self->nodes[ply] == game->left_at || self->nodes[ply + 1] == game->left_at)) {
        stand_at(self, game->left_line);
        show_node(self, game->left_at);
        game->left_line = TTT_NO_NODE;
        self->now.play = PLAY_WAITS;
    } else if (may_go_back_to(self, ply)) {
        stand_at(self, self->nodes[ply]);
    } else {
        return fail(why, game->setup.swap2 && ply >= 0
                             ? "The opening is settled, and cannot be undone."
                             : "There is no move to undo.");
    }
    return announce_stop(self, (change){.kind = CHANGE_PLAY});
}

bool referee_redo(referee *self, message *why) {
    const int length = ttt_game_length(self->shown);
    if (acting_ply(self) == length || is_bound(self))
        return fail(why, "There is no move to redo.");
    if (acting_ply(self) != self->now.played)
        keep_result(&self->now.open);
    self->just_begun = false;
    stand_at(self, self->nodes[clamp(next_stop(self, 1), 0, length)]);
    return announce_stop(self, (change){.kind = CHANGE_PLAY});
}

void referee_browse(referee *self, int ply) {
    snapshot *now = &self->now;
    const bool is_held = now->play == PLAY_IS_HELD;
    ply = clamp(ply, 0, is_bound(self) || is_held ? now->played : ttt_game_length(self->shown));
    const bool redoes = ply > now->played; /* it goes into moves that were undone */
    if (redoes) {
        const bool was_touched = now->open.is_touched;
        stand_at(self, self->nodes[ply]);
        now->open.is_touched = was_touched;
    }
    ttt_game_seek(self->shown, ply);
    if (!is_held)
        now->play = now->open.is_bound && ply == now->played ? PLAY_GOES_ON : PLAY_WAITS;
    announce(self, (change){.kind = redoes ? CHANGE_PLAY : CHANGE_VIEW});
}

bool referee_switch_branch(referee *self, int step, message *why) {
    snapshot *now = &self->now;
    if (now->branches == 0 || is_bound(self))
        return fail(why, "There is no other branch. A move from an earlier position makes one.");
    ttt_node node = ttt_tree_child(now->open.tree, self->nodes[now->fork_ply - 1]);
    for (int i = (now->branch - 1 + step + now->branches) % now->branches; i > 0; i--)
        node = ttt_tree_sibling(now->open.tree, node);
    now->play = PLAY_WAITS;
    referee_go_to(self, ttt_tree_current(now->open.tree), node);
    return true;
}

void referee_set_play(referee *self, play_state play) {
    if (play == PLAY_GOES_ON && is_bound(self))
        show_node(self, ttt_tree_current(self->now.open.tree));
    self->now.play = play;
    self->now.open.is_helped |= play == PLAY_IS_HELD; /* it is held to be graded, which is advice */
    announce(self, (change){.kind = CHANGE_VIEW});
}

ttt_node referee_node(const referee *self, int ply) {
    return self->nodes[ply];
}

void referee_go_to(referee *self, ttt_node standing, ttt_node shown) {
    const bool moves = standing != ttt_tree_current(self->now.open.tree);
    if (moves) {
        stand_at(self, standing);
        self->now.open.left_line = TTT_NO_NODE;
    }
    show_node(self, shown);
    announce(self, (change){.kind = moves ? CHANGE_PLAY : CHANGE_VIEW});
}
