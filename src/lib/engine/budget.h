/* How much work a search may still do, on one thread or several. Only budget.c reads the clock. */
#ifndef TTT_ENGINE_BUDGET_H
#define TTT_ENGINE_BUDGET_H

#include <ttt/solver.h>

#include <stdatomic.h>

/** A count of nodes that sets no limit. */
static const uint64_t ALL_NODES = UINT64_MAX;

/** A point at which to stop: a count of nodes or a time, whichever comes first. */
typedef struct {
    uint64_t nodes;
    int64_t microseconds;
} limit;

typedef struct {
    const ttt_request *request;
    ttt_report *report; /* what the progress callback is shown */
    uint64_t nodes;     /* spent so far */
    int64_t next_progress;
    limit stop;
    uint64_t next_check;
    atomic_bool *halt; /* unless NULL, another thread may set it to stop this one */
    bool stopped;      /* once set, every search unwinds and its result means nothing */
    bool cancelled;
    bool counts_nodes;
} budget;

/** Starts the clock on a request. `report` may be NULL if there is no progress callback. */
budget ttt_budget_start(const ttt_request *request, ttt_report *report);

/** Gives the request all its time or nodes again, from now. */
void ttt_budget_renew(budget *work);

/** Looks at the clock, the node count and the cancel callback. Returns whether to stop. */
bool ttt_budget_check(budget *work);

/** Counts one node. Returns whether to stop. */
static inline bool budget_spend(budget *work) {
    return ++work->nodes >= work->next_check ? ttt_budget_check(work) : work->stopped;
}

/** Narrows the budget to `nodes` more. Returns the limit to give to ttt_budget_restore. */
limit ttt_budget_slice(budget *work, uint64_t nodes);

/** Narrows the budget to `nodes` in all. Shares are then of those, and the clock is only a stop. */
void ttt_budget_count_to(budget *work, uint64_t nodes);

/** Narrows the budget to `percent` of what is left, as ttt_budget_slice does. */
limit ttt_budget_share(budget *work, int percent);

/** Sets aside all limits but `nodes` more, for work that must be done however short the time. */
limit ttt_budget_grant(budget *work, uint64_t nodes);

/** Puts back an earlier limit, so that work can go on if that is not reached too. */
void ttt_budget_restore(budget *work, limit earlier);

/** Brings the report's node count up to date, and shows it to the progress callback. */
void ttt_budget_report(const budget *work);

/** One thread's share of a task. `member` is 0 on the calling thread. */
typedef void team_task(void *context, int member, budget *work);

/**
 * Runs `task` on `size` threads, or on fewer if some cannot be started. When one of them returns,
 * the budgets of the others run out. `work` is charged with the nodes of all. Only the
 * calling thread reads the request's limits and callbacks.
 */
void ttt_team_run(int size, team_task *task, void *context, budget *work);

/**
 * Whether another round, of so many nodes, is worth starting. A question can stay open whatever it
 * is given, and then rounds that keep doubling come to 0.
 */
static inline bool has_round_left(const budget *work, uint64_t nodes) {
    return !work->stopped && nodes > 0;
}

#endif
