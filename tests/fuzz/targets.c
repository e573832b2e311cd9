#include "fuzz/targets.h"

#include "app/gomocup/responder.h"
#include "app/peer/wire.h"
#include "app/storage/records.h"
#include "ui/progress_words.h"

#include <ttt/ttt.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool promise, const char *what) {
    if (!promise) {
        fprintf(stderr, "broken promise: %s\n", what);
        abort();
    }
}

static void require_printable(const char *text) {
    char copy[2048];
    require(ttt_printable(copy, sizeof copy, text, strlen(text)), "text for people is printable");
}

static char *with_prefix(const char *prefix, const char *bytes, size_t count) {
    const size_t length = strlen(prefix);
    char *text = calloc(length + count + 1, 1);
    require(text != NULL, "there is memory");
    memcpy(text, prefix, length + 1);
    memcpy(text + length, bytes, count);
    return text;
}

static void read_tree(const char *bytes, size_t count, int variant) {
    record first;
    record second;
    if (record_parse(bytes, count, &(record_choice){.variant = variant}, &first, NULL) != TTT_OK)
        return;
    char *text = record_text(first.tree);
    require(text && record_parse(text, strlen(text), NULL, &second, NULL) == TTT_OK,
            "a tree that we write loads");
    require(second.whole && ttt_tree_contains(second.tree, first.tree),
            "a tree that we write loads whole");
    free(text);
    ttt_tree_free(first.tree);
    ttt_tree_free(second.tree);
}

void fuzz_sgf(const char *bytes, size_t count) {
    read_tree(bytes, count, 0);
    ttt_record record;
    ttt_problem problem = {0};
    const ttt_record_choice choice = {.index = count % 7 == 0};
    if (ttt_record_parse(bytes, count, choice, &record, &problem) != TTT_OK) {
        require(problem.text[0] && !record.game, "a failure has a cause and no game");
        require_printable(problem.text);
        return;
    }
    require_printable(record.warning.text);
    require_printable(record.info.player_x);
    char first[TTT_SGF_CAPACITY];
    char second[TTT_SGF_CAPACITY];
    const size_t length = ttt_record_to_sgf(record.game, &record.info, first, sizeof first);
    ttt_record again;
    require(length < sizeof first, "any game fits TTT_SGF_CAPACITY");
    require(ttt_record_parse(first, length, (ttt_record_choice){0}, &again, NULL) == TTT_OK &&
                again.whole,
            "what we write loads whole");
    ttt_record_to_sgf(again.game, &again.info, second, sizeof second);
    require(strcmp(first, second) == 0, "what we write loads unchanged");
    ttt_game_free(again.game);
    ttt_game_free(record.game);
}

static void read_after(const char *prefix, const char *bytes, size_t count) {
    char *text = with_prefix(prefix, bytes, count);
    fuzz_sgf(text, strlen(prefix) + count);
    free(text);
}

void fuzz_psq(const char *bytes, size_t count) {
    read_after("Piskvorky ", bytes, count);
}

void fuzz_playok(const char *bytes, size_t count) {
    read_after("[Event ", bytes, count);
}

void fuzz_list(const char *bytes, size_t count) {
    read_after("h8", bytes, count);
    for (int variant = 1; ttt_variant_name(variant); variant++)
        read_tree(bytes, count, variant);
}

void fuzz_sav(const char *bytes, size_t count) {
    read_after("15\n15\n", bytes, count);
}

void fuzz_rec(const char *bytes, size_t count) {
    read_after("A\nB\n", bytes, count);
}

void fuzz_pos(const char *bytes, size_t count) {
    if (count > 0 && count < 256)
        read_after((const char[]){(char)count, '\0'}, bytes, count);
}

void fuzz_lib(const char *bytes, size_t count) {
    read_after("\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff", bytes, count);
}

void fuzz_position(const char *bytes, size_t count) {
    char *text = with_prefix("", bytes, count);
    for (int trial = 0; ttt_variant_name(trial / 3); trial++) {
        ttt_game *game = NULL;
        ttt_problem problem = {0};
        char written[TTT_POSITION_CAPACITY];
        if (ttt_position_parse_variant(text, trial / 3, trial % 3 * 2, TTT_FREESTYLE,
                                       count % 2 ? TTT_O : TTT_EMPTY, &game, &problem) == TTT_OK)
            require(ttt_position_to_string(game, written, sizeof written) <= strlen(text),
                    "a position is no longer than its text");
        require_printable(problem.text);
        ttt_game_free(game);
    }
    free(text);
}

static void read_moves_in(int variant, const char *text) {
    ttt_game *game = NULL;
    ttt_problem problem = {0};
    ttt_cell cells[TTT_MAX_CELLS];
    int listed = 0;
    require(ttt_game_new_variant(&game, variant, (ttt_rules){0}, TTT_FREESTYLE, NULL) == TTT_OK,
            "there is memory");
    ttt_moves_parse_in(game, strlen(text) % 2, text, cells, &listed, &problem);
    require((size_t)listed <= strlen(text), "a move takes a character");
    listed += listed < TTT_MAX_CELLS && ttt_move_parse(game, text, &cells[listed]) == TTT_OK;
    for (int i = 0; i < listed; i++) {
        const bool is_legal = ttt_game_is_legal(game, cells[i], NULL, &problem);
        require(is_legal == (ttt_game_play(game, cells[i]) == TTT_OK), "only legal moves play");
        require_printable(problem.text);
    }
    ttt_game_seek(game, 0);
    ttt_opening_play(game, text, &problem);
    require_printable(problem.text);
    ttt_game_free(game);
}

