#include "app/clocks/game_clock.h"

#include "app/os/system.h"

/* Kept back: for a hitch of the machine, and for each move that may have to be made at once. */
enum { RESERVE_MS = 300, HASTY_MOVE_MS = 3, MOVES_TO_GO = 20 };

int clock_left(const game_clock *self, side_id side) {
    const int64_t used = self->is_running && side == self->actor ? milliseconds() - self->since : 0;
    return used >= self->left_ms[side] ? 0 : self->left_ms[side] - (used > 0 ? (int)used : 0);
}

void clock_start(game_clock *self, int64_t since) {
    self->since = self->is_running ? self->since : since;
    self->is_running = is_timed(self->game->setup.clock);
}

void clock_stop(game_clock *self) {
    self->left_ms[self->actor] = clock_left(self, self->actor);
    self->is_running = false;
}

static void read_at(game_clock *self, ttt_node node) {
    for (side_id side = SIDE_X; side < SIDES; side++)
        self->left_ms[side] =
            is_timed(self->game->setup.clock) ? time_left_at(self->game->tree, node, side) : 0;
}

void clock_write(const game_clock *self) {
    ttt_tree *tree = self->game->tree;
    const ttt_node node = ttt_tree_current(tree);
    for (side_id side = SIDE_X; side < SIDES && is_timed(self->game->setup.clock); side++)
        if (clock_left(self, side) != time_left_at(tree, node, side))
            time_left_write(tree, node, side, clock_left(self, side));
}

static void count_moves(game_clock *self, int count) {
    const ttt_tree *tree = self->game->tree;
    const ttt_game *standing = ttt_tree_standing(tree);
    ttt_node from = ttt_tree_current(tree);
    for (int i = 0; i < count; i++)
        from = ttt_tree_parent(tree, from);
    if (from != self->at) { /* a new branch, from an earlier position */
        read_at(self, from);
        self->actor = side_of(ttt_game_mover(standing, ttt_game_ply(standing) - count));
    }
    self->left_ms[self->actor] =
        clamp(self->left_ms[self->actor] + self->game->setup.clock.increment * SECOND_MS, 0,
              MOST_CLOCK_MS);
}

/* Once a game has had its result it is only studied, and that takes nobody's time. */
static void hear(void *context, const change *what) {
    game_clock *self = context;
    const open_game *game = self->game;
    const bool counts = !game->had_result || what->is_first_result;
    const ttt_node node = ttt_tree_current(game->tree);
    clock_stop(self);
    const int of_x = self->left_ms[SIDE_X];
    if (what->kind == CHANGE_MOVES && counts) {
        count_moves(self, what->count);
    } else if (what->kind >= CHANGE_NEW_GAME || node != self->at) {
        read_at(self, node);
    } else if (what->changes_sides) {
        self->left_ms[SIDE_X] = self->left_ms[SIDE_O];
        self->left_ms[SIDE_O] = of_x;
    }
    self->at = node;
    self->actor = swap2_actor(game->stage, ttt_tree_standing(game->tree));
    if (what->kind >= CHANGE_MOVES && what->kind < CHANGE_NEW_GAME && counts)
        clock_write(self);
}

void clock_follow(game_clock *self, referee *judge) {
    *self = (game_clock){.game = &referee_look(judge)->open};
    hear(self, &(change){.kind = CHANGE_NEW_GAME});
    referee_subscribe(judge, hear, self);
}

void clock_budget(const game_clock *self, ttt_request *request) {
    if (!self->is_running)
        return;
    const int moves = ttt_game_empty_cells(ttt_tree_standing(self->game->tree), NULL) / 2 + 1;
    const int spare = clock_left(self, self->actor) - RESERVE_MS - moves * HASTY_MOVE_MS;
    const int share = spare / clamp(moves, 2, MOVES_TO_GO) +
                      self->game->setup.clock.increment * SECOND_MS * 3 / 4;
    request->time_ms = clamp(clamp(share, 0, spare / 2), 0, request->time_ms);
    request->nodes = 0; /* a count of nodes would take the place of the time */
}
