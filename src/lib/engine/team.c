/* Several threads on one task. */
#include "engine/budget.h"

#include <pthread.h>
#include <signal.h>

enum { STACK_BYTES = 8 << 20 };

typedef struct {
    team_task *task;
    void *context;
    int member;
    budget work;
    pthread_t thread;
} helper;

static void *help(void *argument) {
    helper *self = argument;
    budget work = self->work; /* on its own stack, so that no two threads count on one cache line */
    self->task(self->context, self->member, &work);
    atomic_store(work.halt, true);
    self->work = work;
    return NULL;
}

/* Signals belong to the program, so no helper may take one. */
static bool start(helper *self) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(&self->thread, &attributes, help, self) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void ttt_team_run(int size, team_task *task, void *context, budget *work) {
    static const ttt_request ENDLESS = {.nodes = UINT64_MAX};
    helper helpers[TTT_MAX_THREADS];
    atomic_bool halt = false;
    int count = 0;
    for (; count < size - 1; count++) {
        helpers[count] = (helper){.task = task,
                                  .context = context,
                                  .member = count + 1,
                                  .work = ttt_budget_start(&ENDLESS, NULL)};
        helpers[count].work.halt = &halt;
        if (!start(&helpers[count]))
            break;
    }
    work->halt = &halt;
    task(context, 0, work);
    work->halt = NULL;
    atomic_store(&halt, true);
    for (int i = 0; i < count; i++) {
        pthread_join(helpers[i].thread, NULL);
        work->nodes += helpers[i].work.nodes;
    }
    if (count > 0)
        ttt_budget_check(work);
}
