#include "app/progress/progress.h"

#include "app/players/anchors.h"
#include "app/storage/saving.h"

#include <math.h>
#include <string.h>

enum {
    LEVEL_DEVIATION = 50,   /* self-play measures a level well, */
    PUZZLE_DEVIATION = 100, /* and a puzzle's rating is only a guess */
    BYTES_BETWEEN_KEYS = 128 << 10
};

typedef struct {
    part base;
    bool has_read, has_told_failure;
    int levelled_game, auto_level; /* in LEVEL_PARTS; 0 before the first */
    follower watched;              /* `auto` against another computer, for this run */
    int rated_game;                /* `new_ratings` is of this game, as it stood at `rated_at` */
    ttt_node rated_at;
    ttt_mark rated_winner;
    message new_ratings;
    ledger sums;
} progress;

static bool has_auto(const game_setup *setup) {
    return is_auto(&setup->players[SIDE_X]) || is_auto(&setup->players[SIDE_O]);
}

/* A long log is read a little at a time during the game, so that no move waits for it. */
static bool reads_ahead(const progress *self) {
    const open_game *game = &referee_look(self->base.judge)->open;
    return !self->has_read && people_here(&game->setup) > 0 &&
           (has_auto(&game->setup) || (game->is_touched && saving_is_on(self->base.app)));
}

static void watch(part *self, watch_list *list) {
    if (reads_ahead((progress *)self))
        watch_until(list, 0);
}

static void attend(part *base) {
    progress *self = (progress *)base;
    if (reads_ahead(self))
        self->has_read = ledger_read_some(&self->sums, BYTES_BETWEEN_KEYS);
}

static void release(part *self) {
    ledger_clear(&((progress *)self)->sums);
}

static const part_kind PROGRESS = {
    .size = sizeof(progress), .watch = watch, .attend = attend, .release = release};

static progress *progress_of(const session *app) {
    return session_find(app, &PROGRESS);
}

const ledger *progress_ledger(session *app) {
    progress *self = progress_of(app);
    ledger_read(&self->sums);
    self->has_read = true;
    return &self->sums;
}

static const account *account_for(session *app, log_entry entry) {
    return ledger_account(progress_ledger(app), &entry);
}

/* What is logged is taken in by reading it back, in its place among the entries of other runs. */
static void note(session *app, const log_entry *entry) {
    progress *self = progress_of(app);
    const path_name path = log_path();
    const int error = saving_is_on(app) ? file_append_line(path.text, entry_line(entry).text) : 0;
    if (error != 0 && !self->has_told_failure)
        session_tell(
            app, NEWS_TROUBLE,
            path.text[0]
                ? say("Your progress is not being saved (%s: %s).", path.text, strerror(error))
                : say("Your progress is not being saved: there is no home folder."));
    self->has_told_failure |= error != 0;
    if (error == 0 && saving_is_on(app))
        return;
    progress_ledger(app);
    ledger_add(&self->sums, entry);
}

static log_entry game_entry(const open_game *game, side_id side, entry_result result) {
    return entry_of(ENTRY_GAME, player_label(&game->setup.players[side]),
                    label_of(ttt_tree_start(game->tree)).text, result);
}

static double level_to_begin_at(progress *self, const open_game *game) {
    if (people_here(&game->setup) == 0)
        return self->watched.level;
    const side_id side = game->setup.players[SIDE_X].kind == PLAYER_HUMAN ? SIDE_X : SIDE_O;
    const account *own = account_for(self->base.app, game_entry(game, side, RESULT_DRAWN));
    if (own->has_met_auto)
        return own->opponent.level;
    return own->rated_games > 0 ? level_of_rating(ttt_tree_start(game->tree), own->in_games.rating)
                                : follower_at_first().level;
}

double progress_auto_level(session *app) {
    progress *self = progress_of(app);
    const open_game *game = &referee_look(app->judge)->open;
    if (self->auto_level == 0 || self->levelled_game != game->number)
        self->auto_level = (int)lround(LEVEL_PARTS * level_to_begin_at(self, game));
    self->levelled_game = game->number;
    return (double)self->auto_level / LEVEL_PARTS;
}

/* Fills in the rating of a side's opponent, if it has one that means anything. */
static void weigh_opponent(session *app, const open_game *game, side_id side, log_entry *entry) {
    const player_id *own = &game->setup.players[side];
    const player_id *other = &game->setup.players[other_side(side)];
    const double level = is_auto(other) ? progress_auto_level(app) : player_level(other);
    if (is_auto(other) && !game->is_arranged)
        entry->auto_level = progress_of(app)->auto_level;
    if (!is_fair(game))
        return;
    if (other->kind == PLAYER_BUILT_IN) { /* one that is not on the ladder counts as its foot */
        entry->against = (int)lround(rating_of_level(ttt_tree_start(game->tree), level));
        entry->deviation = LEVEL_DEVIATION;
    } else if (other->kind == PLAYER_HUMAN && own->name[0] && other->name[0] &&
               strcmp(own->name, other->name) != 0) {
        const account *theirs = account_for(app, game_entry(game, other_side(side), RESULT_DRAWN));
        entry->against = (int)lround(theirs->in_games.rating);
        entry->deviation = (int)ceil(theirs->in_games.deviation);
    }
}

