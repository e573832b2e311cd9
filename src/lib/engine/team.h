/* Several threads on one task. Only the calling thread reads the request's limits and callbacks. */
#ifndef TTT_ENGINE_TEAM_H
#define TTT_ENGINE_TEAM_H

#include "engine/budget.h"

/** One thread's share of a task. `member` is 0 on the calling thread. */
typedef void team_task(void *context, int member, budget *work);

/**
 * Runs `task` on `size` threads, or on fewer if some cannot be started. When one of them returns,
 * the budgets of the others run out. `work` is charged with the nodes of all.
 */
void ttt_team_run(int size, team_task *task, void *context, budget *work);

#endif
