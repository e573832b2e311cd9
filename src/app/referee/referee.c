/* The games of a run: starting them, seating their players, and saying how they stand. */
#include "app/referee/referee.h"

#include "app/referee/state.h"

#include <ttt/notation.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

news *tell(referee *self, news_kind kind, message text) {
    news dropped;
    if (self->news_count == MOST_NEWS)
        referee_news(self, &dropped);
    self->news[self->news_count] = (news){.kind = kind, .text = text};
    return &self->news[self->news_count++];
}

bool referee_news(referee *self, news *out) {
    if (self->news_count == 0)
        return false;
    *out = self->news[0];
    memmove(self->news, self->news + 1, (size_t)--self->news_count * sizeof *out);
    return true;
}

/* A player who only changes seats is kept, with all that it has worked out. */
static bool seat_players(referee *self, const player_id who[SEATS], message *why) {
    worker_cancel(&self->worker);
    player next[SEATS] = {0};
    int from[SEATS] = {-1, -1};
    bool opened = true;
    for (seat place = SEAT_X; place < SEATS && opened; place++) {
        for (int old = 0; old < SEATS; old++)
            if (self->players[old].id.word && same_player(&self->players[old].id, &who[place]) &&
                from[SEAT_X] != old && from[place] < 0)
                from[place] = old;
        opened = from[place] >= 0 || player_open(&next[place], &who[place], &self->allowed, why);
    }
    for (seat place = SEAT_X; place < SEATS && opened; place++)
        if (from[place] >= 0) {
            next[place] = (player){who[place], self->players[from[place]].strategy};
            self->players[from[place]].strategy = (ttt_strategy){0};
        }
    for (seat place = SEAT_X; place < SEATS; place++)
        ttt_strategy_free(opened ? &self->players[place].strategy : &next[place].strategy);
    if (opened)
        memcpy(self->players, next, sizeof next);
    return opened;
}

open_game game_of(ttt_tree *tree, const player_id players[SEATS]) {
    const swap2_stage stage = swap2_stage_named(ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_SWAP2),
                                                ttt_game_ply(ttt_tree_standing(tree)));
    const bool swap2 = stage != SWAP2_OVER && swap2_fits(ttt_tree_start(tree));
    return (open_game){.tree = tree,
                       .players = {players[SEAT_X], players[SEAT_O]},
                       .swap2 = swap2,
                       .stage = swap2 ? stage : SWAP2_OVER,
                       .resigned = TTT_NO_NODE,
                       .left_line = TTT_NO_NODE};
}

bool put_on_show(referee *self, const open_game *game, message *why) {
    ttt_game *shown = NULL;
    if (ttt_game_copy(&shown, ttt_tree_start(game->tree)) != TTT_OK)
        return fail(why, "out of memory");
    if (!seat_players(self, game->players, why)) {
        ttt_game_free(shown);
        return false;
    }
    ttt_game_free(self->shown.game);
    self->shown.game = shown;
    self->now = *game;
    self->mode = MODE_PLAYING;
    forget_coaching(self, true);
    show_node(self, ttt_tree_current(game->tree));
    return true;
}

static bool start_game(referee *self, const referee_start *start, message *why) {
    open_game first = game_of(start->tree, start->players);
    if (start->swap2) {
        first.swap2 = true;
        first.stage = SWAP2_PLACE_THREE;
    }
    first.keeps_names = start->loaded != NULL;
    first.resumed = path_of(start->resumed ? start->resumed : "", "", "");
    if (start->loaded && start->loaded_whole)
        first.own_copy = file_stamp_of(start->loaded);
    self->now = first;
    self->allowed = start->allowed;
    if (ttt_coach_new(&self->coaching.coach) != TTT_OK)
        return fail(why, "out of memory");
    ttt_solver_set_threads(ttt_coach_solver(self->coaching.coach), start->allowed.threads);
    if (start->autosaves)
        autosave_open(&self->autosave);
    return put_on_show(self, &first, why) &&
           player_admit(&self->players[SEAT_X], self->shown.game, why) &&
           player_admit(&self->players[SEAT_O], self->shown.game, why) &&
           (!start->save_to || keep_in_file(self, start->save_to, start->loaded, why));
}

