#include "app/clocks/timekeeper.h"

typedef struct {
    part base;
    game_clock clocks;
} timekeeper;

/* A person who steps back through a game under way is still thinking; a waiting computer is not. */
static bool should_run(const session *app) {
    const snapshot *now = referee_look(app->judge);
    const open_game *game = &now->open;
    const side_id actor = swap2_actor(game->stage, ttt_tree_standing(game->tree));
    /* A record or a set-up position is only looked at, until somebody moves. */
    const bool is_under_way = game->is_touched || !(game->is_record || game->is_edited);
    const bool thinks = now->play == PLAY_GOES_ON ||
                        (now->play == PLAY_WAITS && !is_computer(&game->setup.players[actor]));
    return is_timed(game->setup.clock) && !game->had_result && !is_aside(app) &&
           (game->is_bound || (is_under_way && thinks)) &&
           session_permits(app, DEED_RUN_CLOCK, &(message){0});
}

static bool calls_time(const session *app) {
    return session_permits(app, DEED_CALL_TIME, &(message){0});
}

static void watch(part *base, watch_list *list) {
    const game_clock *clocks = clocks_of(base->app);
    if (clocks->is_running && calls_time(base->app))
        watch_until(list, clocks->since + clocks->left_ms[clocks->actor]);
}

message time_is_up(ttt_mark loser) {
    return say("%c's time is up: %c wins on time.", loser, ttt_opponent(loser));
}

static void attend(part *base) {
    const game_clock *clocks = clocks_of(base->app);
    const ttt_mark loser = mark_of(clocks->actor);
    if (!clock_has_run_out(clocks) || !calls_time(base->app))
        return;
    referee_set_loser(base->judge, loser, TTT_BY_TIME);
    session_tell(base->app, NEWS_POSITION, time_is_up(loser));
}

static const part_kind TIMEKEEPER = {.size = sizeof(timekeeper), .watch = watch, .attend = attend};

bool timekeeper_start(session *app, message *why) {
    timekeeper *self = session_part(app, &TIMEKEEPER, why);
    if (self)
        clock_follow(&self->clocks, app->judge);
    return self;
}

game_clock *clocks_of(session *app) {
    game_clock *clocks = &((timekeeper *)session_find(app, &TIMEKEEPER))->clocks;
    const int64_t now = milliseconds();
    if (should_run(app)) /* the pause that lets people follow two computers is nobody's time */
        clock_start(clocks, app->rests_until > now ? app->rests_until : now);
    else
        clock_stop(clocks);
    return clocks;
}

const game_clock *clocks_on_show(const session *app) {
    const timekeeper *self = session_find(app, &TIMEKEEPER);
    return is_timed(session_look(app)->open.setup.clock) && !is_aside(app) ? &self->clocks : NULL;
}

void timekeeper_finish(session *app) {
    game_clock *clocks = clocks_of(app);
    const open_game *game = clocks->game;
    clock_stop(clocks);
    if (!is_timed(game->setup.clock) || game->had_result ||
        clocks->left_ms[clocks->actor] == time_left_at(game->tree, clocks->at, clocks->actor))
        return;
    clock_write(clocks);
    referee_note_edit(app->judge);
}
