/** A grid of characters that knows what a line is. Rows and columns count from 0, top left. */
#ifndef TTT_BOARD_H
#define TTT_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <ttt/rule.h>

/** The side of the classic board. */
#define TTT_DEFAULT_SIZE 3

/** The longest side of a board. A game has the lower limit TTT_MAX_SIDE. */
#define TTT_MAX_BOARD_SIDE 4096

/** A board. It has no turns: any character may stand anywhere, and any may win. */
typedef struct ttt_board ttt_board;

/** Whether play can go on. A full board with a line is a win. */
typedef enum { TTT_CONTINUE, TTT_WIN, TTT_DRAW } ttt_state;

/** The marks that a game uses. */
typedef enum { TTT_EMPTY = ' ', TTT_X = 'X', TTT_O = 'O' } ttt_mark;

/** Makes an empty square board that needs `size` in a row; 1 to 4096, else TTT_BAD_ARGUMENT. */
TTT_API ttt_status ttt_board_new(ttt_board **out, int size);

/** Makes the empty 3x3 board. */
TTT_API ttt_status ttt_board_new_default(ttt_board **out);

/** Makes an empty board on which `k` or more in a row wins; `k` is 1 to the longer side. */
TTT_API ttt_status ttt_board_new_mnk(ttt_board **out, int rows, int columns, int k);

/** Frees a board. NULL is allowed. */
TTT_API void ttt_board_free(ttt_board *board);

/** The number of rows. */
TTT_API int ttt_board_size(const ttt_board *board);

/** The number of columns. */
TTT_API int ttt_board_columns(const ttt_board *board);

/** How many in a row win. */
TTT_API int ttt_board_k(const ttt_board *board);

/** Sets which runs win; a new board is freestyle. TTT_BAD_ARGUMENT if the rule needs another K. */
TTT_API ttt_status ttt_board_set_rule(ttt_board *board, ttt_rule rule);

/** The board's rule. */
TTT_API ttt_rule ttt_board_rule(const ttt_board *board);

/** Reads a cell into `out`: ' ' if it is empty. */
TTT_API ttt_status ttt_board_get(const ttt_board *board, int row, int column, char *out);

/** Writes a cell, whatever it held; ' ' clears it. NUL and newline are TTT_BAD_ARGUMENT. */
TTT_API ttt_status ttt_board_set(ttt_board *board, int row, int column, char mark);

/** Whether the cell is on the board and empty. */
TTT_API bool ttt_board_valid_move(const ttt_board *board, int row, int column);

/** Whether `mark` in this cell would be part of a winning line, whatever the cell holds now. */
TTT_API bool ttt_board_makes_line(const ttt_board *board, int row, int column, char mark);

/** The character that has a line: ' ' if none, any one of them if several. */
TTT_API char ttt_board_winner(const ttt_board *board);

/** TTT_WIN if there is a line, else TTT_DRAW if the board is full, else TTT_CONTINUE. */
TTT_API ttt_state ttt_board_state(const ttt_board *board);

/**
 * Writes the board as "X| | \n-+-+-\n...", with no newline at the end. As with snprintf, the text
 * is cut to `capacity` and ends in NUL, and the result is its full length.
 */
TTT_API size_t ttt_board_to_string(const ttt_board *board, char *buffer, size_t capacity);

#endif
