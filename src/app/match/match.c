#include "app/match/match.h"

#include "app/os/system.h"
#include "app/storage/records.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const match_plan *plan;
    atomic_int next_game;
    atomic_bool ended;
    pthread_mutex_t lock; /* lets one game at a time be taken */
    message failure;
} event;

/** A thread with players of its own. */
typedef struct {
    event *shared;
    player players[CONTESTANTS];
    pthread_t thread;
} match_job;

static bool has_ended(void *context) {
    const event *shared = context;
    return atomic_load(&shared->ended) || shared->plan->interrupted(shared->plan->context);
}

/* Returns the side that forfeits, or TTT_EMPTY. */
static ttt_mark play_out(match_job *self, ttt_game *game, match_game *out) {
    const match_plan *plan = self->shared->plan;
    for (swap2_stage stage = plan->swap2 ? SWAP2_PLACE_THREE : SWAP2_OVER;
         ttt_game_state(game) == TTT_CONTINUE;) {
        const seat actor = swap2_actor(stage, game);
        const int who = actor == SEAT_X ? out->playing_x : 1 - out->playing_x;
        ttt_request request =
            player_request(&self->players[who].id, &plan->allowed, out->number, ttt_game_ply(game));
        request.cancelled = has_ended;
        request.context = self->shared;
        swap2_answer answer;
        const int64_t began = milliseconds();
        const ttt_status status =
            player_act(&self->players[who], game, stage, &request, &answer, &out->forfeit);
        out->thinking_ms[who] += milliseconds() - began;
        out->moves[who]++;
        if (status != TTT_OK)
            return side_at(actor);
        if (swap2_is_choosing(stage) && swap2_choose(&stage, answer.choice))
            out->playing_x = 1 - out->playing_x;
        for (int i = 0; i < answer.count; i++) {
            ttt_game_play(game, answer.cells[i]);
            stage = swap2_after_move(stage, ttt_game_ply(game));
        }
    }
    return TTT_EMPTY;
}

static void play_game(match_job *self, int number) {
    event *shared = self->shared;
    const match_plan *plan = shared->plan;
    match_game result = {.number = number, .playing_x = number % 2};
    ttt_game *game = NULL;
    if (ttt_game_copy(&game, plan->start) == TTT_OK) {
        if (!plan->swap2)
            openings_play(plan->openings, number / 2, plan->allowed.seed, game);
        const ttt_mark forfeits = play_out(self, game, &result);
        if (ttt_tree_new(&result.tree, game) == TTT_OK && forfeits != TTT_EMPTY)
            ttt_tree_set_claim(result.tree, ttt_tree_current(result.tree),
                               (ttt_claim){ttt_opponent(forfeits), TTT_BY_FORFEIT});
    }
    ttt_game_free(game);
    pthread_mutex_lock(&shared->lock);
    if (result.tree && !has_ended(shared)) {
        players_to_record((const player_id[]){plan->contestants[result.playing_x],
                                              plan->contestants[1 - result.playing_x]},
                          false, result.tree);
        record_date(result.tree);
        atomic_store(&shared->ended, !plan->take(plan->context, &result));
    } else if (!result.tree) {
        atomic_store(&shared->ended, !fail(&shared->failure, "out of memory"));
    }
    pthread_mutex_unlock(&shared->lock);
    ttt_tree_free(result.tree);
}

static void *play_games(void *argument) {
    match_job *self = argument;
    for (int number = 0; !has_ended(self->shared) &&
                         (number = self->shared->next_game++) < self->shared->plan->games;)
        play_game(self, number);
    return NULL;
}

bool match_play(const match_plan *plan, message *why) {
    event shared = {.plan = plan};
    match_job jobs[MOST_JOBS] = {{.shared = &shared}};
    bool sound = true;
    for (int i = 0; i < CONTESTANTS * plan->jobs && sound; i++) {
        player *who = &jobs[i / CONTESTANTS].players[i % CONTESTANTS];
        jobs[i / CONTESTANTS].shared = &shared;
        sound = player_open(who, &plan->contestants[i % CONTESTANTS], &plan->allowed, why) &&
                player_admit(who, plan->start, why);
    }
    pthread_mutex_init(&shared.lock, NULL);
    int started = 1;
    for (int error = 0; sound && started < plan->jobs; started += sound)
        sound = (error = start_thread(&jobs[started].thread, play_games, &jobs[started])) == 0 ||
                fail(why, "cannot start a thread: %s", strerror(error));
    if (sound)
        play_games(&jobs[0]);
    else
        atomic_store(&shared.ended, true);
    while (--started > 0)
        pthread_join(jobs[started].thread, NULL);
    pthread_mutex_destroy(&shared.lock);
    for (int i = 0; i < CONTESTANTS * plan->jobs; i++)
        ttt_strategy_free(&jobs[i / CONTESTANTS].players[i % CONTESTANTS].strategy);
    return sound && (!said(&shared.failure) || fail(why, "%s", shared.failure.text));
}
