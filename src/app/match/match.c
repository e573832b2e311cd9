#include "app/match/match.h"

#include "app/os/system.h"
#include "app/players/auto.h"
#include "app/referee/referee.h"
#include "app/storage/records.h"

#include <stdatomic.h>
#include <string.h>

typedef struct {
    const match_plan *plan;
    atomic_int next_game;
    atomic_bool ended;
    pthread_mutex_t lock;            /* lets one game at a time be taken */
    follower followers[CONTESTANTS]; /* under the lock; they matter only to `auto` */
    bool lacks_memory;
} event;

/** A thread with players of its own. */
typedef struct {
    event *shared;
    player players[CONTESTANTS];
    pthread_t thread;
} match_job;

static bool has_stopped(void *context) {
    const event *shared = context;
    return shared->ended || shared->plan->interrupted(shared->plan->context);
}

static void follow_swap(void *context, const change *what) {
    ((match_game *)context)->playing_x ^= what->changes_sides;
}

static void play_out(match_job *self, referee *judge, match_game *out) {
    const snapshot *now = referee_look(judge);
    referee_subscribe(judge, follow_swap, out);
    out->winner = ttt_game_winner(now->game); /* a start position may have one */
    while (!now->is_over && !said(&out->forfeit)) {
        const int who = now->actor == SIDE_X ? out->playing_x : 1 - out->playing_x;
        ttt_request request = player_request(&self->players[who].id, &self->shared->plan->allowed,
                                             out->number, ttt_game_ply(now->game));
        request.cancelled = has_stopped;
        request.context = self->shared;
        swap2_answer turn;
        const int64_t began = milliseconds();
        const ttt_status status =
            player_act(&self->players[who], now->game, now->stage, &request, &turn, &out->forfeit);
        out->thinking_ms[who] += milliseconds() - began;
        out->moves[who]++;
        const bool has_moved = status == TTT_OK && referee_take_turn(judge, &turn, &out->forfeit);
        out->winner = has_moved ? ttt_game_winner(now->game) : mark_of(other_side(now->actor));
        if (!has_moved)
            ttt_tree_set_claim(now->open.tree, ttt_tree_current(now->open.tree),
                               (ttt_claim){out->winner, TTT_BY_FORFEIT});
    }
    out->tree = now->open.tree;
    players_to_record(now->open.setup.players, false, out->tree);
    record_date(out->tree);
}

static referee *open_game_of(const match_plan *plan, int number) {
    ttt_game *game = NULL;
    ttt_tree *tree = NULL;
    if (ttt_game_copy(&game, plan->start) != TTT_OK)
        return NULL;
    if (!plan->swap2)
        openings_play(&plan->openings, number / 2, plan->allowed.seed, game);
    const ttt_status status = ttt_tree_new(&tree, game);
    ttt_game_free(game);
    if (status != TTT_OK)
        return NULL;
    open_game first = game_of(tree, (const player_id[]){plan->contestants[number % 2],
                                                        plan->contestants[1 - number % 2]});
    first.stage = plan->swap2 ? SWAP2_PLACE_THREE : SWAP2_OVER;
    return referee_open(first);
}

double match_score(const match_game *game, int contestant) {
    if (game->winner == TTT_EMPTY)
        return 0.5;
    return (game->winner == TTT_X) == (game->playing_x == contestant);
}

static void play_game(match_job *self, int number) {
    event *shared = self->shared;
    match_game result = {.number = number, .playing_x = number % 2};
    referee *judge = open_game_of(shared->plan, number);
    pthread_mutex_lock(&shared->lock);
    for (int i = 0; i < CONTESTANTS; i++)
        self->players[i].level = shared->followers[i].level;
    pthread_mutex_unlock(&shared->lock);
    if (judge)
        play_out(self, judge, &result);
    pthread_mutex_lock(&shared->lock);
    for (int i = 0; i < CONTESTANTS; i++)
        follower_learn(&shared->followers[i], match_score(&result, 1 - i));
    shared->lacks_memory |= !judge;
    if (!judge || has_stopped(shared) || !shared->plan->take(shared->plan->context, &result))
        shared->ended = true;
    pthread_mutex_unlock(&shared->lock);
    referee_free(judge);
}

static void *play_games(void *argument) {
    match_job *self = argument;
    for (int number = 0; !has_stopped(self->shared) &&
                         (number = self->shared->next_game++) < self->shared->plan->games;)
        play_game(self, number);
    return NULL;
}

bool match_play(const match_plan *plan, message *why) {
    event shared = {.plan = plan,
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .followers = {follower_at_first(), follower_at_first()}};
    match_job jobs[MOST_JOBS] = {{.shared = &shared}};
    bool sound = true;
    for (int i = 0; i < CONTESTANTS * plan->jobs && sound; i++) {
        player *who = &jobs[i / CONTESTANTS].players[i % CONTESTANTS];
        jobs[i / CONTESTANTS].shared = &shared;
        sound = player_open(who, &plan->contestants[i % CONTESTANTS], &plan->allowed, why) &&
                player_admit(who, plan->start, why);
    }
    int started = 1;
    for (int error = 0; sound && started < plan->jobs; started += sound)
        sound = (error = start_thread(&jobs[started].thread, play_games, &jobs[started])) == 0 ||
                fail(why, "cannot start a thread: %s", strerror(error));
    if (sound)
        play_games(&jobs[0]);
    else
        shared.ended = true;
    while (--started > 0)
        pthread_join(jobs[started].thread, NULL);
    pthread_mutex_destroy(&shared.lock);
    for (int i = 0; i < CONTESTANTS * plan->jobs; i++)
        ttt_strategy_free(&jobs[i / CONTESTANTS].players[i % CONTESTANTS].strategy);
    return sound && (!shared.lacks_memory || fail(why, "out of memory"));
}
