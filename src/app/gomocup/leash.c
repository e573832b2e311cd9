/*
 * A search that ends at a time, a count of nodes or a depth, whichever comes first.
 *
 * A request has one limit, and a share of that goes to a proof before the search begins. A limit
 * that is never reached would make that share endless, so the nodes are given in doubling rounds,
 * and the time and the depth cut a round short. The tables carry each round's work to the next.
 */
#include "app/gomocup/responder.h"

#include "app/os/system.h"

typedef struct {
    const ttt_request *request;
    int64_t deadline;
    int depth;
    ttt_report deepest;
} leash;

static void note_progress(void *context, const ttt_report *report) {
    leash *self = context;
    if (report->depth >= self->deepest.depth)
        self->deepest = *report;
}

static bool is_taut(void *context) {
    const leash *self = context;
    return self->deepest.depth >= self->depth || milliseconds() >= self->deadline ||
           (self->request->cancelled && self->request->cancelled(self->request->context));
}

ttt_status choose_on_leash(const ttt_strategy *strategy, const ttt_game *game,
                           const ttt_request *request, int64_t nodes, int depth,
                           ttt_report *report) {
    leash self = {
        .request = request, .deadline = milliseconds() + request->time_ms, .depth = depth};
    ttt_request round = {.memory = request->memory,
                         .seed = request->seed,
                         .cancelled = is_taut,
                         .progress = note_progress,
                         .context = &self};
    for (int64_t step = FIRST_ROUND_NODES;; step *= 2) {
        const bool is_last = nodes / 3 < step;
        round.nodes = (uint64_t)(is_last ? nodes : step);
        nodes -= step;
        const ttt_status status = ttt_strategy_choose(strategy, game, &round, report);
        if (status == TTT_CANCELLED && self.deepest.depth > 0) {
            *report = self.deepest;
            return TTT_OK;
        }
        /* A round that leaves most of its nodes had nothing more to think about. */
        if (status != TTT_OK || is_last || report->verdict != TTT_VERDICT_UNKNOWN ||
            report->nodes < round.nodes / 2)
            return status;
    }
}