referee *referee_open(const referee_start *start, message *why) {
    referee *self = calloc(1, sizeof *self);
    if (!self || !worker_open(&self->worker)) {
        fail(why, "cannot start: %s", strerror(errno));
        ttt_tree_free(start->tree);
        free(self);
        return NULL;
    }
    if (start_game(self, start, why))
        return self;
    referee_finish(self, &(message){0});
    referee_free(self);
    return NULL;
}

bool referee_finish(referee *self, message *why) {
    close_puzzle(self);
    worker_close(&self->worker);
    link_close(self->remote.link);
    self->remote.link = NULL;
    message cause;
    if (!autosave_close(&self->autosave, &cause))
        self->autosave_is_behind = true;
    return !self->file_is_behind ||
           fail(why, "the latest moves could not be saved to %s", self->file.path);
}

void referee_free(referee *self) {
    save_file_close(&self->file);
    for (seat place = SEAT_X; place < SEATS; place++)
        ttt_strategy_free(&self->players[place].strategy);
    ttt_coach_free(self->coaching.coach);
    ttt_game_free(self->coaching.puzzle_start);
    ttt_game_free(self->shown.game);
    ttt_tree_free(self->now.tree);
    ttt_tree_free(self->before.tree);
    free(self);
}

score current_score(const open_game *game) {
    score total = game->earlier;
    const ttt_game *end = ttt_tree_standing(game->tree);
    if (!game->touched || !(has_ended(game) || is_dead_draw(end)))
        return total;
    const bool resigned = game->resigned == ttt_tree_current(game->tree);
    const ttt_mark winner =
        resigned ? ttt_tree_claim(game->tree, game->resigned).winner : ttt_game_winner(end);
    ++*(winner == TTT_EMPTY ? &total.draws : &total.wins[seat_of(winner)]);
    const bool person_won =
        winner != TTT_EMPTY && game->players[seat_of(winner)].kind == PLAYER_HUMAN;
    total.streak =
        person_won ? clamp(total.streak, 0, INT_MAX) + 1 : clamp(total.streak, INT_MIN, 0) - 1;
    return total;
}

static bool has_siblings(const ttt_tree *tree, ttt_node node) {
    return ttt_tree_sibling(tree, ttt_tree_child(tree, ttt_tree_parent(tree, node))) != TTT_NO_NODE;
}

/* The nearest fork: at the move on show, else at the next, else before, else after. */
static void find_fork(const referee *self, snapshot *out) {
    const ttt_tree *tree = self->now.tree;
    const ttt_node *nodes = self->shown.nodes;
    const int ply = ttt_game_ply(out->game);
    int fork =
        ply > 0 && has_siblings(tree, nodes[ply]) ? ply : clamp(ply + 1, 0, self->shown.length);
    while (fork > 0 && !has_siblings(tree, nodes[fork]))
        fork--;
    for (int later = self->shown.length; fork == 0 && later > ply; later--)
        out->fork_ply = has_siblings(tree, nodes[later]) ? later : out->fork_ply;
    fork = out->fork_ply = fork > 0 ? fork : out->fork_ply;
    for (ttt_node each = fork > 0 ? ttt_tree_child(tree, nodes[fork - 1]) : TTT_NO_NODE;
         each != TTT_NO_NODE; each = ttt_tree_sibling(tree, each)) {
        out->branches++;
        out->branch = each == nodes[fork] ? out->branches : out->branch;
    }
}

