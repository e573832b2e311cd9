#include "float_links.h"

#include <math.h>
#include <string.h>

static const float MOST = (float)MOST_SIGNAL / SIGNAL_ONE;

void links_round(link_weights *exact, link_weights *rounded) {
    float *from = (float *)exact;
    for (size_t i = 0; i < sizeof *exact / sizeof *from; i++) {
        from[i] = fminf(fmaxf(from[i], -MOST), MOST);
        ((float *)rounded)[i] = rintf(from[i] * SIGNAL_ONE) / SIGNAL_ONE;
    }
}

static int shape_of(const position *board, role who, int cell, int direction) {
    return shape_in(pattern_at(board, board->now->turn ^ who, cell), direction);
}

static void send(const link_weights *model, const position *board, role who, sender *from) {
    float all[VIEW_SIGNALS] = {0};
    float own[DIRECTIONS][VIEW_SIGNALS];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int mine = shape_of(board, who, from->cell, direction);
        const int theirs = shape_of(board, who ^ 1, from->cell, direction);
        for (int i = 0; i < VIEW_SIGNALS; i++) {
            all[i] += model->across[mine][theirs][i];
            own[direction][i] = model->along[mine][theirs][i] - model->across[mine][theirs][i];
        }
    }
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int i = 0; i < VIEW_SIGNALS; i++)
            from->sent[direction][who * VIEW_SIGNALS + i] =
                fminf(fmaxf(all[i] + own[direction][i], 0), MOST);
}

/* Adds each signal of `from`, times `factors` unless that is NULL, to its partner in `to`. */
static inline void add_to_partners(float *restrict to, const float *from, const float *factors) {
    for (int half = 0; half < SIGNALS; half += VIEW_LINKS)
        for (int i = 0; i < VIEW_LINKS; i++)
            to[(half ^ VIEW_LINKS) + i] += from[half + i] * (factors ? factors[half + i] : 1);
}

static void find_pairs(const position *board, link_pass *now) {
    static int16_t senders_at[MAX_SLOTS]; /* plus 1 */
    memset(senders_at, 0, sizeof senders_at);
    now->pair_count = 0;
    for (int n = 0; n < now->count; n++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int16_t *here = &senders_at[board->places[now->senders[n].cell][direction].slot];
            for (int step = -LINK_REACH; step <= LINK_REACH; step++) {
                now->pairs[now->pair_count] =
                    (link_ends){{(int16_t)n, (int16_t)(here[step] - 1)}, (int16_t)direction};
                now->pair_count += here[step] > 0;
            }
            *here = (int16_t)(n + 1);
        }
}

void links_forward(const link_weights *model, const position *board, link_pass *now) {
    now->count = 0;
    for (int cell = 0; cell < board->cell_count; cell++)
        if (sends_signals(board->patterns[cell])) {
            sender *next = &now->senders[now->count++];
            *next = (sender){.cell = cell};
            send(model, board, MOVER, next);
            send(model, board, WAITER, next);
        }
    find_pairs(board, now);
    for (const link_ends *pair = now->pairs; pair < now->pairs + now->pair_count; pair++)
        for (int end = 0; end < 2; end++)
            add_to_partners(now->senders[pair->senders[end]].heard[pair->direction],
                            now->senders[pair->senders[!end]].sent[pair->direction], NULL);
    for (sender *each = now->senders; each < now->senders + now->count; each++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            for (int i = 0; i < SIGNALS; i++)
                each->linked[i] += each->sent[direction][i] * each->heard[direction][i];
}

static void send_back(const position *board, role who, const sender *from,
                      float slopes[DIRECTIONS][SIGNALS], link_weights *gradient) {
    float all[VIEW_SIGNALS] = {0};
    float own[DIRECTIONS][VIEW_SIGNALS];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int i = 0, at = (int)who * VIEW_SIGNALS; i < VIEW_SIGNALS; i++, at++) {
            const float sent = from->sent[direction][at];
            all[i] += own[direction][i] =
                (float)((sent > 0) & (sent < MOST)) *
                (slopes[direction][at] + from->slopes[at] * from->heard[direction][at]);
        }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int mine = shape_of(board, who, from->cell, direction);
        const int theirs = shape_of(board, who ^ 1, from->cell, direction);
        for (int i = 0; i < VIEW_SIGNALS; i++) {
            gradient->along[mine][theirs][i] += own[direction][i];
            gradient->across[mine][theirs][i] += all[i] - own[direction][i];
        }
    }
}

void links_backward(const position *board, const link_pass *now, link_weights *gradient) {
    static float as_heard[TTT_MAX_CELLS][DIRECTIONS][SIGNALS];
    memset(as_heard, 0, (size_t)now->count * sizeof *as_heard);
    for (const link_ends *pair = now->pairs; pair < now->pairs + now->pair_count; pair++)
        for (int end = 0; end < 2; end++) {
            const sender *hearer = &now->senders[pair->senders[!end]];
            add_to_partners(as_heard[pair->senders[end]][pair->direction],
                            hearer->sent[pair->direction], hearer->slopes);
        }
    for (int n = 0; n < now->count; n++)
        for (role who = MOVER; who < ROLES; who++)
            send_back(board, who, &now->senders[n], as_heard[n], gradient);
}
