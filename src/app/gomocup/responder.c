#include "app/gomocup/responder.h"

#include "app/os/system.h"
#include "app/os/words.h"
#include "app/players/swap2.h"
#include "app/referee/setup.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

enum {
    /* The answer must also cross a pipe and wake the manager. */
    SAFETY_MS = 3,
    SAFETY_PERCENT = 1,
    /* A move gets this share of the time left, so some is always left for the next. */
    MOVES_TO_GO = 20,
    MATCH_RESERVE_MS = 150,
    DEFAULT_MEMORY = 96 << 20,
    YIXIN_RENJU = 2
};

typedef enum { FIELD_OWN = 1, FIELD_OPPONENT = 2 } field;

static const char *const KEYS[INFO_KEYS + 1] = {[INFO_TIMEOUT_TURN] = "timeout_turn",
                                                [INFO_TIMEOUT_MATCH] = "timeout_match",
                                                [INFO_TIME_LEFT] = "time_left",
                                                [INFO_MAX_MEMORY] = "max_memory",
                                                [INFO_MAX_NODE] = "max_node",
                                                [INFO_MAX_DEPTH] = "max_depth",
                                                [INFO_RULE] = "rule",
                                                [INFO_WIN_LENGTH] = "win_length",
                                                [INFO_THREADS] = "thread_num"};

static int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static message start(responder *self, int rows, int columns) {
    if (!ttt_rules_valid((ttt_rules){rows, columns, 1}))
        return say("ERROR each side must be 1 to %d", TTT_MAX_SIDE);
    self->rows = rows;
    self->columns = columns;
    self->stone_count = 0;
    /* What was left of the last game's time says nothing about this one. */
    self->has_info[INFO_TIME_LEFT] &= self->used_ms == 0;
    self->used_ms = 0;
    return say("OK");
}

static void note_info(responder *self, const char *text) {
    const protocol_line line = protocol_parse(text);
    const int key = word_index(line.word.text, KEYS);
    if (says(&line, "variant"))
        self->variant = ttt_variant_find(line.rest);
    if (key < 0)
        return;
    if (line.count != 1) {
        self->info_error = say("ERROR an INFO value, '%.40s', is no number", line.rest);
        return;
    }
    self->has_info[key] = true;
    const bool is_large = key == INFO_MAX_MEMORY || key == INFO_MAX_NODE;
    self->info[key] = is_large ? line.numbers[0] : protocol_number(&line, 0);
    if (key == INFO_TIME_LEFT)
        self->used_ms = 0;
    if (key == INFO_THREADS)
        self->threads = clamp(protocol_number(&line, 0), 1, TTT_MAX_THREADS);
}

static int time_for_move(const responder *self) {
    int64_t time = self->request.time_ms;
    if (self->has_info[INFO_TIMEOUT_TURN])
        time = self->info[INFO_TIMEOUT_TURN] * (100 - SAFETY_PERCENT) / 100 - SAFETY_MS;
    const info_key from = self->has_info[INFO_TIME_LEFT] ? INFO_TIME_LEFT : INFO_TIMEOUT_MATCH;
    /* Where a match has no limit, Yixin-Board counts what is left down from 0. */
    const bool is_endless = self->has_info[INFO_TIMEOUT_MATCH] &&
                            self->info[INFO_TIMEOUT_MATCH] <= 0 && self->info[from] <= 0;
    if (self->has_info[from] && !is_endless)
        time = smaller(time, (self->info[from] - self->used_ms - MATCH_RESERVE_MS) / MOVES_TO_GO);
    return time > 0 ? (int)time : 0;
}

/* Tables are sized once, so a new memory limit takes a new strategy. */
static bool prepare_strategy(responder *self, message *error) {
    const int64_t untabled = (int64_t)(4 + 6 * self->threads) << 20;
    const int64_t limit = self->info[INFO_MAX_MEMORY] > 0 ? self->info[INFO_MAX_MEMORY] : INT64_MAX;
    if (limit < untabled)
        return fail(error, "ERROR max_memory %lld is too little; this engine needs %lld",
                    (long long)limit, (long long)untabled);
    const size_t memory = (size_t)smaller(limit - untabled + 1, DEFAULT_MEMORY);
    if (self->strategy.choose &&
        (self->strategy_memory == 0 ||
         (memory == self->strategy_memory && self->threads == self->strategy_threads)))
        return true;
    ttt_strategy_free(&self->strategy);
    self->strategy_memory = memory;
    self->strategy_threads = self->threads;
    return ttt_strategy_hard_on(&self->strategy, self->threads) == TTT_OK ||
           fail(error, "ERROR out of memory");
}

