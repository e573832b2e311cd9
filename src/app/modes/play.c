#include "app/modes/play.h"

#include "app/clocks/timekeeper.h"
#include "app/progress/progress.h"

typedef struct {
    part base;
    player players[SIDES];
    swap2_stage stage;
    swap2_answer turn;
    bool has_remarked;
} play_mode;

/* A player who only changes sides is kept, with all that it has worked out. */
static bool ready_players(play_mode *self, message *why) {
    const player_id *wanted = referee_look(self->base.judge)->open.setup.players;
    const player x = self->players[SIDE_X];
    if (!same_player(&x.id, &wanted[SIDE_X]) &&
        (same_player(&x.id, &wanted[SIDE_O]) ||
         same_player(&self->players[SIDE_O].id, &wanted[SIDE_X]))) {
        self->players[SIDE_X] = self->players[SIDE_O];
        self->players[SIDE_O] = x;
    }
    for (side_id side = SIDE_X; side < SIDES; side++) {
        player *each = &self->players[side];
        if (same_player(&each->id, &wanted[side]))
            continue;
        ttt_strategy_free(&each->strategy);
        if (!player_open(each, &wanted[side], &self->base.app->allowed, why)) {
            each->id = NAMELESS_HUMAN;
            return false;
        }
    }
    return true;
}

static bool prepare_move(job *task) {
    play_mode *self = task->owner;
    const snapshot *now = referee_look(self->base.judge);
    self->stage = now->stage;
    task->tool = &self->players[now->actor];
    task->request = player_request(&now->open.setup.players[now->actor], &self->base.app->allowed,
                                   now->open.number, task->ply);
    clock_budget(clocks_of(self->base.app), &task->request);
    if (!ready_players(self, &task->why))
        return false;
    if (is_auto(&self->players[now->actor].id))
        self->players[now->actor].level = progress_auto_level(self->base.app);
    return true;
}

static ttt_status choose_move(job *task) {
    play_mode *self = task->owner;
    return player_act(task->tool, task->game, self->stage, &task->request, &self->turn, &task->why);
}

static void take_move(const job *task) {
    play_mode *self = task->owner;
    message why = task->why;
    const message remark = self->has_remarked ? (message){0} : player_remark(task->tool);
    self->has_remarked |= said(&remark);
    if (said(&remark))
        session_tell(self->base.app, NEWS_TROUBLE, remark);
    if (task->status == TTT_OK && referee_take_turn(self->base.judge, &self->turn, &why))
        return;
    referee_set_play(self->base.judge, PLAY_WAITS);
    session_tell(self->base.app, NEWS_NO_MOVE, why);
}

static const job_kind *due(const part *self) {
    static const job_kind MOVE = {
        .doing = "thinking", .prepare = prepare_move, .run = choose_move, .take = take_move};
    return computer_is_due(referee_look(self->judge)) ? &MOVE : NULL;
}

static unsigned contexts(const part *self) {
    const snapshot *now = session_look(self->app);
    if (now->is_over)
        return IN_GAME_OVER;
    if (swap2_is_choosing(now->stage) && is_turn_of(now, PLAYER_HUMAN))
        return now->stage == SWAP2_FIRST_CHOICE ? IN_CHOICE | IN_FIRST_CHOICE : IN_CHOICE;
    if (now->play == PLAY_WAITS)
        return IN_BROWSING;
    return people_here(&now->open.setup) > 0 ? IN_PLAY : IN_WATCHING;
}

/* An engine that has left the game must not go on running. */
static void changed(part *self, const change *what) {
    if (what->kind == CHANGE_PLAYERS || what->kind >= CHANGE_NEW_GAME)
        ready_players((play_mode *)self, &(message){0});
}

static void release(part *self) {
    for (side_id side = SIDE_X; side < SIDES; side++)
        ttt_strategy_free(&((play_mode *)self)->players[side].strategy);
}

session *play_open(open_game game, const limits *allowed, message *why) {
    static const part_kind PLAY = {.name = "",
                                   .size = sizeof(play_mode),
                                   .contexts = contexts,
                                   .due = due,
                                   .changed = changed,
                                   .release = release};
    session *app = session_open(game, allowed, &PLAY, why);
    if (!app)
        return NULL;
    play_mode *self = session_find(app, &PLAY);
    const ttt_game *start = session_look(app)->game;
    if (timekeeper_start(app, why) && ready_players(self, why) &&
        player_admit(&self->players[SIDE_X], start, why) &&
        player_admit(&self->players[SIDE_O], start, why))
        return app;
    session_free(app);
    return NULL;
}
