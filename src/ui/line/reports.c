#include "ui/line/reports.h"

#include "app/cell_names.h"
#include "app/reasons/reasons.h"
#include "ui/coach_words.h"
#include "ui/line/tell.h"
#include "ui/review_words.h"

enum { GRAPH_ROWS = 7, GRAPH_WIDTH = 70 };

void print_outcomes(const ttt_game *game, const ttt_analysis *outcomes) {
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_state(game) == TTT_CONTINUE ? ttt_game_empty_cells(game, cells) : 0;
    for (const ttt_cell *cell = cells; cell < cells + count; cell++) {
        const ttt_outcome outcome = outcomes->at[cell->row][cell->column];
        if (ttt_game_check(game, *cell) == TTT_OK) /* a foul has its line too, as a loss */
            tell("%s %s%s\n", name_of(game, *cell).text, verdict_in_words(outcome.verdict),
                 outcome.moves > 0 ? say(" in %d", outcome.moves).text : "");
    }
}

void print_assessment(const ttt_game *game, const ttt_line *assessment) {
    tell("chance: %d\nbasis: %s\n", chance_of_x(ttt_game_turn(game), assessment->chance),
         assessment->outcome.verdict == TTT_VERDICT_UNKNOWN ? "estimate" : "proof");
}

void print_threats(const ttt_game *game, const threat_list *found) {
    tell("threat:%s", found->count > 0 ? "" : " none");
    for (int i = 0; i < found->count; i++)
        tell(" %s", name_of(game, found->cells[i]).text);
    tell_line("");
}

void print_reason(const ttt_game *game, const ttt_line *best) {
    tell("reason: %s\n", reason_for(game, best->moves[0]).text);
}

void print_line(const ttt_game *game, const ttt_line *line) {
    tell("line: %d %s\n", chance_of_x(ttt_game_turn(game), line->chance),
         line_in_words(game, line, TTT_LINE_MOVES).text);
}

void print_analysis_report(const ttt_game *game, const analysis *found) {
    enum { MOST_NAMED = 12 };
    const ttt_mark mover = ttt_game_turn(game);
    tell("The position: %s.\n", assessment_in_words(mover, &found->assessment).text);
    tell("The best move, %s, %s.\n", name_of(game, found->lines[0].moves[0]).text,
         reason_for(game, found->lines[0].moves[0]).text);
    for (int i = 0; i < found->line_count; i++)
        tell("%s: %s; %s.\n", name_of(game, found->lines[i].moves[0]).text,
             assessment_in_words(mover, &found->lines[i]).text,
             line_in_words(game, &found->lines[i], SHORT_LINE).text);
    ttt_cell cells[TTT_MAX_CELLS];
    const int legal = ttt_game_legal_moves(game, cells);
    for (ttt_verdict verdict = TTT_VERDICT_WIN; verdict > TTT_VERDICT_UNKNOWN; verdict--) {
        message names = {0};
        int count = 0;
        for (int i = 0; i < legal; i++)
            if (found->outcomes.at[cells[i].row][cells[i].column].verdict == verdict &&
                ++count <= MOST_NAMED)
                say_more(&names, " %s", name_of(game, cells[i]).text);
        if (count > 0)
            tell("A proved %s for %c:%s.\n", verdict_in_words(verdict), mover,
                 count > MOST_NAMED ? say(" %d of the %d moves", count, legal).text : names.text);
    }
}

void print_judgement(const ttt_game *game, int index, const ttt_reviewed_move *proof,
                     char between) {
    static const char *const WORDS[] = {
        [TTT_MOVE_UNKNOWN] = "unknown", [TTT_MOVE_OK] = "ok", [TTT_MOVE_MISTAKE] = "mistake"};
    tell("%d%c%c%c%s%c%s", index + 1, between, ttt_game_mover(game, index), between,
         name_of(game, ttt_game_move(game, index)).text, between, WORDS[proof->judgement]);
}

void print_proof(const ttt_game *game, int index, const ttt_reviewed_move *proof) {
    print_judgement(game, index, proof, ' ');
    if (proof->judgement == TTT_MOVE_MISTAKE)
        tell(" %s -> %s, better %s", verdict_in_words(proof->before),
             verdict_in_words(proof->after), name_of(game, proof->better).text);
    else if (proof->judgement == TTT_MOVE_OK)
        tell(" %s", verdict_in_words(proof->before));
    else if (proof->after != TTT_VERDICT_UNKNOWN)
        tell(" leads to a %s", verdict_in_words(proof->after));
    tell_line("");
}

