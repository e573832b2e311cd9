/* Finds the moves that changed a game's result, from the end, where proofs are easiest. */
#include "coach/opinion.h"

enum {
    /* After this many positions in a row without a proof, earlier ones get only a quick look. */
    PATIENCE = 4,
    QUICK_LOOK_DIVISOR = 20
};

/* Notes the verdict on the position after `ply` moves, in the moves on either side of it. */
static void note_verdict(ttt_review *review, int ply, const ttt_report *found) {
    review->pending = ply;
    if (ply > 0)
        review->moves[ply - 1].after = flipped(found->verdict);
    if (ply == review->length)
        return;
    ttt_reviewed_move *move = &review->moves[ply];
    /* In a lost position every move loses, the one played included. */
    const ttt_verdict after = found->verdict == TTT_VERDICT_LOSS ? TTT_VERDICT_LOSS : move->after;
    *move = (ttt_reviewed_move){judgement_of(found->verdict, after), found->verdict, after,
                                found->move};
    if (move->judgement != TTT_MOVE_UNKNOWN && review->proved_from == ply + 1)
        review->proved_from = ply;
    if (move->judgement == TTT_MOVE_MISTAKE && review->deciding < 0)
        review->deciding = ply;
}

ttt_status ttt_coach_review(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                            ttt_review *review) {
    const int length = ttt_game_ply(game);
    *review =
        (ttt_review){.length = length, .pending = length, .proved_from = length, .deciding = -1};
    ttt_request quick = *request;
    quick.time_ms /= QUICK_LOOK_DIVISOR;
    quick.nodes = (quick.nodes + QUICK_LOOK_DIVISOR - 1) / QUICK_LOOK_DIVISOR;
    ttt_game scratch;
    ttt_game_assign(&scratch, game);
    for (int ply = length, unproved = 0; ply >= 0; ply--) {
        ttt_game_seek(&scratch, ply);
        ttt_report found = {.move = ttt_game_move(game, ply), .verdict = TTT_VERDICT_WIN};
        if (ply == length || review->moves[ply].after != TTT_VERDICT_WIN) {
            const ttt_status status =
                ttt_solve(solver, &scratch, unproved < PATIENCE ? request : &quick, &found);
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
