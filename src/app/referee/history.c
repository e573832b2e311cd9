/* Moving about in the tree. Undo and redo move play; stepping back only looks. Neither loses a
 * move. */
#include "app/referee/referee.h"
#include "app/referee/state.h"

void show_node(referee *self, ttt_node node) {
    const ttt_tree *tree = self->now.tree;
    shown_line *line = &self->shown;
    ttt_tree_seek(tree, node, line->game);
    line->length = ttt_game_ply(line->game);
    for (int ply = line->length; ply >= 0; ply--, node = ttt_tree_parent(tree, node))
        line->nodes[ply] = node;
    while ((node = ttt_tree_child(tree, line->nodes[line->length])) != TTT_NO_NODE)
        line->nodes[++line->length] = node;
}

void stand_at(referee *self, ttt_node node) {
    ttt_tree_set_current(self->now.tree, node);
    self->now.touched = true;
    self->mode = self->mode == MODE_PUZZLE ? MODE_PUZZLE : MODE_PLAYING;
    forget_coaching(self, true);
    show_node(self, node);
    keep_game(self);
}

static bool is_persons_turn(const referee *self, int ply) {
    return self->now.players[seat_of(ttt_game_mover(self->shown.game, ply))].kind == PLAYER_HUMAN;
}

/* The nearest ply in that direction at which a person moves; with no people, the next one. */
static int next_stop(const referee *self, int direction) {
    const int ply = ttt_game_ply(self->shown.game) + direction;
    const bool skips = self->now.stage == SWAP2_OVER && !is_persons_turn(self, ply) &&
                       is_persons_turn(self, ply + 1);
    return skips ? ply + direction : ply;
}

static void move_play_to(referee *self, int ply) {
    stand_at(self, self->shown.nodes[ply]);
    self->puzzle.result = PUZZLE_OPEN;
    if (!is_persons_turn(self, 0) && !is_persons_turn(self, 1))
        self->mode = MODE_BROWSING;
}

/* The first ply that undo can go back to. */
static int earliest_ply(const referee *self) {
    if (self->mode == MODE_PUZZLE)
        return self->puzzle.start;
    const bool is_own_part =
        self->now.players[swap2_actor(self->now.stage, self->shown.game)].kind == PLAYER_HUMAN;
    if (self->now.stage != SWAP2_OVER && (swap2_is_choosing(self->now.stage) || !is_own_part))
        return TTT_MAX_CELLS;
    return self->now.settled;
}

bool referee_undo(referee *self, message *why) {
    open_game *now = &self->now;
    if (self->remote.link)
        return remote_ask(self, ASKS_UNDO, why);
    if (self->just_begun && self->mode != MODE_PUZZLE)
        return bring_back_game(self, why);
    const int ply = next_stop(self, -1);
    if (shown_node(self) == now->resigned) {
        ttt_tree_set_claim(now->tree, now->resigned, (ttt_claim){TTT_EMPTY, TTT_NO_CLAIM});
        now->resigned = TTT_NO_NODE;
        stand_at(self, shown_node(self));
    } else if (now->left_line != TTT_NO_NODE && shown_node(self) == ttt_tree_current(now->tree) &&
               (ply < 0 || self->shown.nodes[ply] == now->left_at ||
                self->shown.nodes[ply + 1] == now->left_at)) {
        stand_at(self, now->left_line);
        show_node(self, now->left_at);
        now->left_line = TTT_NO_NODE;
        self->mode = MODE_BROWSING;
    } else if (ply >= earliest_ply(self)) {
        move_play_to(self, ply);
    } else {
        return fail(why, now->swap2 && ply >= 0 ? "The opening is settled, and cannot be undone."
                                                : "There is no move to undo.");
    }
    return true;
}

/* Where the rules of the moment let nobody wander into moves that were undone. */
static bool is_bound(const referee *self) {
    return self->remote.link || self->mode == MODE_PUZZLE || self->now.stage != SWAP2_OVER;
}

bool referee_redo(referee *self, message *why) {
    if (ttt_game_ply(self->shown.game) == self->shown.length || is_bound(self))
        return fail(why, "There is no move to redo.");
    move_play_to(self, clamp(next_stop(self, 1), 0, self->shown.length));
    return true;
}

void referee_browse(referee *self, int ply) {
    const int played = referee_look(self)->played;
    const bool stops_at_play = is_bound(self) || self->mode == MODE_REVIEWING;
    ply = clamp(ply, 0, stops_at_play ? played : self->shown.length);
    if (ply > played) { /* into moves that were undone */
        const bool touched = self->now.touched;
        stand_at(self, self->shown.nodes[ply]);
        self->now.touched = touched;
    }
    ttt_game_seek(self->shown.game, ply);
    forget_coaching(self, false);
    if (self->mode <= MODE_BROWSING)
        self->mode = self->remote.link && ply == played ? MODE_PLAYING : MODE_BROWSING;
}

bool referee_switch_branch(referee *self, int step, message *why) {
    const snapshot *look = referee_look(self);
    if (look->branches == 0 || is_bound(self))
        return fail(why, "There is no other branch. A move from an earlier position makes one.");
    const ttt_tree *tree = self->now.tree;
    ttt_node node = ttt_tree_child(tree, self->shown.nodes[look->fork_ply - 1]);
    for (int i = (look->branch - 1 + step + look->branches) % look->branches; i > 0; i--)
        node = ttt_tree_sibling(tree, node);
    self->mode = MODE_BROWSING;
    forget_coaching(self, true);
    show_node(self, node);
    return true;
}

void referee_let_play(referee *self, bool plays) {
    if (self->mode != MODE_PUZZLE)
        self->mode = plays ? MODE_PLAYING : MODE_BROWSING;
}
