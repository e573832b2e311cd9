/* The keys of the review. The board shows the position after the move under discussion. */
#include "ui/tui/view.h"

#include "app/game_facts.h"
#include "ui/wording.h"

#include <ttt/notation.h>

static void show_move(ui *self, int ply) {
    const ttt_game *game = self->judge->now.game;
    referee_browse(self->judge, clamp(ply, 0, self->judge->now.reached));
    self->shows_better = false;
    if (ttt_game_ply(game) > 0)
        self->cursor = last_move(game);
}

void review_follow(ui *self) {
    const coaching *coach = &self->judge->coach;
    if (!coach->reviewing || !self->follows_review || coach->review.length == 0)
        return;
    if (coach->review.deciding >= 0) {
        show_move(self, coach->review.deciding + 1);
        self->follows_review = false;
    } else if (coach->review.proved_from > coach->review.pending) {
        show_move(self, coach->review.proved_from); /* the latest move that may be to blame */
    }
}

void review_open(ui *self) {
    referee *judge = self->judge;
    if (judge->now.reached == 0) {
        self->notice = say("There is no move to review yet.");
        return;
    }
    self->paused_before_review = judge->paused;
    judge->coach.reviewing = self->follows_review = true;
    show_move(self, judge->now.reached);
    review_follow(self);
}

static void close_review(ui *self) {
    referee *judge = self->judge;
    judge->coach.reviewing = false;
    referee_browse(judge, judge->now.reached);
    judge->paused = self->paused_before_review;
}

static void try_again(ui *self) {
    referee *judge = self->judge;
    referee_browse(judge, ttt_game_ply(judge->now.game) - 1);
    judge->coach.reviewing = false;
    if (!referee_computer_to_move(judge))
        self->notice = say("Try move %d again.", ttt_game_ply(judge->now.game) + 1);
}

static void show_better(ui *self) {
    const int index = ttt_game_ply(self->judge->now.game) - 1;
    const ttt_reviewed_move *mistake = &self->judge->coach.review.moves[index < 0 ? 0 : index];
    if (index < 0 || mistake->judgement == TTT_MOVE_OK) {
        self->notice = say("No move was better here.");
        return;
    }
    if (mistake->judgement == TTT_MOVE_UNKNOWN) { /* a tip is the best that there is */
        try_again(self);
        self->judge->coach.wants_tip = true;
        return;
    }
    self->shows_better = true;
    self->cursor = mistake->better;
    self->notice = say("Better was %s, which keeps the %s.", ttt_cell_name(mistake->better).text,
                       verdict_in_words(mistake->before));
}

static void show_next_mistake(ui *self) {
    const ttt_game *game = self->judge->now.game;
    for (int i = 0; i < self->judge->now.reached; i++) {
        const int index = (ttt_game_ply(game) + i) % self->judge->now.reached;
        if (is_marked_mistake(self, index)) {
            show_move(self, index + 1);
            return;
        }
    }
    self->notice = say("No mistake is proved.");
}

static bool step(ui *self, int key) {
    const int ply = ttt_game_ply(self->judge->now.game);
    if (key == ',' || key == KEY_LEFT || key == KEY_UP)
        show_move(self, ply - 1);
    else if (key == '.' || key == KEY_RIGHT || key == KEY_DOWN)
        show_move(self, ply + 1);
    else if (key == KEY_HOME || key == KEY_END)
        show_move(self, key == KEY_HOME ? 0 : TTT_MAX_CELLS);
    else if (key == 'm')
        show_next_mistake(self);
    else
        return false;
    self->follows_review = false;
    return true;
}

bool review_press(ui *self, keypress pressed) {
    const int key = as_arrow(pressed.key);
    if (is_accept_key(key))
        try_again(self);
    else if (key == 'b' || key == 't')
        show_better(self);
    else if (key == KEY_ESCAPE || key == 'v')
        close_review(self);
    else if (key == 'u' || key == 'r' || key == 'o') { /* these are about the game as it stands */
        close_review(self);
        return false;
    } else {
        return step(self, key) || key == KEY_MOUSE;
    }
    return true;
}
