/* The levels. A low one has only rules of thumb; a higher one searches more often, and further. */
#include "engine/solver.h"
#include "rules/allocate.h"
#include "strategy/heuristic.h"

typedef struct {
    habits style;
    int searches;   /* in what percentage of its moves */
    uint64_t nodes; /* 0 for all that the request allows */
} level;

/* `make bench LONG=1` holds each to a score of 65% to 90% against the one before. */
static const level LEVELS[TTT_LEVELS] = {
    {{.overlooks = 90, .notices = 30, .defence = 5, .choosy = 8}, 0, 0},
    {{.overlooks = 78, .notices = 48, .defence = 8, .choosy = 15}, 0, 0},
    {{.overlooks = 65, .notices = 75, .defence = 10, .choosy = 20}, 0, 0},
    {{.overlooks = 42, .notices = 84, .defence = 18, .choosy = 28}, 0, 0},
    {{.overlooks = 0, .notices = 92, .defence = 40, .choosy = 42}, 0, 0},
    {{.overlooks = 0, .notices = 100, .defence = 80, .choosy = 70}, 3, 100},
    {{.overlooks = 0, .notices = 100, .defence = 80, .choosy = 70}, 35, 150},
    {{.overlooks = 0, .notices = 100, .defence = 80, .choosy = 70}, 62, 400},
    {{.overlooks = 0, .notices = 100, .defence = 80, .choosy = 70}, 82, 1200},
    {{.overlooks = 0, .notices = 100, .defence = 80, .choosy = 70}, 100, 0},
};

typedef struct {
    const level *rung;
    ttt_solver *solver; /* kept from move to move, and with it every proof */
} level_player;

static ttt_status choose(void *state, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    const level_player *self = state;
    uint64_t seed = request->seed;
    if ((int)ttt_random_below(&seed, 100) >= self->rung->searches) {
        report->move = ttt_heuristic_move(game, self->rung->style, seed);
        return TTT_OK;
    }
    const ttt_status begun = ttt_solver_begin(self->solver, game, request, report);
    if (begun != TTT_OK)
        return begun;
    if (self->rung->nodes > 0)
        ttt_budget_count_to(&self->solver->work, self->rung->nodes);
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
    self->rung = &LEVELS[number - 1];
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

ttt_status ttt_strategy_hard(ttt_strategy *out) {
    return make_player(out, TTT_LEVELS, 1);
}

ttt_status ttt_strategy_hard_on(ttt_strategy *out, int threads) {
    return make_player(out, TTT_LEVELS, threads);
}

/* These two never search and so hold nothing: a caller need not free them. */
ttt_status ttt_strategy_easy(ttt_strategy *out) {
    static level_player easy = {&LEVELS[TTT_EASY_LEVEL - 1], NULL};
    *out = (ttt_strategy){.choose = choose, .self = &easy};
    return TTT_OK;
}

ttt_status ttt_strategy_medium(ttt_strategy *out) {
    static level_player medium = {&LEVELS[TTT_MEDIUM_LEVEL - 1], NULL};
    *out = (ttt_strategy){.choose = choose, .self = &medium};
    return TTT_OK;
}
