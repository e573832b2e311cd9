#include "engine/ultimate/boards.h"

#include "rules/game.h"

const uint16_t ttt_lines_of_nine[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

/* Of a line whose places are `step` apart, from `first`; several such lines can go at once. */
#define TWO(set, first, a, b) ((set) >> (a) & (set) >> (b) & (first))
#define ALONG(set, first, step)                                                                    \
    (TWO(set, first, step, 2 * (step)) | TWO(set, first, 0, 2 * (step)) << (step) |                \
     TWO(set, first, 0, step) << 2 * (step))
#define ENDS(set) (ALONG(set, 0111, 1) | ALONG(set, 07, 3) | ALONG(set, 01, 4) | ALONG(set, 04, 2))
#define EIGHT(each, n)                                                                             \
    each(n##0), each(n##1), each(n##2), each(n##3), each(n##4), each(n##5), each(n##6), each(n##7)
#define ENDS_8(n)                                                                                  \
    ENDS(n##0), ENDS(n##1), ENDS(n##2), ENDS(n##3), ENDS(n##4), ENDS(n##5), ENDS(n##6), ENDS(n##7)

const uint16_t ttt_line_ends[] = {EIGHT(ENDS_8, 00), EIGHT(ENDS_8, 01), EIGHT(ENDS_8, 02),
                                  EIGHT(ENDS_8, 03), EIGHT(ENDS_8, 04), EIGHT(ENDS_8, 05),
                                  EIGHT(ENDS_8, 06), EIGHT(ENDS_8, 07)};

/* Works out what follows from new marks on a board. */
static inline void settle(nine_boards *boards, int board) {
    unsigned marks[2] = {boards->marks[0][board], boards->marks[1][board]};
    const unsigned taken = marks[0] | marks[1];
    const unsigned bit = 1U << board;
    if (!holds_line(ALL_NINE ^ marks[0]) && !holds_line(ALL_NINE ^ marks[1]))
        marks[0] = marks[1] = taken;
    else if (holds_line(marks[0]) || holds_line(marks[1])) {
        const int winner = holds_line(marks[1]);
        boards->won[winner] |= (uint16_t)bit;
        marks[winner] = ALL_NINE;
        marks[!winner] = 0;
    }
    const unsigned empty = ALL_NINE ^ (marks[0] | marks[1]);
    for (int side = 0; side < 2; side++) {
        const unsigned is_ripe = (ttt_line_ends[marks[side] & ~marks[!side]] & empty) != 0;
        boards->marks[side][board] = (uint16_t)marks[side];
        boards->hopeless[side] |= (uint16_t)(!holds_line(ALL_NINE ^ marks[!side]) << board);
        boards->ripe[side] = (uint16_t)((boards->ripe[side] & ~bit) | is_ripe << board);
    }
    boards->open &= (uint16_t) ~((unsigned)(empty == 0) << board);
}

static void send_to(nine_boards *boards, unsigned sent) {
    boards->allowed = (uint16_t)(boards->open & sent ? boards->open & sent : boards->open);
}

nine_boards ttt_boards_of(uint16_t marks[2][NINE], int turn, unsigned sent) {
    nine_boards boards = {.open = ALL_NINE, .turn = (uint16_t)turn};
    for (int board = 0; board < NINE; board++) {
        boards.marks[0][board] = marks[0][board];
        boards.marks[1][board] = marks[1][board];
        settle(&boards, board);
    }
    send_to(&boards, sent);
    return boards;
}

nine_boards ttt_boards_of_game(const ttt_game *game) {
    uint16_t marks[2][NINE] = {{0}};
    for (int move = 0; move < ULTIMATE_CELLS; move++) {
        const char mark = game->cells[regrouped(move)];
        marks[mark == TTT_O][move / NINE] |= (uint16_t)((mark != TTT_EMPTY) << move % NINE);
    }
    const ttt_cell last = game->board.last_move;
    const unsigned sent = last.row < 0 ? ALL_NINE : 1U << (last.row % 3 * 3 + last.column % 3);
    return ttt_boards_of(marks, ttt_game_turn(game) == TTT_O, sent);
}

void ttt_boards_play(nine_boards *boards, int move) {
    const int board = move / NINE;
    const unsigned place = 1U << move % NINE;
    boards->marks[boards->turn][board] |= (uint16_t)place;
    boards->turn ^= 1;
    settle(boards, board);
    send_to(boards, place);
}

int ttt_boards_moves(const nine_boards *boards, uint8_t moves[ULTIMATE_CELLS]) {
    int count = 0;
    for (unsigned rest = boards->allowed; rest; rest &= rest - 1) {
        const int board = lowest_bit(rest);
        for (unsigned empty = empty_in(boards, board); empty; empty &= empty - 1)
            moves[count++] = (uint8_t)(NINE * board + lowest_bit(empty));
    }
    return count;
}
