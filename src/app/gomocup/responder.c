#include "app/gomocup/responder.h"

#include "app/os/system.h"
#include "app/players/players.h"

enum {
    /* The answer must also cross a pipe and wake the manager. */
    SAFETY_MS = 4,
    SAFETY_PERCENT = 2,
    /* A move gets this share of the time left, so some is always left for the next. */
    MOVES_TO_GO = 20,
    MATCH_RESERVE_MS = 150,
    DEFAULT_MEMORY = 96 << 20
};

typedef enum { FIELD_OWN = 1, FIELD_OPPONENT = 2 } field;

static int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static message start(brain *self, int rows, int columns) {
    if (!ttt_rules_valid((ttt_rules){rows, columns, 1}))
        return say("ERROR each side must be 1 to %d", TTT_MAX_SIDE);
    ttt_board_free(self->board);
    self->board = NULL;
    /* What was left of the last game's time says nothing about this one. */
    self->has_info[INFO_TIME_LEFT] &= self->used_ms == 0;
    self->used_ms = 0;
    const ttt_status status = ttt_board_new_mnk(&self->board, rows, columns, 1);
    return status == TTT_OK ? say("OK") : say("ERROR %s", ttt_status_message(status));
}

static void note_info(brain *self, const protocol_line *line) {
    if (line->key == INFO_OTHER)
        return;
    if (line->count != 1) {
        self->info_error = say("ERROR an INFO value, '%.40s', is no number", line->rest);
        return;
    }
    self->has_info[line->key] = true;
    self->info[line->key] =
        line->key == INFO_MAX_MEMORY ? line->numbers[0] : protocol_number(line, 0);
    if (line->key == INFO_TIME_LEFT)
        self->used_ms = 0;
}

static int time_for_move(const brain *self) {
    int64_t time = self->request.time_ms;
    if (self->has_info[INFO_TIMEOUT_TURN])
        time = self->info[INFO_TIMEOUT_TURN] * (100 - SAFETY_PERCENT) / 100 - SAFETY_MS;
    const bool timed = self->has_info[INFO_TIMEOUT_MATCH] ? self->info[INFO_TIMEOUT_MATCH] > 0
                                                          : self->has_info[INFO_TIME_LEFT];
    if (timed) {
        const info_key from = self->has_info[INFO_TIME_LEFT] ? INFO_TIME_LEFT : INFO_TIMEOUT_MATCH;
        time = smaller(time, (self->info[from] - self->used_ms - MATCH_RESERVE_MS) / MOVES_TO_GO);
    }
    return time > 0 ? (int)time : 0;
}

/* Tables are sized once, so a new memory limit takes a new strategy. */
static ttt_status prepare_strategy(brain *self) {
    const int64_t limit = self->info[INFO_MAX_MEMORY];
    const size_t memory =
        table_memory((size_t)(limit > 0 ? smaller(limit, DEFAULT_MEMORY) : DEFAULT_MEMORY));
    if (self->strategy.choose && memory == self->memory)
        return TTT_OK;
    ttt_strategy_free(&self->strategy);
    self->memory = memory;
    return ttt_strategy_hard(&self->strategy);
}

static ttt_status make_game(const brain *self, ttt_rules rules, ttt_game **out) {
    ttt_board *board = NULL;
    ttt_status status = ttt_board_new_mnk(&board, rules.rows, rules.columns, rules.k);
    for (int cell = 0; cell < rules.rows * rules.columns && status == TTT_OK; cell++) {
        char mark = TTT_EMPTY;
        ttt_board_get(self->board, cell / rules.columns, cell % rules.columns, &mark);
        ttt_board_set(board, cell / rules.columns, cell % rules.columns, mark);
    }
    if (status == TTT_OK)
        status = ttt_game_new_from(out, board, TTT_X);
    ttt_board_free(board);
    return status;
}

static ttt_status think(brain *self, const ttt_game *game, ttt_report *report) {
    const int64_t began = milliseconds();
    ttt_request request = self->request;
    request.time_ms = time_for_move(self);
    request.memory = self->memory;
    self->request.seed++;
    ttt_status status = ttt_strategy_choose(&self->strategy, game, &request, report);
    if (status == TTT_CANCELLED) /* the tables are warm, so a glance finds the same move again */
        status = ttt_strategy_choose(&self->strategy, game, &(ttt_request){.nodes = 5000}, report);
    self->used_ms += milliseconds() - began + 1;
    return status;
}

