#include "ui/review_words.h"

#include "app/cell_names.h"
#include "ui/coach_words.h"

#include <ttt/variant.h>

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
    for (int index = grades->from; index < grades->end; index++) {
        int worse = 0; /* of the same side's; of equals the later counts, as it was not made good */
        for (int other = grades->from + (index - grades->from) % 2; other < grades->end; other += 2)
            worse += points_lost(grades, other) + (other > index) > points_lost(grades, index);
        if (grades->moves[index].grade != TTT_GOOD && worse < KEY_MOVES_A_SIDE)
            indexes[count++] = index;
    }
    return count;
}

static bool is_decisive(ttt_threat threat, int k) {
    return threat == TTT_THREAT_DOUBLE_FOUR || threat == TTT_THREAT_OPEN_FOUR ||
           (k > 3 && (threat == TTT_THREAT_DOUBLE_THREE || threat == TTT_THREAT_FOUR_THREE));
}

/* The first fork, or the like, that the side to move makes in a line: "a four-three at k9". */
static message blow_in_words(ttt_game *game, const ttt_line *line, bool *at_once) {
    const int k = ttt_game_rules(game).k;
    message words = {0};
    int played = 0;
    for (; played < line->length && !said(&words); ttt_game_play(game, line->moves[played++])) {
        const ttt_threat made =
            ttt_game_threat(game, ttt_game_turn(game), line->moves[played], NULL);
        const message noun = threat_in_words(made, game);
        if (played % 2 == 0 && is_decisive(made, k))
            words = say("%s %s at %s", article(&noun), noun.text,
                        name_of(game, line->moves[played]).text);
    }
    *at_once = played == 1;
    ttt_game_seek(game, ttt_game_ply(game) - played);
    return words;
}

static message find_overlooked(ttt_game *game, const ttt_graded_move *move) {
    const ttt_mark opponent = ttt_game_turn(game);
    const ttt_cell played = last_move(game);
    if (move->reply.length == 0)
        return say(ttt_game_state(game) != TTT_WIN ? "lets the win go"
                   : ttt_game_line_loses(game)     ? "makes a line"
                                                   : "is forbidden");
    const ttt_name reply = name_of(game, move->reply.moves[0]);
    const message menace = menace_in_words(game, opponent, move->reply.moves[0]);
    bool at_once = false;
    message blow = blow_in_words(game, &move->reply, &at_once);
    if (move->after < 50 &&
        said(&menace)) /* in a variant, the move itself may have opened the cell */
        return ttt_game_variant(game) > 0 ? say("lets %c win at %s", opponent, reply.text)
                                          : say("leaves %s", menace.text);
    if (move->after < 50 && said(&blow))
        return at_once ? say("lets %c make %s", opponent, blow.text)
                       : say("lets %c attack from %s, up to %s", opponent, reply.text, blow.text);
    ttt_game_undo(game);
    const ttt_name best = name_of(game, move->best.moves[0]);
    const bool wins_at_once =
        ttt_game_threat(game, ttt_game_turn(game), move->best.moves[0], NULL) == TTT_THREAT_FIVE;
    blow = blow_in_words(game, &move->best, &at_once);
    ttt_game_play(game, played);
    if (move->before > 50 && said(&blow))
        return at_once ? say("misses %s", blow.text)
                       : say("misses an attack from %s, up to %s", best.text, blow.text);
    if (wins_at_once || move->proof.before == TTT_VERDICT_WIN)
        return say("misses a win by %s", best.text);
    return say(ttt_game_variant(game) > 0 ? "lets %c answer at %s" : "gives %c time for %s",
               opponent, reply.text);
}

/* What bad move `index` overlooked, such as "leaves O's open three at h8-j8". */
static message overlooked_in_words(const ttt_game *game, int index, const ttt_graded_move *move) {
    ttt_game *after = NULL;
    if (ttt_game_copy(&after, game) != TTT_OK)
        return say("gives chances away");
    ttt_game_seek(after, index + 1);
    const message words = find_overlooked(after, move);
    ttt_game_free(after);
    return words;
}

static message good_in_words(const ttt_graded_move *move, ttt_mark mover) {
    if (move->proof.before == TTT_VERDICT_LOSS)
        return say("came too late to matter.");
    if (move->proof.judgement == TTT_MOVE_OK)
        return say("kept the %s.", verdict_in_words(move->proof.before));
    if (move->before <= 5)
        return say("changes little: %c looks lost already.", mover);
    return say("is good: about %d%% for %c.", move->after, mover);
}

message graded_in_words(const ttt_game *game, int index, const ttt_graded_move *move,
                        bool is_brief) {
    const ttt_mark mover = ttt_game_mover(game, index);
    const ttt_name played = name_of(game, ttt_game_move(game, index));
    if (move->grade == TTT_GOOD)
        return say("Move %d, %s, %s", index + 1, played.text, good_in_words(move, mover).text);
    const message overlooked = overlooked_in_words(game, index, move);
    const ttt_name better = name_of(game, move->best.moves[0]);
    if (is_brief)
        return say("%s%s %s. Better: %s.", played.text, grade_mark(move->grade), overlooked.text,
                   better.text);
    message words = say("Move %d, %s, ", index + 1, played.text);
    if (move->proof.judgement == TTT_MOVE_MISTAKE)
        say_more(&words, "turned a %s into a %s.", verdict_in_words(move->proof.before),
                 verdict_in_words(move->proof.after));
    else
        say_more(&words, "is %s: %c's chance falls from about %d%% to %d%%.",
                 move->grade == TTT_BLUNDER ? "a blunder" : "doubtful", mover, move->before,
                 move->after);
    say_more(&words, " It %s. Better was %s.", overlooked.text, better.text);
    return words;
}

bool has_better_move(const ttt_game *game, int index, const ttt_graded_move *move) {
    return !is_cell(move->best.moves[0], ttt_game_move(game, index)) && move->before > move->after;
}

message better_in_words(const ttt_game *game, int index, const ttt_graded_move *move) {
    const ttt_name better = name_of(game, move->best.moves[0]);
    if (!has_better_move(game, index, move))
        return say("No move was better here.");
    if (move->proof.before != TTT_VERDICT_UNKNOWN)
        return say("Better was %s, which keeps the %s.", better.text,
                   verdict_in_words(move->proof.before));
    return say("Better was %s: about %d%% for %c.", better.text, move->before,
               ttt_game_mover(game, index));
}

message review_in_words(const ttt_game *game, const review *grades) {
    const int deciding = deciding_move(grades);
    if (deciding >= 0)
        return graded_in_words(game, deciding, &grades->moves[deciding], false);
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