static bool is_renju(const responder *self) {
    return self->info[INFO_RULE] == ttt_rule_number(TTT_RENJU) ||
           (self->is_yixin && self->info[INFO_RULE] == YIXIN_RENJU);
}

static bool fits_variant(const responder *self, ttt_rules *rules, ttt_rule rule, message *error) {
    ttt_problem problem;
    rules->k = (int)self->info[INFO_WIN_LENGTH];
    if (ttt_variant_shape(self->variant, rules, rule, &problem) != TTT_OK)
        return fail(error, "ERROR %s", problem.text);
    return rules->columns == self->columns ||
           fail(error, "ERROR the layers lie side by side: send RECTSTART %d,%d", rules->columns,
                rules->rows);
}

static bool find_rules(const responder *self, ttt_rules *rules, ttt_rule *rule, message *error) {
    const int number = (int)self->info[INFO_RULE];
    *rules = (ttt_rules){self->rows, self->columns, ttt_gomoku_k(self->rows, self->columns)};
    if (self->has_info[INFO_WIN_LENGTH])
        rules->k = (int)self->info[INFO_WIN_LENGTH];
    *rule = TTT_RENJU;
    if (!is_renju(self) && !ttt_rule_numbered(number, rule))
        return fail(error, "ERROR rule %d is not implemented; 0, 1, 4, 8 and 9 are", number);
    if (self->variant != 0)
        return fits_variant(self, rules, *rule, error);
    if (!ttt_rules_valid(*rules))
        return fail(error, "ERROR win_length %d is not 1 to the longer side", rules->k);
    return ttt_rule_k(*rule) == 0 || ttt_rule_k(*rule) == rules->k ||
           fail(error, "ERROR rule %d needs five in a row", number);
}

static ttt_mark side_by_first_stone(const responder *self) {
    return self->stone_count == 0 || self->stones[0].is_own ? TTT_X : TTT_O;
}

/* In renju the colours differ, and passes upset the counts, so its stones come in playing order. */
static ttt_mark side_to_move(const responder *self) {
    int lead = 0;
    for (int i = 0; i < self->stone_count; i++)
        lead += self->stones[i].is_own ? 1 : -1;
    if (lead != 0 && is_renju(self))
        return side_by_first_stone(self);
    return lead < 0 ? TTT_O : TTT_X;
}

/* A stone that the rules refuse is taken off again, with all after it. */
static bool play_stones(responder *self, int from, ttt_game *game, message *error) {
    for (int i = from; i < self->stone_count; i++) {
        const ttt_cell cell = self->stones[i].cell;
        ttt_problem reason;
        if (ttt_game_play(game, cell) == TTT_ILLEGAL_MOVE) {
            ttt_game_is_legal(game, cell, protocol_text(cell).text, &reason);
            self->stone_count = i;
            return fail(error, "ERROR %s", reason.text);
        }
    }
    return true;
}

/*
 * The latest two stones become moves if they can, since the search looks first near those. In a
 * variant all do, since its rules may depend on their order.
 */
static ttt_game *make_game(responder *self, ttt_mark own, ttt_mark turn, message *error) {
    ttt_rules rules;
    ttt_rule rule;
    if (!find_rules(self, &rules, &rule, error))
        return NULL;
    int set_up = self->stone_count;
    while (set_up > 0 && (self->variant > 0 || set_up > self->stone_count - 2) &&
           self->stones[set_up - 1].is_own == (turn != own)) {
        set_up--;
        turn = ttt_opponent(turn);
    }
    ttt_board *board = NULL;
    ttt_game *game = NULL;
    ttt_status status = ttt_board_new_mnk(&board, rules.rows, rules.columns, rules.k);
    if (status == TTT_OK) {
        ttt_board_set_rule(board, rule);
        ttt_board_set_variant(board, self->variant);
        for (const stone *each = self->stones; each < self->stones + set_up; each++)
            ttt_board_set(board, each->cell.row, each->cell.column,
                          (char)(each->is_own ? own : ttt_opponent(own)));
        status = ttt_game_new_from(&game, board, turn);
    }
    ttt_board_free(board);
    if (game && play_stones(self, set_up, game, error))
        return game;
    if (!game)
        fail(error, "ERROR %s",
             status == TTT_NO_MEMORY ? "out of memory" : "the stones are not in playing order");
    ttt_game_free(game);
    return NULL;
}