static message move(brain *self) {
    const message earlier = self->info_error;
    self->info_error = (message){0};
    if (said(&earlier))
        return earlier;
    if (self->info[INFO_RULE] != 0)
        return say("ERROR rule %d is not implemented; only rule 0, freestyle, is",
                   (int)self->info[INFO_RULE]);
    ttt_rules rules = {ttt_board_size(self->board), ttt_board_columns(self->board), 0};
    rules.k = self->has_info[INFO_WIN_LENGTH] ? (int)self->info[INFO_WIN_LENGTH]
                                              : ttt_gomoku_k(rules.rows, rules.columns);
    if (!ttt_rules_valid(rules))
        return say("ERROR win_length %d is not 1 to the longer side", rules.k);
    ttt_game *game = NULL;
    ttt_report report = {0};
    ttt_status status = prepare_strategy(self);
    if (status == TTT_OK)
        status = make_game(self, rules, &game);
    if (status == TTT_OK)
        status = think(self, game, &report);
    ttt_game_free(game);
    if (status != TTT_OK)
        return say("ERROR %s", ttt_status_message(status));
    ttt_board_set(self->board, report.move.row, report.move.column, TTT_X);
    return say("%d,%d", report.move.column, report.move.row);
}

/* Puts a stone on an empty cell, or with TTT_EMPTY takes one off. */
static bool change_cell(brain *self, const protocol_line *line, ttt_mark mark, message *error) {
    const ttt_cell cell = protocol_cell(line);
    char old = TTT_EMPTY;
    if (line->count != (line->word == SAYS_NUMBERS ? 3 : 2))
        return fail(error, "ERROR '%.40s' is not x,y", line->rest);
    if (ttt_board_get(self->board, cell.row, cell.column, &old) != TTT_OK)
        return fail(error, "ERROR %d,%d is off the board", cell.column, cell.row);
    if ((old == TTT_EMPTY) == (mark == TTT_EMPTY))
        return fail(error, "ERROR %d,%d is %s", cell.column, cell.row,
                    old == TTT_EMPTY ? "empty" : "taken");
    ttt_board_set(self->board, cell.row, cell.column, (char)mark);
    return true;
}

static message begin_board(brain *self) {
    self->reading_board = true;
    self->board_error = self->board ? (message){0} : say("ERROR START must come first");
    for (int row = 0; self->board && row < ttt_board_size(self->board); row++)
        for (int column = 0; column < ttt_board_columns(self->board); column++)
            ttt_board_set(self->board, row, column, TTT_EMPTY);
    return (message){0};
}

static message read_board(brain *self, const protocol_line *line) {
    if (line->word == SAYS_DONE) {
        self->reading_board = false;
        return said(&self->board_error) ? self->board_error : move(self);
    }
    if (said(&self->board_error))
        return (message){0};
    const int whose = protocol_number(line, 2);
    if (line->word == SAYS_NUMBERS && line->count == 3 &&
        (whose == FIELD_OWN || whose == FIELD_OPPONENT))
        change_cell(self, line, whose == FIELD_OWN ? TTT_X : TTT_O, &self->board_error);
    else
        fail(&self->board_error, "ERROR BOARD takes lines of x,y,1 or x,y,2 and then DONE");
    return (message){0};
}

static message answer_in_game(brain *self, const protocol_line *line) {
    message error = say("ERROR START must come first");
    if (!self->board)
        return error;
    switch (line->word) {
    case SAYS_RESTART:
        return start(self, ttt_board_size(self->board), ttt_board_columns(self->board));
    case SAYS_TURN:
        return change_cell(self, line, TTT_O, &error) ? move(self) : error;
    case SAYS_TAKEBACK:
        return change_cell(self, line, TTT_EMPTY, &error) ? say("OK") : error;
    default:
        return move(self);
    }
}

message brain_answer(brain *self, const protocol_line *line) {
    if (line->word == SAYS_INFO)
        note_info(self, line);
    if (line->word == SAYS_INFO || line->word == SAYS_NOTHING || line->word == SAYS_STOP)
        return (message){0};
    if (self->reading_board)
        return read_board(self, line);
    switch (line->word) {
    case SAYS_ABOUT:
        return say("name=\"tictactoe\", version=\"" TTT_VERSION "\", " ANY_WIN_LENGTH);
    case SAYS_START:
        return line->count == 1 ? start(self, protocol_number(line, 0), protocol_number(line, 0))
                                : say("ERROR START takes a size");
    case SAYS_RECTSTART:
        return line->count == 2 ? start(self, protocol_number(line, 1), protocol_number(line, 0))
                                : say("ERROR RECTSTART takes width,height");
    case SAYS_BOARD:
        return begin_board(self);
    case SAYS_RESTART:
    case SAYS_BEGIN:
    case SAYS_TURN:
    case SAYS_TAKEBACK:
        return answer_in_game(self, line);
    default:
        return say("UNKNOWN command; the manual, tictactoe(6), lists them");
    }
}

void brain_close(brain *self) {
    ttt_board_free(self->board);
    ttt_strategy_free(&self->strategy);
}
