/* The levels. A low one has only rules of thumb; a higher one searches more often, and further. */
#include "engine/solver.h"
#include "rules/allocate.h"
#include "strategy/heuristic.h"

typedef struct {
    habits style;   /* overlooks, notices, defence, choosy */
    int searches;   /* in what percentage of its moves */
    uint64_t nodes; /* 0 for all that the request allows */
} level;

static const level LEVELS[TTT_LEVELS] = {
    {{95, 15, 5, 8}, 0, 0},      {{71, 42, 8, 15}, 0, 0},     {{50, 66, 10, 20}, 0, 0},
    {{25, 83, 18, 28}, 0, 0},    {{0, 94, 40, 42}, 0, 0},     {{0, 100, 80, 70}, 3, 100},
    {{0, 100, 80, 70}, 35, 150}, {{0, 100, 80, 70}, 62, 400}, {{0, 100, 80, 70}, 82, 1200},
    {{0, 100, 80, 70}, 100, 0},
};

/*
 * Five in a row has far more between a child and `hard`. A level that searches deeply, but not on
 * every move, takes more games off the next than one that always searches a little.
 * `make bench LONG=1` holds each to a score of 60% to 90% against the one before.
 */
static const level GOMOKU_LEVELS[TTT_LEVELS] = {
    {{78, 40, 5, 8}, 0, 0},        {{65, 60, 8, 15}, 0, 0},       {{50, 80, 10, 20}, 0, 0},
    {{33, 89, 40, 37}, 0, 0},      {{0, 95, 65, 60}, 0, 0},       {{0, 99, 80, 85}, 12, 4000},
    {{0, 100, 80, 90}, 41, 12000}, {{0, 100, 80, 90}, 78, 35000}, {{0, 100, 80, 90}, 96, 80000},
    {{0, 100, 80, 90}, 100, 0},
};

typedef struct {
    int hundredths;     /* of a level: at 425, a quarter of its moves are those of level 5 */
    ttt_solver *solver; /* kept from move to move, and with it every proof */
} level_player;

static bool happens(int percent, uint64_t *seed) {
    return (int)ttt_random_below(seed, 100) < percent;
}

static ttt_status choose(void *state, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    const level_player *self = state;
    uint64_t seed = request->seed;
    const int beyond = self->hundredths % 100;
    const int number = self->hundredths / 100 + (beyond > 0 && happens(beyond, &seed));
    const bool is_like_gomoku = is_plain(game) && game->rules.k >= 5;
    const level *rung = is_like_gomoku ? &GOMOKU_LEVELS[number - 1] : &LEVELS[number - 1];
    if (!happens(rung->searches, &seed)) {
        report->move = ttt_heuristic_move(game, rung->style, seed);
        return TTT_OK;
    }
    const ttt_status begun = ttt_solver_begin(self->solver, game, request, report);
    if (begun != TTT_OK)
        return begun;
    if (rung->nodes > 0)
        ttt_budget_count_to(&self->solver->work, rung->nodes);
    ttt_solver_best_move(self->solver);
    return ttt_solver_end(self->solver);
}

static void destroy(void *state) {
    ttt_solver_free(((level_player *)state)->solver);
    ttt_release(state);
}

static ttt_status make_player(ttt_strategy *out, int number, int threads) {
    *out = (ttt_strategy){0};
    if (number < 1 || number > TTT_LEVELS)
        return TTT_BAD_ARGUMENT;
    level_player *self = ttt_allocate(sizeof *self);
    if (!self)
        return TTT_NO_MEMORY;
    self->hundredths = 100 * number;
    *out = (ttt_strategy){choose, destroy, self};
    ttt_status status = ttt_solver_new(&self->solver);
    if (status == TTT_OK)
        status = ttt_solver_set_threads(self->solver, threads);
    if (status != TTT_OK)
        ttt_strategy_free(out);
    return status;
}

ttt_status ttt_strategy_level(ttt_strategy *out, int number) {
    return make_player(out, number, 1);
}

ttt_status ttt_strategy_set_level(const ttt_strategy *player, double number) {
    if (player->destroy != destroy || !(number >= 1 && number <= TTT_LEVELS))
        return TTT_BAD_ARGUMENT;
    ((level_player *)player->self)->hundredths = (int)(100 * number);
    return TTT_OK;
}

ttt_status ttt_strategy_hard(ttt_strategy *out) {
    return make_player(out, TTT_LEVELS, 1);
}

ttt_status ttt_strategy_hard_on(ttt_strategy *out, int threads) {
    return make_player(out, TTT_LEVELS, threads);
}

/* These two never search and so hold nothing: a caller need not free them. */
ttt_status ttt_strategy_easy(ttt_strategy *out) {
    static level_player easy = {100 * TTT_EASY_LEVEL, NULL};
    *out = (ttt_strategy){.choose = choose, .self = &easy};
    return TTT_OK;
}

ttt_status ttt_strategy_medium(ttt_strategy *out) {
    static level_player medium = {100 * TTT_MEDIUM_LEVEL, NULL};
    *out = (ttt_strategy){.choose = choose, .self = &medium};
    return TTT_OK;
}
