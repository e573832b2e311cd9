#include "ui/coach_words.h"

#include "app/cell_names.h"

#include <ttt/variant.h>

#include <string.h>

/* With a smaller K, a "three" is a single mark, and the plain words serve better. */
enum { LEAST_K_WITH_NAMES = 4 };

const char *verdict_in_words(ttt_verdict verdict) {
    static const char *const WORDS[] = {[TTT_VERDICT_UNKNOWN] = "unknown",
                                        [TTT_VERDICT_LOSS] = "loss",
                                        [TTT_VERDICT_DRAW] = "draw",
                                        [TTT_VERDICT_WIN] = "win"};
    return WORDS[verdict];
}

static message count_in_words(int count) {
    static const char *const WORDS[] = {"none", "one",  "two", "three",
                                        "four", "five", "six", "seven"};
    return count >= 0 && count < (int)(sizeof WORDS / sizeof *WORDS) ? say("%s", WORDS[count])
                                                                     : say("line of %d", count);
}

message threat_in_words(ttt_threat threat, const ttt_game *game) {
    const int k = ttt_game_rules(game).k;
    const message three = count_in_words(k - 2);
    const message four = count_in_words(k - 1);
    if (ttt_game_variant(game) > 0 && threat >= TTT_THREAT_FOUR && threat < TTT_THREAT_FIVE)
        return say(threat >= TTT_THREAT_DOUBLE_FOUR ? "double threat" : "threat to win");
    switch (threat) {
    case TTT_THREAT_THREE:
    case TTT_THREAT_OPEN_THREE:
        return say("%s%s", threat == TTT_THREAT_OPEN_THREE ? "open " : "", three.text);
    case TTT_THREAT_DOUBLE_THREE:
        return say("fork of two open %ss", three.text);
    case TTT_THREAT_FOUR:
        return k < LEAST_K_WITH_NAMES ? say("%s in a row", four.text) : four;
    case TTT_THREAT_FOUR_THREE:
        return say("%s-%s", four.text, three.text);
    case TTT_THREAT_DOUBLE_FOUR:
        return k < LEAST_K_WITH_NAMES ? say("fork") : say("fork of two %ss", four.text);
    case TTT_THREAT_OPEN_FOUR:
        return k < LEAST_K_WITH_NAMES ? say("fork") : say("open %s", four.text);
    default:
        return say("line");
    }
}

const char *article(const message *noun) {
    return strncmp(noun->text, "open", strlen("open")) == 0 ? "an" : "a";
}

message menace_in_words(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    const int k = ttt_game_rules(game).k;
    if (ttt_game_variant(game) > 0) /* its marks need not lie side by side */
        return ttt_game_threat(game, side, cell, NULL) == TTT_THREAT_FIVE
                   ? say("%c's threat to win", side)
                   : (message){0};
    ttt_cell ends[2];
    const ttt_threat next = ttt_game_threat(game, side, cell, ends);
    if (k < 3 ||
        (next != TTT_THREAT_FIVE && (next != TTT_THREAT_OPEN_FOUR || k < LEAST_K_WITH_NAMES)))
        return (message){0};
    return say(
        "%c's %s at %s-%s", side,
        threat_in_words(next == TTT_THREAT_FIVE ? TTT_THREAT_FOUR : TTT_THREAT_OPEN_THREE, game)
            .text,
        name_of(game, ends[0]).text, name_of(game, ends[1]).text);
}

static bool wins_small_board(const ttt_game *game, ttt_cell cell) {
    ttt_game *after = NULL;
    const bool wins =
        ttt_game_copy(&after, game) == TTT_OK && ttt_game_play(after, cell) == TTT_OK &&
        ttt_game_state(after) == TTT_CONTINUE && ttt_game_group_winner(after, cell) != TTT_EMPTY;
    ttt_game_free(after);
    return wins;
}

