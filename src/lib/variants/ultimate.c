/*
 * Ultimate: nine small boards, each won as tic-tac-toe is, make one large one. The place of a cell
 * in its board is the place of the board in which the other side must answer.
 */
#include "rules/game.h"

enum { SIDE = 3, PLACES = SIDE * SIDE, LINES = 8, ANY_BOARD = -1 };

/* Cells in a board, and boards in the game, have places from 0 to 8 in reading order. */
static const int LINE[LINES][SIDE] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                      {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

static const char *const PLACE_NAMES[PLACES] = {"top left",    "top middle",    "top right",
                                                "middle left", "centre",        "middle right",
                                                "bottom left", "bottom middle", "bottom right"};

static int board_of(ttt_cell cell) {
    return cell.row / SIDE * SIDE + cell.column / SIDE;
}

static int place_of(ttt_cell cell) {
    return cell.row % SIDE * SIDE + cell.column % SIDE;
}

static ttt_cell cell_in(int board, int place) {
    return (ttt_cell){board / SIDE * SIDE + place / SIDE, board % SIDE * SIDE + place % SIDE};
}

/* A set of places has a bit for each. */
static unsigned places_of(int line) {
    return 1U << LINE[line][0] | 1U << LINE[line][1] | 1U << LINE[line][2];
}

/* The places that are on a line which lies wholly within `places`. */
static unsigned lines_in(unsigned places) {
    unsigned found = 0;
    for (int line = 0; line < LINES; line++)
        found |= (places & places_of(line)) == places_of(line) ? places_of(line) : 0;
    return found;
}

static unsigned marks_in(const ttt_game *game, int board, ttt_mark mark) {
    const char *corner = &game->cells[cell_index(game->rules, cell_in(board, 0))];
    unsigned places = 0;
    for (int place = 0; place < PLACES; place++)
        places |= (unsigned)(corner[place / SIDE * PLACES + place % SIDE] == (char)mark) << place;
    return places;
}

static bool has_won(const ttt_game *game, int board, ttt_mark side) {
    return lines_in(marks_in(game, board, side)) != 0;
}

static bool is_open(const ttt_game *game, int board) {
    return marks_in(game, board, TTT_EMPTY) != 0 && !has_won(game, board, TTT_X) &&
           !has_won(game, board, TTT_O);
}

static int board_to_play(const ttt_game *game) {
    const ttt_cell last = game->board.last_move;
    return last.row >= 0 && is_open(game, place_of(last)) ? place_of(last) : ANY_BOARD;
}

static const char *shape(ttt_rules *rules) {
    const ttt_rules asked = *rules;
    *rules = (ttt_rules){PLACES, PLACES, SIDE};
    if (asked.rows != 0 && (asked.rows != PLACES || asked.columns != PLACES))
        return "is always nine boards of 3x3, which make 9x9";
    return asked.k == 0 || asked.k == SIDE ? NULL : "is always played with 3 in a row";
}

static bool makes_line(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    const unsigned own = 1U << place_of(cell);
    if (!(lines_in(marks_in(game, board_of(cell), side) | own) & own))
        return false;
    unsigned won = 1U << board_of(cell);
    for (int board = 0; board < PLACES; board++)
        won |= (unsigned)has_won(game, board, side) << board;
    return lines_in(won) >> board_of(cell) & 1;
}

static void end_if_all_are_closed(ttt_game *game) {
    int board = 0;
    while (board < PLACES && !is_open(game, board))
        board++;
    if (board == PLACES && game->state == TTT_CONTINUE)
        game->state = TTT_DRAW;
}

static const char *start(ttt_game *game) {
    for (int board = 0; board < PLACES; board++)
        if (has_won(game, board, TTT_X) && has_won(game, board, TTT_O))
            return "both sides have won one of the small boards";
    const char *fault = ttt_in_a_row().start(game);
    end_if_all_are_closed(game);
    return fault;
}

static void play(ttt_game *game, ttt_cell cell) {
    ttt_in_a_row().play(game, cell);
    end_if_all_are_closed(game);
}

static bool refuses(const ttt_game *game, ttt_cell cell, ttt_problem *why) {
    const int board = board_to_play(game);
    if (board != ANY_BOARD && board != board_of(cell))
        return ttt_refuse(why, "is in the wrong board: play in the * board", PLACE_NAMES[board]);
    if (board == ANY_BOARD && !is_open(game, board_of(cell)))
        return ttt_refuse(why, "is in a board that is finished: play in any other", "");
    return ttt_in_a_row().refuses(game, cell, why);
}

static int legal_moves(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    const int only = board_to_play(game);
    unsigned empty[PLACES];
    for (int board = 0; board < PLACES; board++)
        empty[board] = board == only || (only == ANY_BOARD && is_open(game, board))
                           ? marks_in(game, board, TTT_EMPTY)
                           : 0;
    int count = 0;
    for (ttt_cell cell = {0, 0}; cell.row < PLACES; cell.row++)
        for (cell.column = 0; cell.column < PLACES; cell.column++)
            if (empty[board_of(cell)] >> place_of(cell) & 1)
                cells[count++] = cell;
    return count;
}

/* The lines of small boards, in those that could still be part of a line of boards. */
static bool open_lines(const ttt_game *game, ttt_mark side, line_visitor *visit, void *context) {
    unsigned winnable = 0;
    for (int board = 0; board < PLACES; board++)
        winnable |= (unsigned)(!has_won(game, board, ttt_opponent(side)) &&
                               lines_in(~marks_in(game, board, ttt_opponent(side))))
                    << board;
    for (int board = 0; board < PLACES; board++) {
        const bool matters = lines_in(winnable) >> board & 1 && is_open(game, board);
        for (int line = 0; matters && line < LINES; line++) {
            const ttt_cell first = cell_in(board, LINE[line][0]);
            const ttt_cell next = cell_in(board, LINE[line][1]);
            const open_line found = {
                first,
                {next.row - first.row, next.column - first.column},
                __builtin_popcount(marks_in(game, board, side) & places_of(line))};
            if (!(marks_in(game, board, ttt_opponent(side)) & places_of(line)) &&
                !visit(context, found))
                return false;
        }
    }
    return true;
}

static ttt_rules group(const ttt_game *game) {
    return (ttt_rules){SIDE, SIDE, game->rules.k};
}

static ttt_mark group_winner(const ttt_game *game, ttt_cell cell) {
    return has_won(game, board_of(cell), TTT_X)   ? TTT_X
           : has_won(game, board_of(cell), TTT_O) ? TTT_O
                                                  : TTT_EMPTY;
}

variant ttt_ultimate(void) {
    variant kind = ttt_in_a_row();
    kind.name = "ultimate";
    kind.title = "Ultimate";
    kind.rule = "Win three boards in a row. Your cell picks the board where they play next.";
    kind.example = "e5 d4 b2 f4 h2 e4 e2 a2 c4";
    kind.engine = ULTIMATE_ENGINE;
    kind.recalls_last_move = true;
    kind.shape = shape;
    kind.start = start;
    kind.legal_moves = legal_moves;
    kind.refuses = refuses;
    kind.play = play;
    kind.makes_line = makes_line;
    kind.open_lines = open_lines;
    kind.group = group;
    kind.group_winner = group_winner;
    return kind;
}
