/* The words under the board. A narrow screen gets shorter ones, not cut ones. */
#include "ui/tui/view.h"

#include "app/game_facts.h"
#include "ui/wording.h"

#include <string.h>

static bool fits(const ui *self, const message *words) {
    const area room = self->plan.notice;
    /* A break between words wastes part of each line but the last. */
    return (int)strlen(words->text) <= room.width + (room.height - 1) * room.width * 3 / 4;
}

static message whichever_fits(const ui *self, message full, message brief) {
    return fits(self, &full) ? full : brief;
}

static message both(const ui *self, message first, message second) {
    if (!said(&first) || !said(&second))
        return said(&first) ? first : second;
    return whichever_fits(self, say("%s %s", first.text, second.text), first);
}

static message review_notice(const ui *self) {
    const coaching *coach = &self->judge->coach;
    const ttt_review *review = &coach->review;
    const ttt_game *game = self->judge->now.game;
    const int index = ttt_game_ply(game) - 1;
    const bool nothing_yet = self->follows_review && review->proved_from <= review->pending;
    if (!coach->reviewed && (nothing_yet || index < review->pending))
        return say("Working back from the end...");
    const message reach = coach->reviewed ? reach_in_words(review) : (message){0};
    if (index < 0 || (self->follows_review && review->proved_from == 0))
        return both(self, review_in_words(game, review), reach);
    return both(self, reviewed_move_in_words(game, review, index), reach);
}

static message paused_notice(const ui *self) {
    const ttt_game *game = self->judge->now.game;
    const message place = say("Move %d of %d.", ttt_game_ply(game), ttt_game_length(game));
    if (referee_computer_to_move(self->judge))
        return both(self, place, say("Enter lets %c play on.", ttt_game_turn(game)));
    return both(self, place, say("Place a mark to play on from here."));
}

message current_notice(const ui *self) {
    const referee *judge = self->judge;
    const ttt_game *game = judge->now.game;
    if (said(&self->notice))
        return self->notice;
    if (judge->coach.reviewing)
        return review_notice(self);
    if (ttt_game_state(game) != TTT_CONTINUE && !judge->now.touched && ttt_game_ply(game) > 0)
        return say("Step through the game with , and .");
    if (ttt_game_state(game) != TTT_CONTINUE)
        return whichever_fits(self, say("Press v to review the game, or n for a new one."),
                              (message){0});
    if (judge->paused)
        return paused_notice(self);
    if (is_dead_draw(game))
        return whichever_fits(
            self, say("Neither side can complete a line any more. Press n for a new game."),
            say("No line can be completed. n: new game"));
    if (judge->coach.analysing && !referee_computer_to_move(judge))
        return whichever_fits(
            self,
            say("For %c: W win, D draw, L loss, ? unproved; a number is the winner's moves.",
                ttt_game_turn(game)),
            say("W win, D draw, L loss, ? unproved"));
    if (ttt_game_ply(game) >= SEATS)
        return (message){0};
    return both(self, k_advice(ttt_game_rules(game)), self->hint);
}
