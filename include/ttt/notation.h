/** Cells, positions and openings as text. */
#ifndef TTT_NOTATION_H
#define TTT_NOTATION_H

#include <ttt/game.h>

/** Room for any position's text, with its NUL. */
#define TTT_POSITION_CAPACITY (TTT_MAX_CELLS + TTT_MAX_SIDE)

/** A cell's name, as a value, so that it needs no buffer. */
typedef struct {
    char text[4]; /**< Column letter and row number, such as "b2". */
} ttt_name;

/** Names a cell: "a1" is the top left. A cell that no game has is "?". */
TTT_API ttt_name ttt_cell_name(ttt_cell cell);

/**
 * Reads a move as people type it: "c2", "C2", or the 1-based row and column as "2 3" or "2,3".
 * Anything else is TTT_BAD_FORMAT. The cell may be off the board: ttt_game_play will say so.
 */
TTT_API ttt_status ttt_cell_parse(const char *text, ttt_cell *out);

/** As ttt_cell_parse, and takes "pass"; and a column alone, "c" or "3", where that is a move. */
TTT_API ttt_status ttt_move_parse(const ttt_game *game, const char *text, ttt_cell *out);

/**
 * Starts a game from a position such as "X.O/.X./..O"; `k` 0 means ttt_default_k. Bad text, or a
 * position that no game reaches, is TTT_BAD_FORMAT, and a `k` too large TTT_BAD_ARGUMENT.
 */
TTT_API ttt_status ttt_position_parse(const char *text, int k, ttt_game **out,
                                      ttt_problem *problem);

/** As ttt_position_parse, under any rule. */
TTT_API ttt_status ttt_position_parse_under(const char *text, int k, ttt_rule rule, ttt_game **out,
                                            ttt_problem *problem);

/**
 * As ttt_position_parse_under, in the variant `index`. Where the last move matters, the text may
 * end in it, as in "@e5". Unless `turn` is TTT_EMPTY that side moves, and the position is a
 * diagram, which play need not be able to reach.
 */
TTT_API ttt_status ttt_position_parse_variant(const char *text, int index, int k, ttt_rule rule,
                                              ttt_mark turn, ttt_game **out, ttt_problem *problem);

/** TTT_OK if a game can have this size, K and rule; else TTT_BAD_ARGUMENT, with the reason. */
TTT_API ttt_status ttt_check_rules(ttt_rules rules, ttt_rule rule, ttt_problem *problem);

/**
 * Reads cell names as people paste them: "h8 i9", "H8I9" or "1. h8, 2. i9". `count` gets their
 * number. Anything else, or more than TTT_MAX_CELLS, is TTT_BAD_FORMAT.
 */
TTT_API ttt_status ttt_moves_parse(const char *text, ttt_cell cells[TTT_MAX_CELLS], int *count,
                                   ttt_problem *problem);

/**
 * As ttt_moves_parse, for the moves to come in `game`, whose row 1 may be its bottom one. Where
 * marks fall a column is a move, and on up to nine columns "4453" is four; "pass" is one in any
 * game. It plays nothing.
 */
TTT_API ttt_status ttt_moves_parse_in(const ttt_game *game, bool from_bottom, const char *text,
                                      ttt_cell cells[TTT_MAX_CELLS], int *count,
                                      ttt_problem *problem);

/** Writes the board as ttt_position_parse reads it. The result and `capacity` are as snprintf's. */
TTT_API size_t ttt_position_to_string(const ttt_game *game, char *buffer, size_t capacity);

/**
 * Plays one line of an opening list: offsets from the centre ("-7,4, 0,1") or cell names run
 * together ("d3e5f6"). On TTT_BAD_FORMAT the moves before the bad one stay played.
 */
TTT_API ttt_status ttt_opening_play(ttt_game *game, const char *line, ttt_problem *problem);

/**
 * Copies `length` bytes as text that is safe to show: control characters and bytes that are not
 * UTF-8 become '?'. Ends the copy with NUL, and returns whether nothing was changed or cut.
 */
TTT_API bool ttt_printable(char *buffer, size_t capacity, const char *text, size_t length);

#endif
