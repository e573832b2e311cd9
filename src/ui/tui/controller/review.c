/* The review. The board shows the position after the move under discussion. */
#include "ui/tui/controller/controller.h"

#include "ui/review_words.h"

void review_follow(ui *self) {
    const snapshot *now = look_at(self);
    if (now->mode != MODE_REVIEWING || !self->follows_review || now->review->end == 0)
        return;
    const int deciding = deciding_move(now->review);
    const bool is_settled = deciding >= 0 && now->review->from == 0;
    if (deciding >= 0 && deciding + 1 != ttt_game_ply(now->game))
        show_ply(self, deciding + 1);
    self->follows_review = !is_settled;
}

void review_open(ui *self) {
    if (!referee_review(self->play->judge, 0, &self->notice))
        return;
    show_ply(self, TTT_MAX_CELLS);
    self->follows_review = true;
    review_follow(self);
}

void review_show_better(ui *self) {
    const snapshot *now = look_at(self);
    const int index = ttt_game_ply(now->game) - 1;
    const ttt_graded_move *move = graded_move(now, index);
    if (!move) {
        self->notice = say(now->mode != MODE_REVIEWING ? "Open a review first."
                           : index < 0                 ? "Step to a move first."
                                                       : "This move is not graded yet.");
        return;
    }
    self->follows_review = false;
    self->shows_better = !self->shows_better && has_better_move(now->game, index, move);
    self->cursor = self->shows_better ? move->best.moves[0] : last_move(now->game);
    if (!has_better_move(now->game, index, move))
        self->notice = better_in_words(now->game, index, move);
}