const snapshot *referee_look(referee *self) {
    const open_game *now = &self->now;
    const ttt_game *game = self->shown.game;
    const int standing = ttt_game_ply(ttt_tree_standing(now->tree));
    const bool on_own_line = standing <= self->shown.length &&
                             self->shown.nodes[standing] == ttt_tree_current(now->tree);
    const bool at_end = shown_node(self) == ttt_tree_current(now->tree);
    const swap2_stage stage = at_end && !has_ended(now) ? now->stage : SWAP2_OVER;
    self->snapshot = (snapshot){
        .mode = self->mode,
        .game = game,
        .played = on_own_line ? standing : self->shown.length,
        .comment = ttt_tree_text(now->tree, shown_node(self), TTT_TEXT_COMMENT),
        .recorded = {now->keeps_names ? ttt_tree_text(now->tree, TTT_ROOT, TTT_TEXT_PLAYER_X) : "",
                     now->keeps_names ? ttt_tree_text(now->tree, TTT_ROOT, TTT_TEXT_PLAYER_O) : ""},
        .claim = ttt_tree_claim(now->tree, shown_node(self)),
        .is_over = ttt_game_state(game) != TTT_CONTINUE || shown_node(self) == now->resigned,
        .is_touched = now->touched,
        .game_number = now->number,
        .wins = self->wins,
        .setup = {ttt_game_rules(game),
                  ttt_game_rule(game),
                  now->swap2,
                  {now->players[SEAT_X], now->players[SEAT_O]}},
        .stage = stage,
        .actor = swap2_actor(stage, game),
        .score = current_score(self->mode == MODE_PUZZLE ? &self->paused : now),
        .is_unsaved = self->autosave_is_behind,
        .has_news = self->news_count > 0,
        .job = due_job(self),
        .ticks = self->ticks,
        .is_analysing = self->coaching.is_analysing,
        .analysis = &self->coaching.analysis,
        .review = &self->coaching.review,
        .puzzle = self->puzzle,
        .remote = self->remote.facts,
    };
    find_fork(self, &self->snapshot);
    return &self->snapshot;
}

const ttt_tree *referee_last_played(const referee *self) {
    if (self->now.touched)
        return self->now.tree;
    return self->before.touched ? self->before.tree : NULL;
}

/* The score follows the players, whichever seats they take. */
static score score_for(const open_game *game, const player_id players[SEATS], bool changes_seats) {
    const score total = current_score(game);
    const bool kept = same_player(&game->players[SEAT_X], &players[SEAT_X]) &&
                      same_player(&game->players[SEAT_O], &players[SEAT_O]);
    const bool swapped = same_player(&game->players[SEAT_X], &players[SEAT_O]) &&
                         same_player(&game->players[SEAT_O], &players[SEAT_X]);
    if (swapped && (!kept || changes_seats))
        return (score){{total.wins[SEAT_O], total.wins[SEAT_X]}, total.draws, total.streak};
    return kept ? total : (score){0};
}

static bool is_blank(const ttt_tree *tree) {
    return !has_marks(ttt_tree_start(tree)) && ttt_tree_child(tree, TTT_ROOT) == TTT_NO_NODE;
}

/* Drops a new game in which no person has moved, and its autosave. */
static void abandon(referee *self, const open_game *game) {
    if (game->touched)
        autosave_write(&self->autosave, game->number, NULL, &(path_name){""}, &(message){0});
    ttt_tree_free(game->tree);
}

bool begin_game(referee *self, open_game next, message *why) {
    const open_game old = self->now;
    /* Pressing the key twice must not lose the game that undo would have brought back. */
    const bool twice = self->just_begun;
    next.number = ++self->games_begun;
    next.save_offset = twice || is_blank(old.tree) ? old.save_offset : self->file.length;
    if (!put_on_show(self, &next, why)) {
        ttt_tree_free(next.tree);
        return fail(why, "No new game: %s.", why->text);
    }
    if (twice) {
        abandon(self, &old);
    } else {
        ttt_tree_free(self->before.tree);
        self->before = old;
    }
    self->just_begun = true;
    if (twice && old.touched)
        keep_game(self);
    return true;
}

