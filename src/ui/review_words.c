#include "ui/review_words.h"

#include "app/cell_names.h"
#include "app/reasons/reasons.h"
#include "ui/coach_words.h"

#include <string.h>

const char *grade_in_words(ttt_grade grade) {
    static const char *const WORDS[] = {
        [TTT_GOOD] = "good", [TTT_DOUBTFUL] = "doubtful", [TTT_BLUNDER] = "blunder"};
    return WORDS[grade];
}

const char *grade_mark(ttt_grade grade) {
    static const char *const MARKS[] = {
        [TTT_GOOD] = "", [TTT_DOUBTFUL] = "?", [TTT_BLUNDER] = "??"};
    return MARKS[grade];
}

int key_moves(const review *grades, int indexes[SIDES * KEY_MOVES_A_SIDE]) {
    int count = 0;
    for (int pass = 0; pass < 2; pass++)
        for (int index = grades->from; index < grades->end; index++) {
            int worse = 0; /* of the same side's */
            for (int other = grades->from + (index - grades->from) % SIDES; other < grades->end;
                 other += SIDES)
                worse += is_worse(grades, other, index);
            if (grades->moves[index].grade != TTT_GOOD && worse < KEY_MOVES_A_SIDE &&
                grades->is_own[index % SIDES] == (pass == 0))
                indexes[count++] = index;
        }
    return count;
}

/*
 * A bad move misses the best one, and allows the reply. The one that tells more is the reason, so
 * this is empty if that is the miss. If neither tells much, it is what the move itself does.
 */
static message harm_in_words(ttt_game *game, ttt_cell played, const ttt_graded_move *move,
                             bool *is_slight) {
    const ttt_mark other = ttt_opponent(ttt_game_turn(game));
    const ttt_cell best = move->best.moves[0];
    const ttt_cell reply = move->reply.moves[0];
    if (is_true_of(game, played, TTT_FACT_LOSES))
        return reason_for(game, played);
    const ttt_fact missed = main_fact(game, ttt_game_turn(game), best);
    const bool sends = is_true_of(game, played, TTT_FACT_SENDS);
    const bool frees =
        is_true_of(game, played, TTT_FACT_FREES) && !is_true_of(game, best, TTT_FACT_FREES);
    if (missed == TTT_FACT_WINS || move->reply.length == 0)
        return (message){0};
    const message own = main_fact(game, ttt_game_turn(game), played) >= TTT_FACT_JOINS
                            ? say("only %s", reason_for(game, played).text)
                            : (message){0};
    ttt_game_play(game, played);
    const ttt_fact allowed = main_fact(game, other, reply);
    if (!frees && missed >= TTT_FACT_JOINS && allowed >= TTT_FACT_JOINS && said(&own)) {
        *is_slight = true;
        return own;
    }
    if (!frees && (move->after >= 50 || missed < allowed || allowed == TTT_FACT_BLOCKS_WIN))
        return (message){0};
    return say(frees   ? "gives %c a free move: %s %s"
               : sends ? "sends %c to a board where %s %s"
                       : "lets %c play %s, which %s",
               other, name_of(game, reply).text, reason_for(game, reply).text);
}

/* What bad move `index` did, and what was better, to the end of the sentence. */
static message fault_in_words(const ttt_game *game, int index, const ttt_graded_move *move,
                              bool is_brief) {
    const ttt_cell best = move->best.moves[0];
    ttt_game *before = game_before(game, index);
    bool is_slight = false;
    const message harm =
        before ? harm_in_words(before, ttt_game_move(game, index), move, &is_slight) : (message){0};
    ttt_game_free(before);
    const message reason = reason_in_place_of(game, index, best);
    const message better = say("%s, which %s", name_of(game, best).text, reason.text);
    if (!said(&harm))
        return say("misses %s.", better.text);
    const bool adds_reason = is_slight && !is_brief && !strstr(harm.text, reason.text);
    return say("%s. Better was %s.", harm.text,
               adds_reason ? better.text : name_of(game, best).text);
}

static bool passes_over_win(const ttt_game *game, int index, const ttt_graded_move *move) {
    return move->best.outcome.verdict == TTT_VERDICT_WIN && move->best.outcome.moves == 1 &&
           !ttt_game_line_loses(game) && !is_cell(move->best.moves[0], ttt_game_move(game, index));
}

static message good_in_words(const ttt_game *game, int index, const ttt_graded_move *move) {
    const ttt_mark mover = ttt_game_mover(game, index);
    if (passes_over_win(game, index, move))
        return say("passed over a win at once, at %s.", name_of(game, move->best.moves[0]).text);
    if (move->proof.before == TTT_VERDICT_LOSS)
        return say("came too late to matter.");
    if (move->proof.judgement == TTT_MOVE_OK)
        return say("kept the %s.", verdict_in_words(move->proof.before));
    if (move->before <= 5)
        return say("changes little: %c looks lost already.", mover);
    return say("is good: about %d%% for %c.", move->after, mover);
}

