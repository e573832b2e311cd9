/* What a kind of game is. Each has a file in variants/, and a row in VARIANTS below. */
#ifndef TTT_RULES_VARIANT_H
#define TTT_RULES_VARIANT_H

#include <ttt/game.h>

/** K evenly spaced cells on which one side could still make a line. */
typedef struct {
    ttt_cell first, step;
    int marks; /* how many of them that side holds */
} open_line;

/** A line's cell number `index`, from 0. */
static inline ttt_cell cell_of_line(open_line cells, int index) {
    return (ttt_cell){cells.first.row + cells.step.row * index,
                      cells.first.column + cells.step.column * index};
}

/** Receives a line; false stops the walk. */
typedef bool line_visitor(void *context, open_line line);

/** The engine lies above the variants, so they only name it. */
typedef enum {
    NO_ENGINE,
    ROWS_ENGINE /* any empty cell is a move, and K in a row on a flat board wins */
} engine_id;

/** A variant's operations. Every cell that they are given is on the board, unless they say so. */
typedef struct {
    const char *name; /* in a record; "" for the plain game, which goes by its rule's */
    engine_id engine;

    /** Sets the state and winner of a start position. False if this game cannot start so. */
    bool (*start)(ttt_game *game);
    /** As ttt_game_legal_moves, in a game that is not over. */
    int (*legal_moves)(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]);
    /** Why a cell cannot be played, in words that follow its name; else NULL. A foul can be. */
    const char *(*refusal)(const ttt_game *game, ttt_cell cell);
    /** Makes a move that is not refused, and sets the state and winner. The turn passes after. */
    void (*play)(ttt_game *game, ttt_cell cell);
    /** Takes back the last move, which was `cell`. */
    void (*undo)(ttt_game *game, ttt_cell cell);

    /** Whether a mark of `side` in `cell`, whatever that holds, is part of a whole line. */
    bool (*makes_line)(const ttt_game *game, ttt_mark side, ttt_cell cell);
    /** Whether `cell` is part of the line that decided a game that is won. */
    bool (*in_winning_line)(const ttt_game *game, ttt_cell cell);
    /**
     * Visits each line that holds none of the other side's marks, overlapping lines one after the
     * other. Returns false if the visitor stopped it.
     */
    bool (*open_lines)(const ttt_game *game, ttt_mark side, line_visitor *visit, void *context);
    /** Moves `cell` to its image under a symmetry, the identity being 0. False past the last. */
    bool (*mirror)(ttt_rules rules, int symmetry, ttt_cell *cell);

    /** Makes a move of a typed cell, which may lack its row or be off the board; or says no. */
    bool (*read_move)(const ttt_game *game, bool has_row, ttt_cell *cell);
    /** As ttt_game_group. */
    ttt_rules (*group)(const ttt_game *game);
} variant;

/** Fills in a table. It is a function so that a game can take another's, and change a part. */
typedef variant variant_maker(void);

/** Every kind of game, with commas between. A board has the first until it is given another. */
#define VARIANTS ttt_in_a_row

variant_maker VARIANTS;

#endif
