/* What a kind of game is. Each has a file in variants/, and a row in VARIANTS below. */
#ifndef TTT_RULES_VARIANT_H
#define TTT_RULES_VARIANT_H

#include <ttt/variant.h>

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

/** The engines lie above the variants, so these only name them. The general one plays any. */
typedef enum {
    GENERAL_ENGINE,
    ROWS_ENGINE,
    GRAVITY_ENGINE,
    ULTIMATE_ENGINE,
    CUBE_ENGINE
} engine_id;

/** A variant's facts and operations. Every cell that they are given is on the board. */
typedef struct {
    const char *name;                   /* in a record or a flag; "" for the plain game */
    const char *nickname;               /* or NULL */
    const char *title, *rule, *example; /* see ttt_about */
    engine_id engine;
    bool line_loses;
    bool recalls_last_move; /* the legal moves depend on it, so a position includes it */
    bool is_solid;          /* its groups are layers */

    /** Fills in a size or K of 0. Says why they will not do, after the game's name; else NULL. */
    const char *(*shape)(ttt_rules *rules);
    /** Sets the state and winner of a start position. Says why it cannot be one; else NULL. */
    const char *(*start)(ttt_game *game);
    /** As ttt_game_legal_moves, in a game that is not over. */
    int (*legal_moves)(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]);
    /** Whether a cell cannot be played, which it says through ttt_refuse. A foul can be. */
    bool (*refuses)(const ttt_game *game, ttt_cell cell, ttt_problem *why);
    /** Makes a move that is not refused, and sets the state and winner. The turn passes after. */
    void (*play)(ttt_game *game, ttt_cell cell);
    /** Takes back the last move, which was `cell`. */
    void (*undo)(ttt_game *game, ttt_cell cell);

    /** Whether a mark of `side` in `cell`, whatever that holds, is in a line that ends the game. */
    bool (*makes_line)(const ttt_game *game, ttt_mark side, ttt_cell cell);
    /**
     * Visits each line that holds none of the other side's marks, overlapping lines one after the
     * other. Returns false if the visitor stopped it.
     */
    bool (*open_lines)(const ttt_game *game, ttt_mark side, line_visitor *visit, void *context);
    /** Moves `cell` to its image under a symmetry, the identity being 0. False past the last. */
    bool (*mirror)(ttt_rules rules, int symmetry, ttt_cell *cell);

    /** As the public functions of these names. The last two are NULL in most games. */
    ttt_rules (*group)(const ttt_game *game);
    ttt_mark (*group_winner)(const ttt_game *game, ttt_cell cell);
    ttt_cell (*landing)(const ttt_game *game, int column);
} variant;

/** Fills in a table. It is a function so that a game can take another's, and change a part. */
typedef variant variant_maker(void);

/** Every kind of game, with commas between. A board has the first until it is given another. */
#define VARIANTS ttt_in_a_row, ttt_gravity, ttt_ultimate, ttt_cube, ttt_misere

variant_maker VARIANTS;

/** The table of variant `index`; zeroed if there is none. */
variant ttt_variant_at(int index);

/** Gives `why`, unless NULL, words to follow a cell's name, with `detail` for a *. Returns true. */
bool ttt_refuse(ttt_problem *why, const char *words, const char *detail);

#endif