static message chance_in_words(ttt_verdict proved, int chance) {
    return proved == TTT_VERDICT_UNKNOWN ? say("about %d%%", chance)
                                         : say("a proved %s", verdict_in_words(proved));
}

static bool is_hasty(const ttt_graded_move *move) {
    return move->before <= move->after + 1;
}

static message cost_in_words(const ttt_graded_move *move, ttt_mark mover) {
    if (move->proof.judgement == TTT_MOVE_MISTAKE)
        return say("turned a %s into a %s.", verdict_in_words(move->proof.before),
                   verdict_in_words(move->proof.after));
    if (is_hasty(move))
        return say("hastened the end.");
    return say("cut %c's chance from %s to %s.", mover,
               chance_in_words(move->proof.before, move->before).text,
               chance_in_words(move->proof.after, move->after).text);
}

message graded_in_words(const ttt_game *game, int index, const ttt_graded_move *move,
                        bool is_brief) {
    const ttt_mark mover = ttt_game_mover(game, index);
    const move_name played = name_of(game, ttt_game_move(game, index));
    if (move->grade == TTT_GOOD)
        return is_brief
                   ? say("%s %s.", played.text, reason_of_move(game, index).text)
                   : say("Move %d, %s, %s It %s.", index + 1, played.text,
                         good_in_words(game, index, move).text, reason_of_move(game, index).text);
    const message fault = fault_in_words(game, index, move, is_brief);
    if (is_brief)
        return say("%s%s %s", played.text, grade_mark(move->grade), fault.text);
    return say("Move %d, %s, %s That %s %s", index + 1, played.text,
               cost_in_words(move, mover).text,
               move->grade == TTT_BLUNDER ? "blunder" : "doubtful move", fault.text);
}

bool has_better_move(const ttt_game *game, int index, const ttt_graded_move *move) {
    return !is_cell(move->best.moves[0], ttt_game_move(game, index)) &&
           (move->before > move->after || move->grade != TTT_GOOD ||
            passes_over_win(game, index, move));
}

message better_in_words(const ttt_game *game, int index, const ttt_graded_move *move) {
    if (!has_better_move(game, index, move))
        return say(move->proof.before == TTT_VERDICT_UNKNOWN
                       ? "No better move is found here."
                       : "No move gets a better result here.");
    const message words = say("Better was %s, which %s.", name_of(game, move->best.moves[0]).text,
                              reason_in_place_of(game, index, move->best.moves[0]).text);
    if (passes_over_win(game, index, move))
        return words;
    if (move->proof.before == TTT_VERDICT_UNKNOWN)
        return say("%s About %d%% for %c.", words.text, move->before, ttt_game_mover(game, index));
    return move->proof.before == TTT_VERDICT_LOSS
               ? say("%s It still loses to best play.", words.text)
               : say("%s It keeps the %s.", words.text, verdict_in_words(move->proof.before));
}

message cost_in_brief(const ttt_graded_move *move) {
    if (move->proof.judgement == TTT_MOVE_MISTAKE)
        return say("%s to %s", verdict_in_words(move->proof.before),
                   verdict_in_words(move->proof.after));
    return is_hasty(move) ? say("loses sooner") : say("%d%% to %d%%", move->before, move->after);
}

message review_in_words(const ttt_game *game, const review *grades) {
    const int worst = worst_move(grades);
    if (worst >= 0)
        return say("%s%s", grades->is_own[worst % SIDES] ? "" : NO_OWN_MISTAKES " ",
                   graded_in_words(game, worst, &grades->moves[worst], false).text);
    for (int index = grades->from; index < grades->end; index++)
        if (grades->moves[index].proof.judgement == TTT_MOVE_UNKNOWN)
            return say("No single move gave much away.");
    return say(grades->end > grades->from ? NO_MISTAKES : "No move is graded.");
}

message retry_in_words(const ttt_game *game, const two_tries *retried) {
    enum { ABOUT_THE_SAME = 5 };
    const ttt_graded_move *first = &retried->first;
    const ttt_graded_move *second = &retried->second;
    const int gain = second->after - first->after;
    message words = say("%s is %s", name_of(game, retried->cell).text,
                        gain > ABOUT_THE_SAME    ? "better"
                        : gain < -ABOUT_THE_SAME ? "worse"
                                                 : "no better");
    if (second->proof.after != TTT_VERDICT_UNKNOWN)
        say_more(&words, ": it is a proved %s", verdict_in_words(second->proof.after));
    else
        say_more(&words, ": about %d%%, against %d%% before", second->after, first->after);
    say_more(&words, second->grade != TTT_GOOD && gain > ABOUT_THE_SAME
                         ? ". There is a better move still."
                         : ".");
    return words;
}
