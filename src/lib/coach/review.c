/* Finds the moves that changed a game's result, from the end, where proofs are easiest. */
#include <ttt/coach.h>

#include "engine/solver.h"

#include <string.h>

enum {
    /* After this many positions in a row without a proof, earlier ones get only a quick look. */
    PATIENCE = 4,
    QUICK_LOOK_DIVISOR = 20
};

static void judge(ttt_reviewed_move *move) {
    if (move->before == TTT_VERDICT_UNKNOWN || move->after == TTT_VERDICT_UNKNOWN)
        move->judgement = TTT_MOVE_UNKNOWN;
    else
        move->judgement = move->after < move->before ? TTT_MOVE_MISTAKE : TTT_MOVE_OK;
}

static void sum_up(ttt_review *review) {
    review->proved_from = review->length;
    review->deciding = -1;
    for (int i = review->length - 1; i >= review->pending; i--) {
        judge(&review->moves[i]);
        if (review->moves[i].judgement != TTT_MOVE_UNKNOWN && review->proved_from == i + 1)
            review->proved_from = i;
        if (review->moves[i].judgement == TTT_MOVE_MISTAKE && review->deciding < 0)
            review->deciding = i;
    }
}

/* Notes the verdict on the position after `ply` moves, in the moves on either side of it. */
static void note_verdict(ttt_review *review, int ply, const ttt_report *found) {
    if (ply > 0)
        review->moves[ply - 1].after = flipped(found->verdict);
    if (ply < review->length) {
        review->moves[ply].before = found->verdict;
        review->moves[ply].better = found->move;
        if (found->verdict == TTT_VERDICT_LOSS) /* every move loses, the one played included */
            review->moves[ply].after = TTT_VERDICT_LOSS;
    }
    review->pending = ply;
    sum_up(review);
}

static ttt_status work_back(ttt_solver *solver, ttt_game *game, const ttt_request *request,
                            ttt_review *review) {
    ttt_request quick = *request;
    quick.time_ms /= QUICK_LOOK_DIVISOR;
    quick.nodes = (quick.nodes + QUICK_LOOK_DIVISOR - 1) / QUICK_LOOK_DIVISOR;
    int unproved = 0;
    for (int ply = review->length; ply >= 0; ply--) {
        ttt_game_seek(game, ply);
        ttt_report found = {.move = ttt_game_move(game, ply), .verdict = TTT_VERDICT_WIN};
        if (ply == review->length || review->moves[ply].after != TTT_VERDICT_WIN) {
            const ttt_status status =
                ttt_solve(solver, game, unproved < PATIENCE ? request : &quick, &found);
            if (status != TTT_OK)
                return status;
        }
        unproved = found.verdict == TTT_VERDICT_UNKNOWN ? unproved + 1 : 0;
        note_verdict(review, ply, &found);
        if (request->progress)
            request->progress(request->context, &found);
    }
    return TTT_OK;
}

ttt_status ttt_coach_review(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                            ttt_review *review) {
    memset(review, 0, sizeof *review);
    review->pending = review->length = ttt_game_ply(game);
    sum_up(review);
    ttt_game *scratch = NULL;
    ttt_status status = ttt_game_copy(&scratch, game);
    if (status == TTT_OK)
        status = work_back(solver, scratch, request, review);
    ttt_game_free(scratch);
    return status;
}