/* What a move makes and what it blocks, by name; empty if it is neither. */
static message effect_in_words(const ttt_game *game, ttt_cell cell) {
    const int k = ttt_game_rules(game).k;
    const ttt_mark opponent = ttt_opponent(ttt_game_turn(game));
    const ttt_threat made = ttt_game_threat(game, ttt_game_turn(game), cell, NULL);
    const ttt_threat denied = ttt_game_threat(game, opponent, cell, NULL);
    const message menace = menace_in_words(game, opponent, cell);
    const message noun = threat_in_words(made, game);
    message words = {0};
    if (wins_small_board(game, cell))
        return say("takes its small board");
    if (k < LEAST_K_WITH_NAMES || made == TTT_THREAT_FIVE)
        return words;
    if (said(&menace))
        words = say("blocks %s", menace.text);
    else if (denied == TTT_THREAT_DOUBLE_THREE || denied == TTT_THREAT_FOUR_THREE ||
             denied == TTT_THREAT_DOUBLE_FOUR)
        words = say("takes the cell of %c's %s", opponent, threat_in_words(denied, game).text);
    if (made > (said(&words) ? TTT_THREAT_THREE : TTT_THREAT_NONE))
        say_more(&words, "%smakes %s %s", said(&words) ? " and " : "", article(&noun), noun.text);
    return words;
}

message tip_in_words(const ttt_game *game, const ttt_tip *tip) {
    static const char *const REASONS[] = {
        [TTT_REASON_COMPLETES_LINE] = "wins: it completes a line",
        [TTT_REASON_BLOCKS_LINE] = "blocks a line",
        [TTT_REASON_MAKES_FORK] = "makes a fork",
        [TTT_REASON_FORCES_WIN] = "wins",
        [TTT_REASON_LOST_ANYWAY] = "fights on",
        [TTT_REASON_STOPS_FORK] = "stops a fork",
        [TTT_REASON_ONLY_MOVE] = "is the only move that holds the draw",
        [TTT_REASON_HOLDS_DRAW] = "holds the draw",
        [TTT_REASON_GUESS] = "is a best guess: nothing is proved here"};
    const ttt_report *report = &tip->report;
    const bool is_about_a_draw =
        tip->reason == TTT_REASON_ONLY_MOVE || tip->reason == TTT_REASON_HOLDS_DRAW;
    message effect = is_about_a_draw ? (message){0} : effect_in_words(game, report->move);
    if (ttt_game_line_loses(game) && report->verdict == TTT_VERDICT_WIN && report->moves == 1)
        effect = say("leaves %c no safe cell", ttt_opponent(ttt_game_turn(game)));
    message words = say("Tip: %s %s", name_of(game, report->move).text,
                        said(&effect) ? effect.text : REASONS[tip->reason]);
    if (report->verdict == TTT_VERDICT_WIN && tip->reason != TTT_REASON_COMPLETES_LINE) {
        if (tip->reason != TTT_REASON_FORCES_WIN || said(&effect))
            say_more(&words, ", and wins");
        if (report->moves > 0)
            say_more(&words, " in %d", report->moves);
        else
            say_more(&words, " by force");
    } else if (report->verdict == TTT_VERDICT_LOSS) {
        say_more(&words, ", but every move loses to best play");
    } else if (report->verdict == TTT_VERDICT_UNKNOWN &&
               (tip->reason != TTT_REASON_GUESS || said(&effect))) {
        say_more(&words, "; beyond that it is a best guess");
    }
    say_more(&words, ".");
    return words;
}

message line_in_words(const ttt_game *game, const ttt_line *line) {
    message words = {0};
    for (int i = 0; i < line->length; i++)
        say_more(&words, "%s%s", i > 0 ? " " : "", name_of(game, line->moves[i]).text);
    return words;
}

int chance_of_x(ttt_mark side, int chance) {
    return side == TTT_X ? chance : 100 - chance;
}

message assessment_in_words(ttt_mark mover, const ttt_line *line) {
    const ttt_mark leader = line->chance >= 50 ? mover : ttt_opponent(mover);
    if (line->outcome.verdict == TTT_VERDICT_UNKNOWN)
        return say("about %d%% for %c", leader == mover ? line->chance : 100 - line->chance,
                   leader);
    if (line->outcome.verdict == TTT_VERDICT_DRAW)
        return say("a draw, proved");
    return line->outcome.moves > 0 ? say("%c wins in %d, proved", leader, line->outcome.moves)
                                   : say("%c wins, proved", leader);
}
