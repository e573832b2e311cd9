#include "app/referee/referee.h"

#include "app/game_facts.h"
#include "ui/wording.h"

#include <string.h>

/* What was being worked out is about a position that has gone. A review is about all of them. */
static void position_changed(referee *self) {
    if (self->thinker.task.kind != JOB_REVIEW)
        worker_cancel(&self->thinker);
    self->coach.wants_tip = self->coach.analysed = false;
    memset(&self->coach.analysis, 0, sizeof self->coach.analysis);
}

static void game_changed(referee *self) {
    worker_cancel(&self->thinker);
    position_changed(self);
    self->coach.reviewing = self->coach.reviewed = false;
    memset(&self->coach.review, 0, sizeof self->coach.review);
    self->paused = false;
}

static void play_reached(referee *self) {
    game_changed(self);
    self->now.reached = ttt_game_ply(self->now.game);
    self->now.touched = true;
    referee_keep(self);
}

static bool change_players(referee *self, const char *const names[SEATS], message *why) {
    worker_cancel(&self->thinker);
    for (seat place = SEAT_X; place < SEATS; place++) {
        player *seated = &self->players[place];
        player next;
        if (seated->name && strcmp(seated->name, names[place]) == 0)
            continue;
        if (!player_open(&next, names[place], &self->allowed, why))
            return false;
        ttt_strategy_free(&seated->strategy);
        *seated = next;
        self->now.names[place] = names[place];
    }
    return true;
}

bool referee_open(referee *self, ttt_game *game, const char *const names[SEATS], limits allowed,
                  message *why) {
    if (!worker_open(&self->thinker)) {
        ttt_game_free(game);
        return fail(why, "cannot open a pipe: too many open files");
    }
    self->now = (sitting){.game = game, .reached = ttt_game_ply(game)};
    self->allowed = allowed;
    bool ready = ttt_solver_new(&self->coach.solver) == TTT_OK || fail(why, "out of memory");
    ready = ready && change_players(self, names, why);
    for (seat place = SEAT_X; place < SEATS && ready; place++)
        ready = player_admit(&self->players[place], ttt_game_rules(game), why);
    if (!ready)
        referee_close(self);
    return ready;
}

void referee_close(referee *self) {
    worker_close(&self->thinker);
    autosave_close(&self->shelf);
    save_file_close(&self->file);
    for (seat place = SEAT_X; place < SEATS; place++)
        ttt_strategy_free(&self->players[place].strategy);
    ttt_solver_free(self->coach.solver);
    ttt_game_free(self->now.game);
    ttt_game_free(self->before.game);
    ttt_game_free(self->uncut);
}

static bool human_moves_at(const referee *self, int ply) {
    return is_human(self->now.names[seat_of(ttt_game_mover(self->now.game, ply))]);
}

bool referee_computer_to_move(const referee *self) {
    return ttt_game_state(self->now.game) == TTT_CONTINUE &&
           !human_moves_at(self, ttt_game_ply(self->now.game));
}

int referee_humans(const referee *self) {
    return is_human(self->now.names[SEAT_X]) + is_human(self->now.names[SEAT_O]);
}

static void forget_cut(referee *self) {
    ttt_game_free(self->uncut);
    self->uncut = NULL;
}

/* Playing on from the middle cuts off the end. Undo can mend that, for a move and its answer. */
static void note_cut(referee *self) {
    const int ply = ttt_game_ply(self->now.game);
    if (self->uncut && ply != ttt_game_ply(self->uncut) + 1)
        forget_cut(self);
    if (ply < self->now.reached && !self->uncut) {
        self->uncut_reached = self->now.reached;
        ttt_game_copy(&self->uncut, self->now.game);
        self->now.own_copy = (file_stamp){0}; /* that file now holds moves that this game lacks */
    }
}

static void mend_cut(referee *self) {
    ttt_game_free(self->now.game);
    self->now.game = self->uncut;
    self->now.reached = self->uncut_reached;
    self->uncut = NULL;
    game_changed(self);
    self->paused = true;
    referee_keep(self);
}

void referee_record_move(referee *self, ttt_cell cell) {
    note_cut(self);
    ttt_game_play(self->now.game, cell);
    /* A game between computers soon becomes one that undo must not throw away. */
    if (ttt_game_ply(self->now.game) > SEATS || ttt_game_state(self->now.game) != TTT_CONTINUE)
        self->just_begun = false;
    play_reached(self);
}

