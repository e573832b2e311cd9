/** A game on a board: X and O take turns, and moves can be undone and redone. */
#ifndef TTT_GAME_H
#define TTT_GAME_H

#include <ttt/board.h>

/** The longest side of a game: a letter for each column. */
#define TTT_MAX_SIDE 26

/** The most cells, and so the most moves, in a game. */
#define TTT_MAX_CELLS 676

/** A game: a start position and the moves made from it. */
typedef struct ttt_game ttt_game;

/** A place on the board, counted from 0 at the top left. */
typedef struct {
    int row;    /**< From the top. */
    int column; /**< From the left. */
} ttt_cell;

/**
 * Under renju, the move that marks no cell; two in a row draw. It is not among the legal moves,
 * and the library gives one only where it is asked to, or in answer to another.
 */
TTT_API ttt_cell ttt_pass(void);

/** Whether a move is that one. */
TTT_API bool ttt_is_pass(ttt_cell move);

/** The shape of a game. */
typedef struct {
    int rows;    /**< 1 to TTT_MAX_SIDE. */
    int columns; /**< 1 to TTT_MAX_SIDE. */
    int k;       /**< This many in a row wins: 1 to the longer side. */
} ttt_rules;

/** Whether every field of `rules` is in its range. */
TTT_API bool ttt_rules_valid(ttt_rules rules);

/** The K that a size has when none is given: the shorter side, or the longer if that is 1. */
TTT_API int ttt_default_k(int rows, int columns);

/** The K that gomoku programs assume: 5, or the shorter side if that is less. */
TTT_API int ttt_gomoku_k(int rows, int columns);

/** O for X, and X for O. */
TTT_API ttt_mark ttt_opponent(ttt_mark side);

/** Starts a game on an empty board, with X to move. */
TTT_API ttt_status ttt_game_new(ttt_game **out, ttt_rules rules);

/** As ttt_game_new, under any rule. */
TTT_API ttt_status ttt_game_new_under(ttt_game **out, ttt_rules rules, ttt_rule rule);

/** Starts a game from a copy of `start`, with its rule and variant, and any number of X and O. */
TTT_API ttt_status ttt_game_new_from(ttt_game **out, const ttt_board *start, ttt_mark turn);

/** Copies a game, with the moves that can be undone and redone. */
TTT_API ttt_status ttt_game_copy(ttt_game **out, const ttt_game *game);

/** Frees a game. NULL is allowed. */
TTT_API void ttt_game_free(ttt_game *game);

/** The game's size and K. */
TTT_API ttt_rules ttt_game_rules(const ttt_game *game);

/** The game's rule. */
TTT_API ttt_rule ttt_game_rule(const ttt_game *game);

/** The board as it stands. The game owns it. */
TTT_API const ttt_board *ttt_game_board(const ttt_game *game);

/** The mark in `cell`: TTT_EMPTY if there is none, or the cell is off the board. */
TTT_API ttt_mark ttt_game_at(const ttt_game *game, ttt_cell cell);

/** The side to move, or the one that would be if the game were not over. */
TTT_API ttt_mark ttt_game_turn(const ttt_game *game);

/** Whether the game goes on, is won or is drawn. */
TTT_API ttt_state ttt_game_state(const ttt_game *game);

/** The side that has won, or TTT_EMPTY. */
TTT_API ttt_mark ttt_game_winner(const ttt_game *game);

/**
 * Lists the cells of the lines that decided the game, in reading order, and returns their number:
 * 0 unless it is won, and after a foul.
 */
TTT_API int ttt_game_winning_line(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]);

/** Whether `side` still has K cells in a row that hold none of the other side's marks. */
TTT_API bool ttt_game_has_open_line(const ttt_game *game, ttt_mark side);

/** Lists the empty cells in reading order and returns their number. `cells` may be NULL. */
TTT_API int ttt_game_empty_cells(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]);

/**
 * Lists the moves that the side to move may make, in reading order, and returns their number: 0
 * once the game is over. A foul is among them only if every move is one. `cells` may be NULL.
 */
TTT_API int ttt_game_legal_moves(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]);

/**
 * Whether `cell` is one of the legal moves. If not, `why` gets a sentence for the player, which
 * calls the cell by `name`. Both may be NULL.
 */
TTT_API bool ttt_game_is_legal(const ttt_game *game, ttt_cell cell, const char *name,
                               ttt_problem *why);

/** Lists and counts the cells where `side` would win at once, on its turn. `cells` may be NULL. */
TTT_API int ttt_game_winning_cells(const ttt_game *game, ttt_mark side,
                                   ttt_cell cells[TTT_MAX_CELLS]);

/** Why the side to move may not play in `cell`. ttt_game_play takes such a move, and it loses. */
TTT_API ttt_foul ttt_game_foul(const ttt_game *game, ttt_cell cell);

/** What ttt_game_play would answer, without playing. */
TTT_API ttt_status ttt_game_check(const ttt_game *game, ttt_cell cell);

/**
 * Plays the side to move at `cell`, and forgets the moves that could be redone. On any status but
 * TTT_OK (TTT_GAME_OVER, TTT_OUT_OF_BOUNDS, TTT_OCCUPIED, TTT_ILLEGAL_MOVE) the game is unchanged.
 */
TTT_API ttt_status ttt_game_play(ttt_game *game, ttt_cell cell);

/** Takes back one move, and keeps it for ttt_game_redo. TTT_NO_HISTORY at the start. */
TTT_API ttt_status ttt_game_undo(ttt_game *game);

/** Plays again the move last undone. TTT_NO_HISTORY if there is none. */
TTT_API ttt_status ttt_game_redo(ttt_game *game);

/** Undoes or redoes until `ply` moves are on the board, or as near to that as there are moves. */
TTT_API void ttt_game_seek(ttt_game *game, int ply);

/** How many moves are on the board. Marks of the start position are not moves. */
TTT_API int ttt_game_ply(const ttt_game *game);

/** How many moves the game knows: those on the board and those that can be redone. */
TTT_API int ttt_game_length(const ttt_game *game);

/** Move number `index`, from 0 to below ttt_game_length; any other index gives {-1, -1}. */
TTT_API ttt_cell ttt_game_move(const ttt_game *game, int index);

/** The side that makes move number `index`, from 0. */
TTT_API ttt_mark ttt_game_mover(const ttt_game *game, int index);

#endif