void print_proof_summary(const ttt_game *game, const review *grades) {
    int proved_from = grades->end;
    while (proved_from > grades->from &&
           grades->moves[proved_from - 1].proof.judgement != TTT_MOVE_UNKNOWN)
        proved_from--;
    int deciding = grades->end - 1;
    while (deciding >= grades->from && grades->moves[deciding].proof.judgement != TTT_MOVE_MISTAKE)
        deciding--;
    if (deciding >= grades->from) {
        const ttt_reviewed_move *proof = &grades->moves[deciding].proof;
        tell("Move %d, %s, turned a %s into a %s. Better was %s.", deciding + 1,
             name_of(game, ttt_game_move(game, deciding)).text, verdict_in_words(proof->before),
             verdict_in_words(proof->after), name_of(game, proof->better).text);
    } else {
        tell(proved_from > 0 ? "No mistake is proved." : NO_MISTAKES);
    }
    if (proved_from > 0 && proved_from == grades->end)
        tell(" The proofs do not reach the last move.");
    else if (proved_from > 0)
        tell(" Proofs judge move %d onward.", proved_from + 1);
    tell_line("");
}

static void print_graph(const ttt_game *game, const review *grades) {
    const int moves = grades->end - grades->from;
    const int width =
        moves > GRAPH_WIDTH ? GRAPH_WIDTH : moves * clamp(GRAPH_WIDTH / 2 / moves, 1, 3);
    for (int row = GRAPH_ROWS / 2; row >= -GRAPH_ROWS / 2; row--) {
        tell("%-7s", row == 0                 ? "even"
                     : row == GRAPH_ROWS / 2  ? "X wins"
                     : row == -GRAPH_ROWS / 2 ? "O wins"
                                              : "");
        char bars[GRAPH_WIDTH + 1] = "";
        int length = 0;
        for (int x = 0; x < width; x++) {
            const int index = grades->from + x * moves / width;
            const int lead =
                (chance_of_x(ttt_game_mover(game, index), grades->moves[index].after) - 50) *
                GRAPH_ROWS / 100;
            bars[x] = (char)(row == 0                 ? '-'
                             : row > 0 && lead >= row ? 'X'
                             : row < 0 && lead <= row ? 'O'
                                                      : ' ');
            length = bars[x] == ' ' ? length : x + 1;
        }
        tell("%.*s\n", length, bars);
    }
    tell("%-7s%d%*d\n\n", "move", grades->from + 1, clamp(width - 1, 2, GRAPH_WIDTH), grades->end);
}

static void print_spoken_review(const ttt_game *game, const review *grades) {
    const int worst = worst_move(grades);
    tell_line(review_in_words(game, grades).text);
    int others = -1;
    for (int index = grades->from; index < grades->end && worst >= 0; index++)
        others += grades->moves[index].grade != TTT_GOOD &&
                  grades->is_own[index % SIDES] == grades->is_own[worst % SIDES];
    if (others > 0)
        tell("There %s %d more: type mistake to hear them all in order. ",
             others > 1 ? "are" : "is", others);
    if (worst >= 0)
        tell_line("Type better for the better move, or retry to try again.");
}

void print_review_report(const ttt_game *game, const review *grades, bool spoken) {
    int indexes[SIDES * KEY_MOVES_A_SIDE];
    const int count = key_moves(grades, indexes);
    if (spoken) {
        print_spoken_review(game, grades);
        return;
    }
    if (grades->end > grades->from)
        print_graph(game, grades);
    if (count == 0 || !grades->is_own[indexes[0] % SIDES])
        tell_line(count == 0 ? review_in_words(game, grades).text : NO_OWN_MISTAKES);
    for (int i = 0; i < count; i++) {
        const ttt_graded_move *move = &grades->moves[indexes[i]];
        tell("%c: %s\n", ttt_game_mover(game, indexes[i]),
             graded_in_words(game, indexes[i], move, false).text);
        if (move->reply.length > 1)
            tell("   What follows it: %s.\n", line_in_words(game, &move->reply, SHORT_LINE).text);
        if (move->best.length > 1)
            tell("   What was better: %s.\n", line_in_words(game, &move->best, SHORT_LINE).text);
    }
    if (count > 0)
        tell_line("In a game, `help terms` explains these words.");
}
