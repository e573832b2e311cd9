#include "strategy/heuristic.h"

#include "engine/general/appeal.h"
#include "engine/position/shape.h"
#include "rules/game.h"
#include "strategy/foresight.h"
#include "strategy/sight.h"

#include <stdlib.h>

enum { NEAR = 2 };

/** How closely it looks for one kind of threat, on this move. */
typedef struct {
    double chance; /* of seeing one that nothing hides */
    double luck;   /* from 0 to 1; it sees those whose chance is greater */
} attention;

typedef struct {
    ttt_game *game;                /* a copy, to try moves on */
    ttt_cell cells[TTT_MAX_CELLS]; /* that it is still choosing from */
    int count;
    ttt_mark side; /* whose lines it is looking at */
    attention for_wins, for_threes;
    bool has_missed; /* a danger */
    int percent;
    double appeal[TTT_MAX_CELLS], most_appeal;
} shortlist;

/* Keeps the cells that pass `test`, unless none does. Returns whether any did. */
static bool narrow(shortlist *list, bool (*test)(shortlist *, ttt_cell)) {
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (test(list, list->cells[i]))
            list->cells[kept++] = list->cells[i];
    list->count = kept > 0 ? kept : list->count;
    return kept > 0;
}

/* Each thing that hides a line is one more chance to miss it. */
static bool sees(shortlist *list, attention paid, ttt_mark side, ttt_cell cell) {
    double chance = paid.chance;
    for (int i = chance < 1 ? ttt_disguises(list->game, side, cell) : 0; i > 0; i--)
        chance *= paid.chance;
    const bool is_a_danger = (side == ttt_game_turn(list->game)) == list->game->kind.line_loses;
    list->has_missed |= is_a_danger && paid.luck >= chance;
    return paid.luck < chance;
}

static bool is_near_a_mark(shortlist *list, ttt_cell cell) {
    for (int down = -NEAR; down <= NEAR; down++)
        for (int across = -NEAR; across <= NEAR; across++)
            if (ttt_game_at(list->game, (ttt_cell){cell.row + down, cell.column + across}) !=
                TTT_EMPTY)
                return true;
    return false;
}

static bool is_near_the_middle(shortlist *list, ttt_cell cell) {
    const ttt_rules rules = ttt_game_rules(list->game);
    return abs(cell.row - rules.rows / 2) <= NEAR && abs(cell.column - rules.columns / 2) <= NEAR;
}

static bool completes_line(shortlist *list, ttt_cell cell) {
    return wins_at(list->game, list->side, cell);
}

static bool blocks_line(shortlist *list, ttt_cell cell) {
    return completes_line(list, cell) && sees(list, list->for_wins, list->side, cell);
}

static bool makes_open_four(shortlist *list, ttt_cell cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (ttt_shape_in_game(list->game, list->side, cell, direction) == SHAPE_OPEN_FOUR)
            return sees(list, list->for_threes, list->side, cell);
    return false;
}

static bool gives_no_win(shortlist *list, ttt_cell cell) {
    const ttt_mark mover = ttt_game_turn(list->game);
    if (list->game->kind.line_loses)
        return ttt_gift_of(list->game, cell) < GAINS_GAME ||
               !sees(list, list->for_wins, mover, cell);
    ttt_cell answers[TTT_MAX_CELLS];
    ttt_game_play(list->game, cell);
    const int count = ttt_game_winning_cells(list->game, ttt_opponent(mover), answers);
    ttt_game_undo(list->game);
    for (int i = 0; i < count; i++)
        if (sees(list, list->for_wins, ttt_opponent(mover), answers[i]))
            return false;
    return true;
}

static bool gives_nothing(shortlist *list, ttt_cell cell) {
    return ttt_gift_of(list->game, cell) == GAINS_NOTHING;
}

static bool wins_group(shortlist *list, ttt_cell cell) {
    return ttt_gain_of(list->game, cell) == GAINS_GROUP;
}

static bool forks(shortlist *list, ttt_cell cell) {
    return ttt_new_wins(list->game, list->side, cell) > 1 &&
           sees(list, list->for_threes, list->side, cell);
}

static double appeal_of(shortlist *list, ttt_cell cell) {
    return list->appeal[cell_index(ttt_game_rules(list->game), cell)];
}

static bool is_appealing(shortlist *list, ttt_cell cell) {
    return appeal_of(list, cell) * 100 >= list->most_appeal * list->percent;
}

/* One who misses a threat has eyes only for their own lines, or its appeal would give it away. */
static void narrow_by_appeal(shortlist *list, habits style) {
    ttt_weigh_cells(list->game, list->has_missed ? 0 : style.defence, list->appeal);
    for (int i = 0; i < list->count; i++)
        if (appeal_of(list, list->cells[i]) > list->most_appeal)
            list->most_appeal = appeal_of(list, list->cells[i]);
    list->percent = style.choosy;
    narrow(list, is_appealing);
}

static bool looks_for(shortlist *list, ttt_mark side, bool (*test)(shortlist *, ttt_cell)) {
    list->side = side;
    return narrow(list, test);
}

static attention pay_attention(double chance, uint64_t *seed) {
    enum { GRADES = 10000 };
    return (attention){chance, (double)ttt_random_below(seed, GRADES) / GRADES};
}

static void react_to_rows(shortlist *list) {
    const ttt_mark mover = ttt_game_turn(list->game);
    if (!narrow(list, is_near_a_mark))
        narrow(list, is_near_the_middle);
    const bool is_urgent =
        looks_for(list, mover, completes_line) || looks_for(list, ttt_opponent(mover), blocks_line);
    if (!is_urgent && list->for_threes.chance > 0 && !looks_for(list, mover, makes_open_four))
        looks_for(list, ttt_opponent(mover), makes_open_four);
}

/* In a variant a move can itself give the game away, so this tries each one. */
static void react_to_any_game(shortlist *list) {
    const ttt_mark mover = ttt_game_turn(list->game);
    looks_for(list, mover, completes_line);
    if (list->for_wins.chance > 0)
        narrow(list, gives_no_win);
    if (list->has_missed || list->for_threes.luck >= list->for_threes.chance)
        return;
    if (!narrow(list, wins_group) && !looks_for(list, mover, forks))
        looks_for(list, ttt_opponent(mover), forks);
    narrow(list, gives_nothing);
}

ttt_cell ttt_heuristic_move(const ttt_game *game, habits style, uint64_t seed) {
    ttt_game copy;
    ttt_game_assign(&copy, game);
    shortlist list = {.game = &copy};
    list.count = ttt_game_legal_moves(game, list.cells);
    double overlooks = style.overlooks / 100.0;
    for (int marks = 3; marks < game->rules.k; marks++)
        overlooks *= style.overlooks / 100.0;
    list.for_wins = pay_attention(1 - overlooks, &seed);
    if (game->rules.k > 3 || !is_plain(game))
        list.for_threes = pay_attention(style.notices / 100.0, &seed);
    if (is_plain(game))
        react_to_rows(&list);
    else
        react_to_any_game(&list);
    narrow_by_appeal(&list, style);
    return list.cells[ttt_random_below(&seed, (uint32_t)list.count)];
}
