/* A puzzle takes the game's place for a while, and is never saved by itself. */
#include "app/referee/referee.h"
#include "app/referee/state.h"

enum { EASIEST = 2, HARDEST = 5, SOLVED_FOR_HARDER = 2 };

bool referee_ask_puzzle(referee *self, int moves, bool grows_from_game, message *why) {
    if (self->remote.link)
        return fail(why, "Leave the game with your friend first.");
    coaching *asked = &self->coaching;
    worker_cancel(&self->worker);
    const open_game *game = self->mode == MODE_PUZZLE ? &self->paused : &self->now;
    ttt_game_free(asked->puzzle_start);
    const ttt_status status =
        grows_from_game ? ttt_game_copy(&asked->puzzle_start, ttt_tree_standing(game->tree))
                        : ttt_game_new_under(&asked->puzzle_start, ttt_game_rules(self->shown.game),
                                             ttt_game_rule(self->shown.game));
    asked->wanted_puzzle = 0;
    if (status != TTT_OK)
        return fail(why, "No puzzle: out of memory.");
    asked->chooses_puzzle = moves == 0;
    asked->wanted_puzzle =
        moves > 0
            ? moves
            : clamp(EASIEST + (asked->puzzles_solved + 1) / SOLVED_FOR_HARDER, EASIEST, HARDEST);
    asked->puzzles_set++;
    return true;
}

void close_puzzle(referee *self) {
    ttt_tree *tree = self->now.tree;
    if (self->mode != MODE_PUZZLE || !put_on_show(self, &self->paused, &(message){0}))
        return;
    ttt_tree_free(tree);
    if (is_computers_turn(referee_look(self)))
        self->mode = MODE_BROWSING;
}

static void set_puzzle(referee *self, const job_result *result) {
    close_puzzle(self);
    const ttt_game *found = result->puzzle_game;
    ttt_tree *tree = NULL;
    ttt_game *game = NULL;
    if (ttt_game_copy(&game, found) ==
        TTT_OK) { /* without the moves that came next, which may give it away */
        ttt_game_undo(game);
        ttt_game_play(game, last_move(found));
        ttt_tree_new(&tree, game);
    }
    ttt_game_free(game);
    const seat solver = seat_of(ttt_game_turn(found));
    player_id players[SEATS];
    players[solver] =
        self->now.players[self->now.players[SEAT_X].kind == PLAYER_HUMAN ? SEAT_X : SEAT_O];
    players[solver] = players[solver].kind == PLAYER_HUMAN ? players[solver] : NAMELESS_HUMAN;
    players[other_seat(solver)] = player_at_level(TTT_LEVELS);
    self->paused = self->now;
    message why = say("out of memory");
    open_game next = tree ? game_of(tree, players) : self->now;
    next.number = ++self->games_begun;
    if (!tree || !put_on_show(self, &next, &why)) {
        ttt_tree_free(tree);
        tell(self, NEWS_TROUBLE, say("No puzzle: %s.", why.text));
        return;
    }
    self->mode = MODE_PUZZLE;
    self->coaching.is_analysing = false;
    self->puzzle = (puzzle){side_at(solver), result->puzzle.moves, ttt_game_ply(found),
                            result->puzzle.is_own, PUZZLE_OPEN};
    tell(self, NEWS_PUZZLE, (message){0});
}

void follow_puzzle(referee *self) {
    if (!has_ended(&self->now))
        return;
    self->puzzle.result =
        ttt_game_winner(self->shown.game) == self->puzzle.side ? PUZZLE_SOLVED : PUZZLE_FAILED;
    self->coaching.puzzles_solved += self->puzzle.result == PUZZLE_SOLVED;
    tell(self, NEWS_PUZZLE, (message){0});
}

/* The computer holds out as long as it can, or plays the move that refutes a wrong one. */
static void defend(referee *self, const ttt_report *defence) {
    const ttt_mark side = ttt_opponent(self->puzzle.side);
    if (!make_move(self, ttt_tree_current(self->now.tree), defence->move, &(message){0}))
        return;
    news *moved = tell(self, NEWS_MOVE, (message){0});
    moved->side = side;
    moved->cell = defence->move;
    if (defence->moves == 0) {
        self->puzzle.result = PUZZLE_FAILED;
        tell(self, NEWS_PUZZLE, (message){0});
    } else {
        follow_puzzle(self);
    }
}

void take_puzzle(referee *self, job_kind kind, const job_result *result) {
    self->coaching.wanted_puzzle = 0;
    if (result->status == TTT_OK && kind == JOB_PUZZLE) {
        set_puzzle(self, result);
        ttt_game_free(result->puzzle_game);
    } else if (result->status == TTT_OK) {
        defend(self, &result->tip.report);
    } else if (kind == JOB_PUZZLE) {
        tell(self, NEWS_TROUBLE, say("No puzzle: %s.", result->why.text));
    } else {
        stand_at(self, ttt_tree_parent(self->now.tree, ttt_tree_current(self->now.tree)));
        tell(self, NEWS_POSITION,
             say("That move could not be judged in time, so it is taken back."));
    }
}