static ttt_status think(responder *self, const ttt_game *game, bool in_opening,
                        swap2_answer *answer) {
    const int64_t began = milliseconds();
    ttt_request request = self->request;
    request.time_ms = time_for_move(self);
    request.memory = self->strategy_memory;
    self->request.seed++;
    /* Yixin-Board asks for no limit by -1 nodes, and by a depth of the whole board. */
    const int64_t nodes = self->info[INFO_MAX_NODE] > 0 ? self->info[INFO_MAX_NODE] : INT64_MAX;
    const int depth = self->info[INFO_MAX_DEPTH] > 0 ? (int)self->info[INFO_MAX_DEPTH] : INT_MAX;
    const bool is_leashed = nodes < INT64_MAX || depth < self->rows * self->columns;
    /* After a cancel the tables are warm, so a brief search finds the same move again. */
    const ttt_request brief = {.nodes = 5000, .memory = request.memory, .seed = request.seed};
    ttt_status status = TTT_OK;
    *answer = (swap2_answer){.choice = TAKES_O};
    if (in_opening) {
        const swap2_stage stage = self->stone_count == 0 ? SWAP2_PLACE_THREE : SWAP2_LAST_CHOICE;
        request.time_ms /= 2;
        if (is_leashed)
            request.nodes = (uint64_t)smaller(nodes, FIRST_ROUND_NODES);
        if ((status = swap2_think(stage, game, &request, answer)) == TTT_CANCELLED)
            status = swap2_think(stage, game, &brief, answer);
    }
    if (status == TTT_OK && answer->choice == TAKES_O) {
        ttt_report report;
        status = is_leashed
                     ? choose_on_leash(&self->strategy, game, &request, nodes, depth, &report)
                     : ttt_strategy_choose(&self->strategy, game, &request, &report);
        if (status == TTT_CANCELLED)
            status = ttt_strategy_choose(&self->strategy, game, &brief, &report);
        answer->cells[answer->count++] = report.move;
    }
    self->used_ms += milliseconds() - began + 1;
    return status;
}

static message move(responder *self, bool in_opening) {
    message words = self->info_error;
    self->info_error = (message){0};
    const ttt_mark own = side_to_move(self);
    ttt_game *game =
        !said(&words) && prepare_strategy(self, &words) ? make_game(self, own, own, &words) : NULL;
    if (!game)
        return words;
    swap2_answer answer;
    const ttt_status status = think(self, game, in_opening, &answer);
    ttt_game_free(game);
    if (status != TTT_OK)
        return say("ERROR %s", ttt_status_message(status));
    for (int i = 0; i < answer.count && self->stone_count < TTT_MAX_CELLS; i++) {
        self->stones[self->stone_count++] = (stone){answer.cells[i], i % 2 == 0};
        say_more(&words, "%s%s", i > 0 ? " " : "", protocol_text(answer.cells[i]).text);
    }
    if (answer.choice == TAKES_X)
        for (int i = 0; i < self->stone_count; i++)
            self->stones[i].is_own = !self->stones[i].is_own;
    return answer.choice == TAKES_X ? say("SWAP") : words;
}

/* Whoever is to move, the first stone is X's. */
static message list_forbidden(responder *self) {
    message words = {0};
    ttt_game *game = make_game(self, side_by_first_stone(self),
                               self->stone_count % 2 == 0 ? TTT_X : TTT_O, &words);
    if (!game)
        return words;
    words = say("FORBID ");
    for (int cell = 0; cell < self->rows * self->columns; cell++)
        if (ttt_game_foul(game, (ttt_cell){cell / self->columns, cell % self->columns}) !=
            TTT_NO_FOUL)
            say_more(&words, "%02d%02d", cell % self->columns, cell / self->columns);
    say_more(&words, ".");
    ttt_game_free(game);
    return words;
}

/* Puts a stone on an empty cell, or for TAKEBACK takes one off. */
static bool change_cell(responder *self, const protocol_line *line, int numbers, bool is_own,
                        message *error) {
    const ttt_cell cell = protocol_move(line, is_renju(self));
    int at = self->stone_count - 1;
    while (at >= 0 && !is_cell(self->stones[at].cell, cell))
        at--;
    const bool is_empty = at < 0 || (ttt_is_pass(cell) && !says(line, "TAKEBACK"));
    if (is_empty && self->stone_count == TTT_MAX_CELLS)
        return fail(error, "ERROR no game has over %d moves", TTT_MAX_CELLS);
    if (line->count != numbers || line->is_spaced)
        return fail(error, "ERROR '%.40s' is not x,y", line->rest);
    if (!ttt_is_pass(cell) &&
        (cell.row < 0 || cell.row >= self->rows || cell.column < 0 || cell.column >= self->columns))
        return fail(error, "ERROR %d,%d is off the board", cell.column, cell.row);
    if (is_empty == says(line, "TAKEBACK"))
        return fail(error, "ERROR %s is %s", protocol_text(cell).text,
                    is_empty ? "empty" : "taken");
    if (is_empty)
        self->stones[self->stone_count++] = (stone){cell, is_own};
    else
        memmove(&self->stones[at], &self->stones[at + 1],
                (size_t)(--self->stone_count - at) * sizeof(stone));
    return true;
}

