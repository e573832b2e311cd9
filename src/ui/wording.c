#include "ui/wording.h"

#include <ttt/notation.h>

message status_in_words(const ttt_game *game) {
    if (ttt_game_state(game) == TTT_WIN)
        return say("%c wins", ttt_game_winner(game));
    return ttt_game_state(game) == TTT_DRAW ? say("Draw") : say("%c to move", ttt_game_turn(game));
}

message refusal_in_words(const ttt_game *game, ttt_cell cell) {
    const ttt_rules rules = ttt_game_rules(game);
    switch (ttt_game_check(game, cell)) {
    case TTT_OCCUPIED:
        return say("%s is already taken by %c: choose an empty cell.", ttt_cell_name(cell).text,
                   ttt_game_at(game, cell));
    case TTT_OUT_OF_BOUNDS:
        return say("That is off the board: rows are 1 to %d, and columns 1 to %d (a to %c).",
                   rules.rows, rules.columns, 'a' + rules.columns - 1);
    default:
        return say("The game is over.");
    }
}

const char *verdict_in_words(ttt_verdict verdict) {
    static const char *const WORDS[] = {[TTT_VERDICT_UNKNOWN] = "unknown",
                                        [TTT_VERDICT_LOSS] = "loss",
                                        [TTT_VERDICT_DRAW] = "draw",
                                        [TTT_VERDICT_WIN] = "win"};
    return WORDS[verdict];
}

static const char *reason_in_words(ttt_reason reason) {
    static const char *const WORDS[] = {
        [TTT_REASON_COMPLETES_LINE] = "wins: it completes a line",
        [TTT_REASON_BLOCKS_LINE] = "blocks a line",
        [TTT_REASON_MAKES_FORK] = "makes a fork",
        [TTT_REASON_FORCES_WIN] = "wins",
        [TTT_REASON_LOST_ANYWAY] = "fights on",
        [TTT_REASON_STOPS_FORK] = "stops a fork",
        [TTT_REASON_ONLY_MOVE] = "is the only move that holds the draw",
        [TTT_REASON_HOLDS_DRAW] = "holds the draw",
        [TTT_REASON_GUESS] = "is a best guess: nothing is proved here"};
    return WORDS[reason];
}

message tip_in_words(const ttt_tip *tip) {
    const ttt_report *report = &tip->report;
    message words =
        say("Tip: %s %s", ttt_cell_name(report->move).text, reason_in_words(tip->reason));
    if (report->verdict == TTT_VERDICT_WIN && tip->reason != TTT_REASON_COMPLETES_LINE) {
        if (tip->reason != TTT_REASON_FORCES_WIN)
            say_more(&words, ", and wins");
        if (report->moves > 0)
            say_more(&words, " in %d", report->moves);
        else
            say_more(&words, " by force");
    } else if (report->verdict == TTT_VERDICT_LOSS) {
        say_more(&words, ", but every move loses to best play");
    } else if (report->verdict == TTT_VERDICT_UNKNOWN && tip->reason != TTT_REASON_GUESS) {
        say_more(&words, "; beyond that it is a best guess");
    }
    say_more(&words, ".");
    return words;
}

message outcome_in_words(ttt_cell cell, ttt_outcome outcome) {
    message words = say("%s %s", ttt_cell_name(cell).text, verdict_in_words(outcome.verdict));
    if (outcome.moves > 0)
        say_more(&words, " in %d", outcome.moves);
    return words;
}

message reviewed_move_in_words(const ttt_game *game, const ttt_review *review, int index) {
    const ttt_reviewed_move *move = &review->moves[index];
    message words = say("Move %d, %s, ", index + 1, ttt_cell_name(ttt_game_move(game, index)).text);
    if (move->judgement == TTT_MOVE_MISTAKE)
        say_more(&words, "turned a %s into a %s.", verdict_in_words(move->before),
                 verdict_in_words(move->after));
    else if (move->judgement == TTT_MOVE_OK && move->before == TTT_VERDICT_LOSS)
        say_more(&words, "came too late to matter.");
    else if (move->judgement == TTT_MOVE_OK)
        say_more(&words, "kept the %s.", verdict_in_words(move->before));
    else if (move->after == TTT_VERDICT_LOSS)
        say_more(&words, "leaves the game lost, if it was not already.");
    else
        say_more(&words, "is not proved either way.");
    return words;
}

message review_in_words(const ttt_game *game, const ttt_review *review) {
    if (review->deciding >= 0)
        return reviewed_move_in_words(game, review, review->deciding);
    if (review->proved_from > 0)
        return say("No mistake is proved.");
    return say("No mistakes: no move changed the result of best play.");
}

message reach_in_words(const ttt_review *review) {
    if (review->proved_from == 0)
        return (message){0};
    if (review->proved_from == review->length)
        return say("The proofs do not reach the last move.");
    return say("Proofs judge move %d onward.", review->proved_from + 1);
}

message k_advice(ttt_rules rules) {
    const bool large = rules.rows >= 5 && rules.columns >= 5;
    if (!large || rules.k != ttt_default_k(rules.rows, rules.columns))
        return (message){0};
    return say("An easy draw: try -k %d.", rules.k < 9 ? 4 : 5);
}
