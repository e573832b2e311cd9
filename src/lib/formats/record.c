/* Tells the formats apart, and replays what a reader found under the rules. */
#include <ttt/notation.h>

#include "formats/transcript.h"
#include "rules/allocate.h"
#include "rules/lines.h"

#include <string.h>

ttt_status ttt_transcript_size(transcript *out, int rows, int columns, int line,
                               ttt_problem *problem) {
    if (!ttt_rules_valid((ttt_rules){rows, columns, 1}))
        return ttt_complain(problem, line, "the board is %dx%d, but each side must be 1 to %d",
                            rows, columns, TTT_MAX_SIDE);
    out->rules.rows = rows;
    out->rules.columns = columns;
    return TTT_OK;
}

static bool begins_with(const scanner *in, const char *bytes) {
    const size_t length = strlen(bytes);
    return (size_t)(in->end - in->at) >= length && memcmp(in->at, bytes, length) == 0;
}

static bool is_utf16(const scanner *in) {
    if (begins_with(in, "\xff\xfe") || begins_with(in, "\xfe\xff"))
        return true;
    const char *at = in->at; /* without a mark, every second byte of plain letters is zero */
    return in->end - at >= 4 && !at[0] == !at[2] && !at[1] == !at[3] && !at[0] != !at[1];
}

static ttt_status transcribe(scanner *in, int index, transcript *out, ttt_problem *problem) {
    if (is_utf16(in))
        return ttt_complain(problem, 1, "the text is UTF-16; save it as UTF-8");
    if (begins_with(in, "\xef\xbb\xbf"))
        in->at += 3;
    ttt_skip_space(in);
    if (peek(in) == END_OF_TEXT)
        return ttt_complain(problem, 1, "it is empty; a record is SGF or PSQ");
    if (ttt_scan_word(in, "Piskvorky"))
        return ttt_read_psq(in, out, problem);
    return ttt_read_sgf(in, index, out, problem);
}

/* Puts `points` on the board and returns their number, or -1 if one is off it. */
static int place(ttt_board *board, const point_set *points, ttt_mark side) {
    int count = 0;
    for (int row = 0; row < TTT_MAX_SIDE; row++)
        for (int column = 0; points->rows[row] >> column; column++) {
            if (!(points->rows[row] >> column & 1U))
                continue;
            if (ttt_board_set(board, row, column, (char)side) != TTT_OK)
                return -1;
            count++;
        }
    return count;
}

static ttt_mark first_mover(const transcript *from, int x_stones, int o_stones) {
    if (from->first_mover != TTT_EMPTY)
        return from->first_mover;
    if (from->entry_count > 0)
        return from->entries[0].side;
    return x_stones > o_stones ? TTT_O : TTT_X;
}

static ttt_status start_game(const transcript *from, ttt_rules rules, ttt_game **out,
                             ttt_problem *problem) {
    ttt_board *board = NULL;
    ttt_status status = ttt_board_new_mnk(&board, rules.rows, rules.columns, rules.k);
    if (status != TTT_OK)
        return status;
    const int x_stones = place(board, &from->setup_x, TTT_X);
    const int o_stones = place(board, &from->setup_o, TTT_O);
    if (x_stones < 0 || o_stones < 0)
        status = ttt_complain(problem, from->setup_line, "a setup stone is off the %dx%d board",
                              rules.rows, rules.columns);
    else
        status = ttt_game_new_from(out, board, first_mover(from, x_stones, o_stones));
    ttt_board_free(board);
    return status;
}

/* Why the rules refuse a step, or NULL if they allow it. */
static const char *objection(const ttt_game *game, entry step) {
    const ttt_status status = ttt_game_check(game, step.cell);
    const bool old_pass = same_cell(step.cell, (ttt_cell){19, 19}) &&
                          ttt_game_rules(game).rows < 20 && ttt_game_rules(game).columns < 20;
    if (step.kind == ENTRY_LATE_SETUP)
        return "sets up stones in the middle of the game";
    if (status == TTT_GAME_OVER)
        return "comes after the end of the game";
    if (step.kind == ENTRY_PASS || old_pass)
        return "is a pass";
    if (status == TTT_OUT_OF_BOUNDS)
        return "is off the board";
    if (step.side != ttt_game_turn(game))
        return "is out of turn";
    return status == TTT_OCCUPIED ? "is on an occupied cell" : NULL;
}

/* Plays the main line; false if a step of it, or an undone move, had to be left out. */
static bool replay(const transcript *from, ttt_game *game, ttt_problem *warning) {
    for (int i = 0; i < from->entry_count; i++) {
        const entry step = from->entries[i];
        const char *reason = objection(game, step);
        if (reason) {
            const ttt_name name = ttt_cell_name(step.cell);
            const bool named = step.kind == ENTRY_MOVE && name.text[0] != '?';
            ttt_complain(warning, step.line, "move %d%s%s%s %s; the moves before it are loaded",
                         i + 1, named ? " (" : "", named ? name.text : "", named ? ")" : "",
                         reason);
            return false;
        }
        ttt_game_play(game, step.cell);
    }
    int undone = 0;
    while (undone < from->undone_count && ttt_game_play(game, from->undone[undone]) == TTT_OK)
        undone++;
    ttt_game_seek(game, from->entry_count);
    return undone == from->undone_count;
}

static ttt_status build(const transcript *from, ttt_record_choice choice, ttt_record *out,
                        ttt_problem *problem) {
    if (choice.index < 0 || choice.index >= from->games) {
        ttt_complain(problem, 0, "there is no game %ld; it holds %d", choice.index + 1L,
                     from->games);
        return TTT_BAD_ARGUMENT;
    }
    ttt_rules rules = from->rules;
    const int own_k = rules.k != 0 ? rules.k : ttt_gomoku_k(rules.rows, rules.columns);
    rules.k = choice.k != 0 ? choice.k : own_k;
    if (!ttt_rules_valid(rules)) {
        const ttt_status status = ttt_complain_of_k(problem, rules.rows, rules.columns, rules.k);
        if (choice.k != 0)
            return status;
        if (problem)
            problem->line = from->k_line;
        return TTT_BAD_FORMAT;
    }
    const ttt_status status = start_game(from, rules, &out->game, problem);
    if (status != TTT_OK)
        return status;
    out->info = from->info;
    out->games = from->games;
    out->warning = from->warning;
    const bool all_moves = replay(from, out->game, &out->warning);
    const bool same_result =
        !from->result[0] || strcmp(from->result, ttt_sgf_result(out->game, NULL)) == 0;
    out->whole =
        all_moves && same_result && rules.k == own_k && from->games == 1 && !from->has_extras;
    return TTT_OK;
}

ttt_status ttt_record_parse(const char *text, size_t length, ttt_record_choice choice,
                            ttt_record *out, ttt_problem *problem) {
    *out = (ttt_record){0};
    if (length > TTT_MAX_RECORD_BYTES)
        return ttt_complain(problem, 0, "it is over 16 MB, the limit for a record");
    transcript *found = ttt_allocate(sizeof *found);
    if (!found)
        return TTT_NO_MEMORY;
    found->first_mover = TTT_EMPTY;
    scanner in = scanner_on(text, length);
    ttt_status status = transcribe(&in, choice.index, found, problem);
    if (status == TTT_OK)
        status = build(found, choice, out, problem);
    ttt_release(found);
    return status;
}
