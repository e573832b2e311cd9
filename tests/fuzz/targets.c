#include "fuzz/targets.h"

#include "app/gomocup/responder.h"
#include "app/players/players.h"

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

void fuzz_sgf(const char *bytes, size_t count) {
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

void fuzz_psq(const char *bytes, size_t count) {
    char *text = with_prefix("Piskvorky ", bytes, count);
    fuzz_sgf(text, strlen("Piskvorky ") + count);
    free(text);
}

void fuzz_position(const char *bytes, size_t count) {
    char *text = with_prefix("", bytes, count);
    for (int k = 0; k < 5; k += 2) {
        ttt_game *game = NULL;
        ttt_problem problem = {0};
        char written[TTT_POSITION_CAPACITY];
        if (ttt_position_parse(text, k, &game, &problem) == TTT_OK)
            require(ttt_position_to_string(game, written, sizeof written) <= strlen(text),
                    "a position is no longer than its text");
        require_printable(problem.text);
        ttt_game_free(game);
    }
    free(text);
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
    ttt_opening_play(game, text, &problem);
    require_printable(problem.text);
    ttt_game_free(game);
    free(text);
}

void fuzz_protocol(const char *bytes, size_t count) {
    enum { MEMORY = 1 << 16 };
    char *text = with_prefix("", bytes, count);
    brain self = {
        .request = {.nodes = 20}, .info[INFO_MAX_MEMORY] = MEMORY, .memory = table_memory(MEMORY)};
    ttt_strategy_first(&self.strategy); /* hard is slow to start; a new max_memory brings it in */
    char *rest = NULL;
    for (const char *line = strtok_r(text, "\r\n", &rest); line;
         line = strtok_r(NULL, "\r\n", &rest)) {
        const protocol_line parsed = protocol_parse(line);
        const message answer = brain_answer(&self, &parsed);
        require(parsed.word != SAYS_INFO || !said(&answer), "INFO is never answered");
        require_printable(answer.text);
    }
    brain_close(&self);
    free(text);
}