void fuzz_move(const char *bytes, size_t count) {
    char *text = with_prefix("", bytes, count);
    ttt_game *game = NULL;
    require(ttt_game_new(&game, (ttt_rules){15, 26, 5}) == TTT_OK, "there is memory");
    ttt_cell cell;
    ttt_cell again;
    if (ttt_cell_parse(text, &cell) == TTT_OK && ttt_game_play(game, cell) == TTT_OK)
        require(ttt_cell_parse(ttt_cell_name(cell).text, &again) == TTT_OK &&
                    again.row == cell.row && again.column == cell.column,
                "a cell's name reads back");
    ttt_problem problem = {0};
    ttt_cell cells[TTT_MAX_CELLS];
    int listed = 0;
    if (ttt_moves_parse(text, cells, &listed, &problem) == TTT_OK)
        require(2 * (size_t)listed <= count, "a move takes two characters");
    ttt_opening_play(game, text, &problem);
    require_printable(problem.text);
    ttt_game_free(game);
    for (int variant = 1; ttt_variant_name(variant); variant++)
        read_moves_in(variant, text);
    free(text);
}

void fuzz_protocol(const char *bytes, size_t count) {
    char *text = with_prefix("", bytes, count);
    responder self = {.request = {.nodes = 20}, .threads = 1};
    ttt_strategy_first(&self.strategy); /* hard is slow to start */
    char *rest = NULL;
    for (const char *line = strtok_r(text, "\r\n", &rest); line;
         line = strtok_r(NULL, "\r\n", &rest)) {
        const protocol_line parsed = protocol_parse(line);
        const message answer = responder_answer(&self, &parsed);
        require(!says(&parsed, "INFO") || !said(&answer), "INFO is never answered");
        require_printable(answer.text);
    }
    responder_close(&self);
    free(text);
}

void fuzz_wire(const char *bytes, size_t count) {
    char *text = with_prefix("", bytes, count);
    const wire_line line = wire_parse(text);
    require(line.word < WIRE_WORDS && strlen(line.code) < CODE_CAPACITY,
            "a line has a word, and a code is bounded");
    for (int i = 0; i < GAME_NUMBERS; i++)
        require(line.numbers[i] >= 0, "numbers are from 0");
    require(!code_matches((const char[CODE_CAPACITY]){"1"}, line.code) || strchr(line.code, '1'),
            "only the code matches");
    if (line.word == WIRE_GAME)
        fuzz_sgf(line.rest, strlen(line.rest));
    free(text);
}

static void read_entry_again(const char *text) {
    char *line = with_prefix(text, "", 0);
    log_entry first;
    log_entry second;
    if (entry_parse(line, &first) == LINE_SOUND) {
        log_line written = entry_line(&first);
        require(entry_parse(written.text, &second) == LINE_SOUND &&
                    strcmp(first.name, second.name) == 0 && first.against == second.against &&
                    first.result == second.result,
                "an entry that we write reads back");
    }
    free(line);
}

void fuzz_progress(const char *bytes, size_t count) {
    char *text = with_prefix("", bytes, count);
    ledger sums = {0};
    char *rest = NULL;
    for (char *line = strtok_r(text, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        read_entry_again(line);
        ledger_add_line(&sums, line);
    }
    free(text);
    for (int i = 0; i < sums.count; i++) {
        const skill own = sums.accounts[i]->in_games;
        require(own.rating >= 0 && own.deviation > 0 && own.volatility > 0, "a rating is sound");
    }
    FILE *out = open_memstream(&text, &count);
    require(out != NULL, "there is memory");
    write_all_progress(&(progress_sheet){out, (int)sums.lines, true}, &sums);
    fclose(out);
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        require_printable(line);
    free(text);
    ledger_clear(&sums);
}

static bool keep_whole_proof(void *is_whole, const char *text, size_t length) {
    ttt_game *game = NULL;
    *(bool *)is_whole =
        ttt_proof_check(text, length, 1 << 24, &game, &(ttt_mark){0}, NULL) == TTT_OK;
    ttt_game_free(game);
    return true;
}

void fuzz_proof(const char *bytes, size_t count) {
    ttt_game *game = NULL;
    ttt_mark winner = TTT_EMPTY;
    ttt_report report = {0};
    const bool is_sound =
        ttt_proof_check(bytes, count, 1 << 24, &game, &winner, &report.problem) == TTT_OK;
    require(is_sound ? game != NULL : report.problem.text[0] && !game,
            "there is a game or a cause");
    require_printable(report.problem.text);
    ttt_solver *solver = NULL;
    require((is_sound || ttt_game_new(&game, (ttt_rules){4, 4, 3}) == TTT_OK) &&
                ttt_solver_new(&solver) == TTT_OK,
            "there is memory");
    bool is_whole = is_sound;
    const ttt_request request = {.nodes = 2000, .memory = 1 << 18, .context = &is_whole};
    const ttt_status status =
        ttt_solve_with_proof(solver, game, &request, &report, bytes, count, keep_whole_proof);
    require_printable(report.problem.text);
    require(status != TTT_OK || is_whole == (report.verdict == TTT_VERDICT_WIN ||
                                             report.verdict == TTT_VERDICT_LOSS),
            "a win comes with a proof that passes");
    if (is_sound && ttt_solve(solver, game, &request, &report) == TTT_OK)
        require(report.verdict == TTT_VERDICT_UNKNOWN ||
                    report.verdict ==
                        (winner == ttt_game_turn(game) ? TTT_VERDICT_WIN : TTT_VERDICT_LOSS),
                "the solver agrees with a proof that passes");
    ttt_solver_free(solver);
    ttt_game_free(game);
}