static void note_game(progress *self, const open_game *game, const log_entry *entry) {
    session *app = self->base.app;
    if (entry->deviation == 0) {
        note(app, entry);
        return;
    }
    const long before = lround(account_for(app, *entry)->in_games.rating);
    note(app, entry);
    const long after = lround(account_for(app, *entry)->in_games.rating);
    const message whose =
        people_here(&game->setup) == 1
            ? say("Rating")
            : say("%s%s: rating", said(&self->new_ratings) ? " " : "", entry->name);
    say_more(&self->new_ratings, "%s %ld (%+ld).", whose.text, after, after - before);
}

static void hear(void *context, const change *what) {
    progress *self = context;
    const open_game *game = &referee_look(self->base.judge)->open;
    if (!what->is_first_result)
        return;
    const ttt_mark winner = winner_of(game);
    const player_id *players = game->setup.players;
    log_entry entries[SIDES];
    /* Both are made first, so that each person meets the other's rating from before the game. */
    for (side_id side = SIDE_X; side < SIDES; side++) {
        const entry_result result = winner == TTT_EMPTY       ? RESULT_DRAWN
                                    : winner == mark_of(side) ? RESULT_WON
                                                              : RESULT_LOST;
        entries[side] = game_entry(game, side, result);
        if (players[side].kind == PLAYER_HUMAN)
            weigh_opponent(self->base.app, game, side, &entries[side]);
        else if (is_auto(&players[other_side(side)]) && !is_auto(&players[side]))
            follower_learn(&self->watched, score_of(result));
    }
    self->new_ratings = (message){0};
    self->rated_game = game->number;
    self->rated_winner = winner;
    self->rated_at = ttt_tree_current(game->tree);
    for (side_id side = SIDE_X; side < SIDES; side++) {
        if (players[side].kind == PLAYER_HUMAN && saving_is_on(self->base.app)) {
            count_slips(ttt_tree_standing(game->tree), mark_of(side), game->own_from,
                        entries[side].slips);
            note_game(self, game, &entries[side]);
        } else {
            ledger_teach_auto(&self->sums, &entries[side]);
        }
    }
}

bool progress_start(session *app, message *why) {
    progress *self = session_part(app, &PROGRESS, why);
    if (!self)
        return false;
    self->watched = follower_at_first();
    referee_subscribe(app->judge, hear, self);
    return true;
}

message progress_new_rating(const session *app) {
    const progress *self = progress_of(app);
    const open_game *game = &session_look(app)->open;
    if (is_aside(app) || game->number != self->rated_game || !has_result(game))
        return (message){0};
    ttt_node node = ttt_tree_current(game->tree);
    while (node != self->rated_at && node != TTT_NO_NODE) /* a dead draw may be played out */
        node = ttt_tree_parent(game->tree, node);
    return node == self->rated_at && winner_of(game) == self->rated_winner ? self->new_ratings
                                                                           : (message){0};
}

const char *progress_person(const session *app) {
    const player_id *players = referee_look(app->judge)->open.setup.players;
    const player_id *person = &app->prefs.person;
    const player_id *seated = &players[players[SIDE_X].kind == PLAYER_HUMAN ? SIDE_X : SIDE_O];
    const bool plays_o =
        players[SIDE_O].kind == PLAYER_HUMAN && strcmp(players[SIDE_O].name, person->name) == 0;
    return player_label(!plays_o && seated->kind == PLAYER_HUMAN && seated->name[0] ? seated
                                                                                    : person);
}

static log_entry puzzle_entry(const session *app, const ttt_game *game, bool is_solved) {
    return entry_of(ENTRY_PUZZLE, progress_person(app), label_of(game).text,
                    is_solved ? RESULT_WON : RESULT_LOST);
}

int progress_puzzle_rating(session *app, const ttt_game *game) {
    return (int)lround(account_for(app, puzzle_entry(app, game, true))->in_puzzles.rating);
}

int progress_puzzle_streak(session *app, const ttt_game *game) {
    return account_for(app, puzzle_entry(app, game, true))->puzzle_streak;
}

void progress_note_puzzle(session *app, const ttt_game *game, int rating, bool is_solved) {
    log_entry entry = puzzle_entry(app, game, is_solved);
    entry.against = rating;
    entry.deviation = PUZZLE_DEVIATION;
    note(app, &entry);
}

static log_entry lesson_entry(const session *app, const char *name) {
    return entry_of(ENTRY_LESSON, progress_person(app), name, RESULT_WON);
}

bool progress_has_lesson(session *app, const char *name) {
    return account_for(app, lesson_entry(app, name))->is_lesson;
}

void progress_note_lesson(session *app, const char *name) {
    const log_entry entry = lesson_entry(app, name);
    if (name[0])
        note(app, &entry);
}
