/* Small questions about a game that several parts of the program ask. */
#ifndef TTT_APP_GAME_FACTS_H
#define TTT_APP_GAME_FACTS_H

#include <ttt/variant.h>

enum { GOMOKU_SIDE = 15, GOMOKU_K = 5 };

/** The two sides, as indexes. */
typedef enum { SIDE_X, SIDE_O, SIDES } side_id;

/** The side that plays a mark. */
static inline side_id side_of(ttt_mark mark) {
    return mark == TTT_X ? SIDE_X : SIDE_O;
}

/** The mark that a side plays. */
static inline ttt_mark mark_of(side_id side) {
    return side == SIDE_X ? TTT_X : TTT_O;
}

/** The side across the board. */
static inline side_id other_side(side_id side) {
    return side == SIDE_X ? SIDE_O : SIDE_X;
}

/** `value`, held between `least` and `most`; `least` if there is no such range. */
static inline int clamp(int value, int least, int most) {
    if (value > most)
        value = most;
    return value < least ? least : value;
}

/** Whether two cells are one. */
static inline bool is_cell(ttt_cell a, ttt_cell b) {
    return a.row == b.row && a.column == b.column;
}

/** Whether the size and K are the same. */
static inline bool same_rules(ttt_rules a, ttt_rules b) {
    return a.rows == b.rows && a.columns == b.columns && a.k == b.k;
}

/** The name of the game's variant; "" for the plain game. */
static inline const char *variant_of(const ttt_game *game) {
    return ttt_variant_name(ttt_game_variant(game));
}

/** What a variant makes of a size, which may be 0, with its usual K if it has such a size. */
static inline ttt_rules usual_rules(int variant, ttt_rules size) {
    ttt_rules shaped = {size.rows, size.columns, 0};
    return ttt_variant_shape(variant, &shaped, TTT_FREESTYLE, NULL) == TTT_OK
               ? shaped
               : (ttt_rules){size.rows, size.columns, 0};
}

/** Whether the board has the cell. */
static inline bool has_cell(const ttt_game *game, ttt_cell cell) {
    const ttt_rules rules = ttt_game_rules(game);
    return cell.row >= 0 && cell.row < rules.rows && cell.column >= 0 &&
           cell.column < rules.columns;
}

/** Whether the board is made of small ones, which are won one by one. */
static inline bool has_small_boards(const ttt_game *game) {
    return ttt_game_layers(game) == 1 && !same_rules(ttt_game_group(game), ttt_game_rules(game));
}

/** Whether anything stands on the board. */
static inline bool has_marks(const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    return ttt_game_empty_cells(game, NULL) < rules.rows * rules.columns;
}

/** Whether the game goes on although neither side can complete a line. */
static inline bool is_dead_draw(const ttt_game *game) {
    return ttt_game_state(game) == TTT_CONTINUE && !ttt_game_has_open_line(game, TTT_X) &&
           !ttt_game_has_open_line(game, TTT_O);
}

/** Lists and counts the cells in which the side to move wins at once. `cells` may be NULL. */
static inline int wins_at_once(const ttt_game *game, ttt_cell *cells) {
    return ttt_game_state(game) == TTT_CONTINUE
               ? ttt_game_winning_cells(game, ttt_game_turn(game), cells)
               : 0;
}

/** Whether the side to move may pass. */
static inline bool may_pass(const ttt_game *game) {
    return ttt_game_check(game, ttt_pass()) == TTT_OK;
}

/** Gives each cell that has been played its move's number, from 1. The others are left alone. */
static inline void number_moves(const ttt_game *game, short numbers[TTT_MAX_SIDE][TTT_MAX_SIDE]) {
    for (int i = 0; i < ttt_game_ply(game); i++) {
        const ttt_cell move = ttt_game_move(game, i);
        if (!ttt_is_pass(move))
            numbers[move.row][move.column] = (short)(i + 1);
    }
}

/** The move that led to the position on the board; {-1, -1} at the start. */
static inline ttt_cell last_move(const ttt_game *game) {
    return ttt_game_move(game, ttt_game_ply(game) - 1);
}

#endif
