#include "engine/budget.h"

#include <time.h>

/* Often enough for the slowest nodes, rarely enough for the fastest. */
enum { NODES_BETWEEN_CHECKS = 64 };

enum {
    MICROSECONDS_BETWEEN_REPORTS = 200000,
    /* Of each millisecond allowed; the rest is for noticing the end and unwinding. */
    MICROSECONDS_TO_SPEND = 980
};

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

budget ttt_budget_start(const ttt_request *request, ttt_report *report) {
    budget work = {.request = request,
                   .report = report,
                   .next_progress = now() + MICROSECONDS_BETWEEN_REPORTS};
    ttt_budget_renew(&work);
    return work;
}

void ttt_budget_renew(budget *work) {
    const ttt_request *request = work->request;
    const uint64_t nodes =
        request->nodes < ALL_NODES - work->nodes ? work->nodes + request->nodes : ALL_NODES;
    ttt_budget_restore(
        work, request->nodes > 0
                  ? (limit){nodes, INT64_MAX}
                  : (limit){ALL_NODES, now() + (int64_t)request->time_ms * MICROSECONDS_TO_SPEND});
}

bool ttt_budget_check(budget *work) {
    const ttt_request *request = work->request;
    if (request->cancelled && request->cancelled(request->context))
        work->cancelled = true;
    const int64_t moment = now();
    if (moment >= work->next_progress) {
        work->next_progress = moment + MICROSECONDS_BETWEEN_REPORTS;
        ttt_budget_report(work);
    }
    work->stopped = work->cancelled || work->nodes >= work->stop.nodes ||
                    moment >= work->stop.microseconds || (work->halt && atomic_load(work->halt));
    work->next_check = work->nodes + NODES_BETWEEN_CHECKS;
    if (work->next_check > work->stop.nodes)
        work->next_check = work->stop.nodes;
    return work->stopped;
}

void ttt_budget_restore(budget *work, limit earlier) {
    work->stop = earlier;
    ttt_budget_check(work);
}

static limit replace_limit(budget *work, limit next) {
    const limit earlier = work->stop;
    ttt_budget_restore(work, next);
    return earlier;
}

limit ttt_budget_slice(budget *work, uint64_t nodes) {
    limit next = work->stop;
    if (next.nodes > work->nodes && next.nodes - work->nodes > nodes)
        next.nodes = work->nodes + nodes;
    return replace_limit(work, next);
}

void ttt_budget_count_to(budget *work, uint64_t nodes) {
    ttt_budget_slice(work, nodes);
    work->counts_nodes = true;
}

limit ttt_budget_share(budget *work, int percent) {
    limit next = work->stop;
    if (next.nodes != UINT64_MAX && next.nodes > work->nodes)
        next.nodes = work->nodes + (uint64_t)((double)(next.nodes - work->nodes) * percent / 100);
    if (next.microseconds != INT64_MAX && !work->counts_nodes) {
        const int64_t moment = now();
        next.microseconds = moment + (next.microseconds - moment) * percent / 100;
    }
    return replace_limit(work, next);
}

limit ttt_budget_grant(budget *work, uint64_t nodes) {
    return replace_limit(work, (limit){work->nodes + nodes, INT64_MAX});
}

void ttt_budget_report(const budget *work) {
    if (!work->report)
        return;
    work->report->nodes = work->nodes;
    if (work->request->progress)
        work->request->progress(work->request->context, work->report);
}