static message begin_block(responder *self, block_kind block) {
    self->block = block;
    self->block_error = self->rows > 0 ? (message){0} : say("ERROR START must come first");
    self->stone_count = 0;
    return (message){0};
}

static message read_block(responder *self, const protocol_line *line) {
    const block_kind block = self->block;
    const int whose = protocol_number(line, 2);
    if (says(line, "DONE")) {
        self->block = NO_BLOCK;
        if (block == BLOCK_OF_OPENING && self->stone_count != 0 && self->stone_count != 3 &&
            self->stone_count != 5)
            return say("ERROR SWAP2BOARD takes 0, 3 or 5 stones");
        if (block == BLOCK_OF_OPENING && self->variant != 0)
            return say("ERROR a variant has no swap2");
        return said(&self->block_error) || block == BLOCK_TO_LOAD
                   ? self->block_error
                   : move(self, block == BLOCK_OF_OPENING);
    }
    if (said(&self->block_error))
        return (message){0};
    if (!said(&line->word) && block == BLOCK_OF_OPENING)
        change_cell(self, line, 2, self->stone_count % 2 == 1, &self->block_error);
    else if (!said(&line->word) && line->count == 3 &&
             (whose == FIELD_OWN || whose == FIELD_OPPONENT))
        change_cell(self, line, 3, whose == FIELD_OWN, &self->block_error);
    else
        fail(&self->block_error, "ERROR BOARD takes lines of x,y,1 or x,y,2 and then DONE");
    return (message){0};
}

static message answer_in_game(responder *self, const protocol_line *line) {
    const bool has_started = self->rows > 0;
    message error = say("ERROR START must come first");
    if (says(line, "RESTART"))
        return has_started ? start(self, self->rows, self->columns) : error;
    if (says(line, "BEGIN"))
        return has_started ? move(self, false) : error;
    if (says(line, "TURN"))
        return has_started && change_cell(self, line, 2, false, &error) ? move(self, false) : error;
    if (says(line, "TAKEBACK"))
        return has_started && change_cell(self, line, 2, false, &error) ? say("OK") : error;
    if (says(line, "YXSHOWFORBID"))
        return has_started ? list_forbidden(self) : error;
    return say("UNKNOWN command; the manual, tictactoe(5), lists them");
}

message responder_answer(responder *self, const protocol_line *line) {
    /* Yixin-Board sends width and height, but row and column: so its board is held flipped. */
    const bool is_yixin_start = says(line, "START") && line->count == 2 && line->is_spaced;
    self->is_yixin |= is_yixin_start || strncasecmp(line->word.text, "YX", 2) == 0;
    if (says(line, "INFO"))
        note_info(self, line->rest);
    if (says(line, "INFO") || says(line, "YXSTOP") || says_nothing(line))
        return (message){0};
    if (self->block != NO_BLOCK)
        return read_block(self, line);
    if (says(line, "ABOUT"))
        return say("name=\"tictactoe\", version=\"" TTT_VERSION "\", " ANY_WIN_LENGTH
                   ", " VARIANTS_KEY "%s\"",
                   variant_names("", ",").text);
    /* A manager names the variant after each START, and says nothing for the plain game. */
    if ((says(line, "START") || says(line, "RECTSTART")) && self->rows > 0)
        self->variant = 0;
    if (says(line, "START"))
        return line->count == 1 || is_yixin_start
                   ? start(self, protocol_number(line, 0), protocol_number(line, line->count - 1))
                   : say("ERROR START takes a size");
    if (says(line, "RECTSTART"))
        return line->count == 2 ? start(self, protocol_number(line, 1), protocol_number(line, 0))
                                : say("ERROR RECTSTART takes width,height");
    if (says(line, "BOARD"))
        return begin_block(self, BLOCK_TO_ANSWER);
    if (says(line, "YXBOARD")) /* Yixin-Board's BOARD, which asks for no move */
        return begin_block(self, BLOCK_TO_LOAD);
    if (says(line, "SWAP2BOARD"))
        return begin_block(self, BLOCK_OF_OPENING);
    return answer_in_game(self, line);
}

void responder_close(responder *self) {
    ttt_strategy_free(&self->strategy);
}
