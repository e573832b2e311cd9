#include "app/match/match.h"

#include "app/clocks/game_clock.h"
#include "app/os/system.h"
#include "app/players/auto.h"
#include "app/storage/records.h"

#include <stdatomic.h>
#include <string.h>

typedef struct {
    const match_plan *plan;
    atomic_int next_game;
    atomic_bool ended;
    pthread_mutex_t lock;                 /* lets one game at a time be taken */
    follower followers[MOST_CONTESTANTS]; /* under the lock; they matter only to `auto` */
    bool lacks_memory;
} event;

/** What a thread has of its own. */
typedef struct {
    event *shared;
    player players[SEATS];
    game_clock clocks;
} match_job;

static bool has_stopped(const event *shared) {
    return shared->ended || shared->plan->interrupted(shared->plan->context);
}

static bool must_stop_thinking(void *context) {
    const match_job *self = context;
    return has_stopped(self->shared) || clock_has_run_out(&self->clocks);
}

static void follow_swap(void *context, const change *what) {
    ((match_game *)context)->playing_x ^= what->changes_sides;
}

static void take_turn(match_job *self, referee *judge, match_game *out) {
    const snapshot *now = referee_look(judge);
    const int seat = now->actor == SIDE_X ? out->playing_x : 1 - out->playing_x;
    const player *mover = &self->players[seat];
    const int64_t began = milliseconds();
    ttt_request request = player_request(&mover->id, &self->shared->plan->allowed, out->number,
                                         ttt_game_ply(now->game));
    request.cancelled = must_stop_thinking;
    request.context = self;
    clock_start(&self->clocks, began);
    clock_budget(&self->clocks, &request);
    swap2_answer turn;
    message why = {0};
    const ttt_status status = player_act(mover, now->game, now->stage, &request, &turn, &why);
    out->thinking_ms[seat] += milliseconds() - began;
    out->moves[seat]++;
    if (clock_has_run_out(&self->clocks)) {
        referee_set_loser(judge, mark_of(now->actor), TTT_BY_TIME);
    } else if (status != TTT_OK || !referee_take_turn(judge, &turn, &why)) {
        referee_set_loser(judge, mark_of(now->actor), TTT_BY_FORFEIT);
        out->forfeit = why;
    }
}

static void play_out(match_job *self, referee *judge, match_game *out) {
    const snapshot *now = referee_look(judge);
    referee_subscribe(judge, follow_swap, out);
    clock_follow(&self->clocks, judge);
    while (!now->is_over)
        take_turn(self, judge, out);
    out->winner = winner_of(&now->open);
    out->tree = now->open.tree;
    for (int seat = 0; seat < SEATS; seat++)
        out->remarks[seat] = player_remark(&self->players[seat]);
    players_to_record(now->open.setup.players, false, out->tree);
    record_date(out->tree);
}

/* A round has every pair once, so that a match that is cut short is still nearly fair. */
static match_game pairing_of(const match_plan *plan, int number) {
    int pair = number % pairs_among(plan->count);
    int first = 0;
    for (; pair >= plan->count - 1 - first; first++)
        pair -= plan->count - 1 - first;
    return (match_game){.number = number,
                        .contestants = {first, first + 1 + pair},
                        .playing_x = (number / pairs_among(plan->count) + pair) % SEATS};
}

static referee *open_game_of(const match_plan *plan, const match_game *pairing) {
    ttt_game *game = NULL;
    ttt_tree *tree = NULL;
    if (ttt_game_copy(&game, plan->start) != TTT_OK)
        return NULL;
    if (!plan->swap2)
        openings_play(&plan->openings, pairing->number / pairs_among(plan->count) / SEATS,
                      plan->allowed.seed, game);
    const bool is_made =
        ttt_tree_new(&tree, game) == TTT_OK && time_control_write(plan->clock, tree, &(message){0});
    ttt_game_free(game);
    if (!is_made) {
        ttt_tree_free(tree);
        return NULL;
    }
    open_game first = game_of(
        tree, (const player_id[]){plan->contestants[pairing->contestants[pairing->playing_x]],
                                  plan->contestants[pairing->contestants[1 - pairing->playing_x]]});
    first.stage = plan->swap2 ? SWAP2_PLACE_THREE : SWAP2_OVER;
    return referee_open(first);
}

/* Only a built-in player stays for its next game, with its tables. */
static bool take_seats(match_job *self, const match_game *pairing) {
    const match_plan *plan = self->shared->plan;
    for (int seat = 0; seat < SEATS; seat++) {
        player *seated = &self->players[seat];
        const player_id *wanted = &plan->contestants[pairing->contestants[seat]];
        if (same_player(&seated->id, wanted) && !is_external(wanted))
            continue;
        ttt_strategy_free(&seated->strategy);
        if (!player_open(seated, wanted, &plan->allowed, &(message){0}))
            return false;
    }
    return true;
}

double match_score(const match_game *game, int seat) {
    if (game->winner == TTT_EMPTY)
        return 0.5;
    return (game->winner == TTT_X) == (game->playing_x == seat);
}

static void play_game(match_job *self, int number) {
    event *shared = self->shared;
    match_game result = pairing_of(shared->plan, number);
    referee *judge = take_seats(self, &result) ? open_game_of(shared->plan, &result) : NULL;
    pthread_mutex_lock(&shared->lock);
    for (int seat = 0; seat < SEATS; seat++)
        self->players[seat].level = shared->followers[result.contestants[seat]].level;
    pthread_mutex_unlock(&shared->lock);
    if (judge)
        play_out(self, judge, &result);
    pthread_mutex_lock(&shared->lock);
    for (int seat = 0; seat < SEATS; seat++)
        follower_learn(&shared->followers[result.contestants[seat]],
                       match_score(&result, 1 - seat));
    shared->lacks_memory |= !judge;
    if (!judge || has_stopped(shared) || !shared->plan->take(shared->plan->context, &result))
        shared->ended = true;
    pthread_mutex_unlock(&shared->lock);
    referee_free(judge);
}

static void *play_games(void *argument) {
    match_job self = {.shared = argument};
    for (int number = 0; !has_stopped(self.shared) &&
                         (number = self.shared->next_game++) < self.shared->plan->games;)
        play_game(&self, number);
    for (int seat = 0; seat < SEATS; seat++)
        ttt_strategy_free(&self.players[seat].strategy);
    return NULL;
}

bool match_play(const match_plan *plan, message *why) {
    event shared = {.plan = plan, .lock = PTHREAD_MUTEX_INITIALIZER};
    for (int who = 0; who < plan->count; who++)
        shared.followers[who] = follower_at_first();
    pthread_t threads[MOST_JOBS];
    bool sound = true;
    int started = 1;
    for (int error = 0; sound && started < plan->jobs; started += sound)
        sound = (error = start_thread(&threads[started], play_games, &shared)) == 0 ||
                fail(why, "cannot start a thread: %s", strerror(error));
    if (sound)
        play_games(&shared);
    else
        shared.ended = true;
    while (--started > 0)
        pthread_join(threads[started], NULL);
    pthread_mutex_destroy(&shared.lock);
    return sound && (!shared.lacks_memory || fail(why, "out of memory"));
}
