/* Ultimate's fast position. A set is nine bits, of a small board's cells or of the small boards. */
#ifndef TTT_ENGINE_ULTIMATE_BOARDS_H
#define TTT_ENGINE_ULTIMATE_BOARDS_H

#include <ttt/game.h>

#include "engine/bits.h"

enum { NINE = 9, ALL_NINE = 0777, LINES_OF_NINE = 8, ULTIMATE_CELLS = NINE * NINE };

/** Small enough to copy for each move. A move is NINE * its board + its place there. X is 0. */
typedef struct {
    /* Who owns which cell no longer matters once a board is decided: the winner then has all nine,
     * and where nobody can win, both have every taken cell. */
    uint16_t marks[2][NINE];
    uint16_t won[2];
    uint16_t hopeless[2]; /* the boards that a side can no longer win */
    uint16_t ripe[2];     /* those that it can win with one mark */
    uint16_t open;
    uint16_t allowed; /* where the next move may be, if nobody has won */
    uint16_t turn;
} nine_boards;

/** The sets that are three in a row. */
extern const uint16_t ttt_lines_of_nine[LINES_OF_NINE];

/** For each set, the places that make a line with two of its own. */
extern const uint16_t ttt_line_ends[ALL_NINE + 1];

/** The position with these marks, where `turn` is sent to the boards in the set `sent`. */
nine_boards ttt_boards_of(uint16_t marks[2][NINE], int turn, unsigned sent);

/** The position of a game of ultimate. */
nine_boards ttt_boards_of_game(const ttt_game *game);

/** Plays a legal move. */
void ttt_boards_play(nine_boards *boards, int move);

/** Lists the legal moves of a position that nobody has won, and returns their number. */
int ttt_boards_moves(const nine_boards *boards, uint8_t moves[ULTIMATE_CELLS]);

/** The position after a legal move. */
static inline nine_boards boards_after(nine_boards boards, int move) {
    ttt_boards_play(&boards, move);
    return boards;
}

/** Whether a set has three in a row. */
static inline bool holds_line(unsigned set) {
    return (ttt_line_ends[set] & set) != 0;
}

/** The empty cells of a small board. */
static inline unsigned empty_in(const nine_boards *boards, int board) {
    return ALL_NINE ^ (boards->marks[0][board] | boards->marks[1][board]);
}

/** Whether `side` still has a line of boards to play for. */
static inline bool has_hope(const nine_boards *boards, int side) {
    return holds_line(ALL_NINE ^ boards->hopeless[side]);
}

/** Whether the side to move has a move that wins the game. */
static inline bool wins_at_once(const nine_boards *boards) {
    const int side = boards->turn;
    return (ttt_line_ends[boards->won[side]] & boards->ripe[side] & boards->allowed) != 0;
}

/** A hash of all that matters to the rest of the game. */
static inline uint64_t boards_key(const nine_boards *boards) {
    uint64_t key = 0;
    for (int row = 0; row < NINE; row += 3) {
        uint64_t marks = 2U * boards->allowed + boards->turn;
        for (int side = 0; side < 2; side++) {
            const uint16_t *sets = &boards->marks[side][row];
            marks = marks << 3 * NINE | (unsigned)(sets[0] | sets[1] << NINE | sets[2] << 2 * NINE);
        }
        key = 3 * key + scramble(marks);
    }
    return key;
}

/** The move for a cell of the flat board, and equally the cell for a move. */
static inline int regrouped(int index) {
    return index / 27 * 27 + index / 3 % 3 * NINE + index / NINE % 3 * 3 + index % 3;
}

#endif