bool bring_back_game(referee *self, message *why) {
    const open_game unwanted = self->now;
    if (!put_on_show(self, &self->before, why))
        return false;
    abandon(self, &unwanted);
    self->before = (open_game){0};
    self->just_begun = false;
    if (is_computer(&self->now.players[SEAT_X]) && is_computer(&self->now.players[SEAT_O]))
        self->mode = MODE_BROWSING;
    keep_game(self);
    return true;
}

static bool is_free_to_change(referee *self, message *why) {
    if (self->remote.link)
        return fail(why, "Leave the game with your friend first.");
    close_puzzle(self);
    return true;
}

bool referee_new_game(referee *self, const game_setup *setup, bool changes_seats, message *why) {
    if (has_remote_player(&self->now))
        return remote_ask(self, ASKS_REMATCH, why);
    return is_free_to_change(self, why) && begin_empty_game(self, setup, changes_seats, why);
}

bool begin_empty_game(referee *self, const game_setup *setup, bool changes_seats, message *why) {
    ttt_problem problem;
    if (ttt_check_rules(setup->rules, setup->rule, &problem) != TTT_OK)
        return fail(why, "No new game: %s.", problem.text);
    ttt_game *game = NULL;
    ttt_tree *tree = NULL;
    if (ttt_game_new_under(&game, setup->rules, setup->rule) == TTT_OK)
        ttt_tree_new(&tree, game);
    const bool swap2 = tree && setup->swap2 && swap2_fits(game);
    ttt_game_free(game);
    if (!tree)
        return fail(why, "No new game: out of memory.");
    open_game next = game_of(
        tree, (const player_id[]){setup->players[changes_seats], setup->players[!changes_seats]});
    next.swap2 = swap2;
    next.stage = swap2 ? SWAP2_PLACE_THREE : SWAP2_OVER;
    if (same_rules(setup->rules, ttt_game_rules(self->shown.game)) &&
        setup->rule == ttt_game_rule(self->shown.game))
        next.earlier = score_for(&self->now, next.players, changes_seats);
    return begin_game(self, next, why);
}

bool referee_seat(referee *self, const player_id players[SEATS], message *why) {
    if (!is_free_to_change(self, why))
        return false;
    open_game *now = &self->now;
    const bool same = same_player(&now->players[SEAT_X], &players[SEAT_X]) &&
                      same_player(&now->players[SEAT_O], &players[SEAT_O]);
    if (!same && now->touched && (has_ended(now) || is_dead_draw(ttt_tree_standing(now->tree)))) {
        game_setup setup = referee_look(self)->setup;
        memcpy(setup.players, players, sizeof setup.players);
        return referee_new_game(self, &setup, false, why);
    }
    if (!seat_players(self, players, why))
        return false;
    if (!same)
        now->earlier = (score){0};
    memcpy(now->players, players, sizeof now->players);
    referee_let_play(self, shown_node(self) == ttt_tree_current(now->tree));
    if (now->touched)
        keep_game(self);
    return true;
}

bool referee_open_kept(referee *self, const char *slot, message *why) {
    const path_name path = path_of(slot, "", "");
    if (!is_free_to_change(self, why))
        return false;
    if (strcmp(strrchr(slot, '/') + 1, autosave_name(&self->autosave, self->now.number).text) == 0)
        return true;
    record kept;
    if (slot_load(&path, NULL, &kept, why) != TTT_OK)
        return fail(why, "That game cannot be opened: %s.", why->text);
    player_id players[SEATS];
    player_from_record(kept.tree, SEAT_X, &players[SEAT_X]);
    player_from_record(kept.tree, SEAT_O, &players[SEAT_O]);
    open_game next = game_of(kept.tree, players);
    next.keeps_names = true;
    if (!record_is_finished(kept.tree))
        next.resumed = path;
    if (!begin_game(self, next, why))
        return false;
    self->mode = MODE_BROWSING;
    return true;
}
