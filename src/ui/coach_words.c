#include "ui/coach_words.h"

#include "app/cell_names.h"
#include "app/game_facts.h"
#include "app/reasons/reasons.h"

#include <ttt/variant.h>

const char *verdict_in_words(ttt_verdict verdict) {
    static const char *const WORDS[] = {[TTT_VERDICT_UNKNOWN] = "unknown",
                                        [TTT_VERDICT_LOSS] = "loss",
                                        [TTT_VERDICT_DRAW] = "draw",
                                        [TTT_VERDICT_WIN] = "win"};
    return WORDS[verdict];
}

/* What follows a move that is proved to lose. */
static message loss_in_words(const ttt_game *game, ttt_cell move) {
    const ttt_mark other = ttt_opponent(ttt_game_turn(game));
    ttt_game *after = game_before(game, ttt_game_ply(game));
    ttt_cell cells[TTT_MAX_CELLS];
    const bool ends_next =
        after && ttt_game_play(after, move) == TTT_OK && wins_at_once(after, cells) > 0;
    ttt_game_free(after);
    return ends_next
               ? say("every move loses: %c then wins at %s", other, name_of(game, cells[0]).text)
               : say("every move loses to best play");
}

message tip_in_words(const ttt_game *game, const ttt_tip *tip) {
    const ttt_report *report = &tip->report;
    if (ttt_game_foul(game, report->move) != TTT_NO_FOUL)
        return say("Tip: pass, since every empty cell is forbidden.");
    const message words =
        say("Tip: %s %s", name_of(game, report->move).text, reason_for(game, report->move).text);
    if (tip->reason == TTT_REASON_COMPLETES_LINE || ttt_is_pass(report->move) ||
        (tip->reason == TTT_REASON_BLOCKS_LINE && report->verdict != TTT_VERDICT_WIN &&
         report->verdict != TTT_VERDICT_LOSS))
        return say("%s.", words.text);
    switch (report->verdict) {
    case TTT_VERDICT_WIN:
        return report->moves > 0 ? say("%s, and wins in %d.", words.text, report->moves)
                                 : say("%s. It is proved to win.", words.text);
    case TTT_VERDICT_LOSS:
        return say("%s, but %s.", words.text, loss_in_words(game, report->move).text);
    case TTT_VERDICT_DRAW:
        return say("%s. %s holds the draw.", words.text,
                   tip->reason == TTT_REASON_ONLY_MOVE ? "No other move" : "It");
    default:
        return say("%s. That it is best is an estimate.", words.text);
    }
}

message wins_now_in_words(const ttt_game *game) {
    ttt_cell cells[TTT_MAX_CELLS];
    const ttt_mark other = ttt_opponent(ttt_game_turn(game));
    const int count =
        ttt_game_state(game) == TTT_CONTINUE ? ttt_game_winning_cells(game, other, cells) : 0;
    return count > 0 ? say("%c threatens to win at %s.", other,
                           cells_in_words(game, cells, count, " or ").text)
                     : (message){0};
}

/* A line may lack a cell that is still in the air, or lies in another small board. */
static message later_threats_in_words(const ttt_game *game, ttt_mark side) {
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_lacking_cells(game, side, cells);
    if (count == 0 || ttt_game_variant(game) == 0 || ttt_game_line_loses(game))
        return (message){0};
    if (!ttt_game_marks_fall(game))
        return say(" If sent there, it takes a small board at %s.",
                   cells_in_words(game, cells, count, " or ").text);
    message words = say(" Later it could win at");
    for (int i = 0; i < count; i++)
        say_more(&words, " %s on %s%c", name_of(game, cells[i]).text,
                 row_parity_in_words(game, cells[i]).text, i + 1 < count ? ',' : '.');
    return words;
}

/* Of many ways to start a win, those that a person would see first are named. */
message threats_in_words(const ttt_game *game, const ttt_cell *cells, int count) {
    const ttt_mark other = ttt_opponent(ttt_game_turn(game));
    if (count == 0)
        return say("No winning threat by %c is found.%s", other,
                   later_threats_in_words(game, other).text);
    ttt_cell plainest[TTT_MAX_CELLS] = {0};
    int kept = 0;
    ttt_fact least = TTT_FACT_FREES;
    for (int i = 0; i < count; i++) {
        const ttt_fact fact = main_fact(game, other, cells[i]);
        kept = fact < least ? 0 : kept;
        least = fact < least ? fact : least;
        if (fact == least)
            plainest[kept++] = cells[i];
    }
    message words =
        say(least == TTT_FACT_WINS ? "%c threatens %s, which %s."
                                   : "Left alone, %c plays %s, which %s, and is proved to win.",
            other, name_of(game, plainest[0]).text, reason_of_side(game, other, plainest[0]).text);
    if (kept > 1)
        say_more(&words, " It would win from %s too.",
                 cells_in_words(game, plainest + 1, kept - 1, " or ").text);
    return words;
}

message line_in_words(const ttt_game *game, const ttt_line *line, int most) {
    message words = {0};
    for (int i = 0; i < line->length && i < most; i++)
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