bool referee_play(referee *self, ttt_cell cell, message *why) {
    const ttt_game *game = self->now.game;
    if (referee_computer_to_move(self))
        return fail(why, "It is %c's turn, and the computer is thinking.", ttt_game_turn(game));
    if (ttt_game_check(game, cell) != TTT_OK) {
        *why = refusal_in_words(game, cell);
        return false;
    }
    self->just_begun = false;
    referee_record_move(self, cell);
    return true;
}

/* The nearest ply in that direction at which a person moves; with no people, the next one. */
static int next_stop(const referee *self, int direction) {
    const int ply = ttt_game_ply(self->now.game) + direction;
    return referee_humans(self) > 0 && !human_moves_at(self, ply) ? ply + direction : ply;
}

/* Drops a new game in which no person has moved, and takes it off the shelf. */
static void abandon_game(referee *self) {
    self->now.reached = 0;
    if (self->now.touched)
        referee_keep(self);
    ttt_game_free(self->now.game);
}

static bool bring_back_game(referee *self, message *why) {
    if (!change_players(self, self->before.names, why))
        return false;
    abandon_game(self);
    forget_cut(self);
    self->now = self->before;
    self->before = (sitting){0};
    self->just_begun = false;
    game_changed(self);
    self->paused = ttt_game_ply(self->now.game) < self->now.reached || referee_humans(self) == 0;
    referee_keep(self);
    return true;
}

static void move_play_to(referee *self, int ply) {
    ttt_game_seek(self->now.game, ply);
    play_reached(self);
    self->paused = referee_humans(self) == 0;
}

bool referee_undo(referee *self, message *why) {
    const int ply = next_stop(self, -1);
    if (self->just_begun)
        return bring_back_game(self, why);
    if (self->uncut && ply <= ttt_game_ply(self->uncut))
        mend_cut(self);
    else if (ply >= 0)
        move_play_to(self, ply);
    else
        return fail(why, "There is no move to undo.");
    return true;
}

bool referee_redo(referee *self, message *why) {
    if (ttt_game_ply(self->now.game) == ttt_game_length(self->now.game))
        return fail(why, "There is no move to redo.");
    move_play_to(self, next_stop(self, 1));
    return true;
}

void referee_browse(referee *self, int ply) {
    ttt_game_seek(self->now.game, ply);
    position_changed(self);
    if (ttt_game_ply(self->now.game) > self->now.reached) { /* into moves that were undone */
        game_changed(self);
        self->now.reached = ttt_game_ply(self->now.game);
        referee_keep(self);
    }
    self->paused = true;
}

score referee_score(const referee *self) {
    score total = self->now.earlier;
    ttt_game *game = self->now.game;
    const int shown = ttt_game_ply(game);
    ttt_game_seek(game, self->now.reached);
    if (self->now.touched && ttt_game_state(game) == TTT_WIN)
        total.wins[seat_of(ttt_game_winner(game))]++;
    total.draws += self->now.touched && ttt_game_state(game) == TTT_DRAW;
    ttt_game_seek(game, shown);
    return total;
}

static bool same_players(const referee *self, const char *const names[SEATS]) {
    return strcmp(self->now.names[SEAT_X], names[SEAT_X]) == 0 &&
           strcmp(self->now.names[SEAT_O], names[SEAT_O]) == 0;
}

bool referee_new_game(referee *self, ttt_rules rules, const char *const names[SEATS],
                      message *why) {
    const sitting old = self->now;
    /* Pressing the key twice must not lose the game that undo would have brought back. */
    const bool twice = self->just_begun;
    sitting next = {.names = {names[SEAT_X], names[SEAT_O]},
                    .number = ++self->games_begun,
                    .save_offset =
                        twice || is_blank(old.game) ? old.save_offset : self->file.length};
    if (same_players(self, names) && same_rules(rules, ttt_game_rules(old.game)))
        next.earlier = referee_score(self);
    const ttt_status status = ttt_game_new(&next.game, rules);
    if (status != TTT_OK)
        return fail(why, "No new game: %s.", ttt_status_message(status));
    if (!change_players(self, next.names, why)) {
        ttt_game_free(next.game);
        return false;
    }
    if (twice) {
        abandon_game(self);
    } else {
        ttt_game_free(self->before.game);
        self->before = old;
    }
    forget_cut(self);
    self->now = next;
    self->just_begun = true;
    game_changed(self);
    if (twice && old.touched)
        referee_keep(self);
    return true;
}

bool referee_seat(referee *self, const char *const names[SEATS], message *why) {
    if (!same_players(self, names))
        self->now.earlier = (score){0};
    if (!change_players(self, names, why))
        return false;
    self->paused = ttt_game_ply(self->now.game) < self->now.reached;
    if (self->now.touched)
        referee_keep(self);
    return true;
}
