/* The facts of a move. Each is read off the variant's lines, on the board before and after it. */
#include <ttt/fact.h>

#include "coach/threat.h"
#include "engine/cellset.h"
#include "rules/game.h"

/* Some open lines of one side. */
typedef struct {
    ttt_rules rules;
    ttt_cell through; /* or NO_MOVE, for anywhere */
    int marks;        /* that each must have; or -1, for any number */
    bool is_one_enough;
    cellset cells;
} line_set;

static bool add_line(void *context, open_line line) {
    line_set *found = context;
    if (found->marks >= 0 && line.marks != found->marks)
        return true;
    cellset cells = {0};
    for (int i = 0; i < found->rules.k; i++)
        set_add(&cells, cell_index(found->rules, cell_of_line(line, i)));
    if (found->through.row < 0 || set_has(&cells, cell_index(found->rules, found->through)))
        found->cells = found->is_one_enough ? cells : set_or(found->cells, cells);
    return true;
}

static cellset lines_of(const ttt_game *game, ttt_mark side, ttt_cell through, int marks) {
    line_set found = {.rules = game->rules, .through = through, .marks = marks};
    game->kind.open_lines(game, side, add_line, &found);
    return found.cells;
}

static cellset holding(const ttt_game *game, ttt_mark mark, cellset cells) {
    cellset kept = {0};
    for (int cell = 0; !set_is_empty(cells);)
        if (game->cells[cell = set_pop(&cells)] == (char)mark)
            set_add(&kept, cell);
    return kept;
}

static cellset set_of(const ttt_game *game, const ttt_cell *cells, int count) {
    cellset set = {0};
    for (int i = 0; i < count; i++)
        set_add(&set, cell_index(game->rules, cells[i]));
    return set;
}

static int list_cells(const ttt_game *game, cellset set, ttt_cell *cells) {
    const int count = set_count(set);
    for (int i = 0; cells && i < count; i++)
        cells[i] = cell_at(game->rules, set_pop(&set));
    return count;
}

static cellset lacking(const ttt_game *game, ttt_mark side) {
    return holding(game, TTT_EMPTY, lines_of(game, side, NO_MOVE, game->rules.k - 1));
}

static cellset winning(const ttt_game *game, ttt_mark side) {
    cellset wins = {0};
    for (cellset left = lacking(game, side); !set_is_empty(left);) {
        const int cell = set_pop(&left);
        if (wins_at(game, side, cell_at(game->rules, cell)))
            set_add(&wins, cell);
    }
    return wins;
}

/* The lines that `side` completes in any of `gaps`. */
static cellset lines_lacking(const ttt_game *game, ttt_mark side, cellset gaps) {
    cellset cells = gaps;
    while (!set_is_empty(gaps))
        cells = set_or(
            cells, lines_of(game, side, cell_at(game->rules, set_pop(&gaps)), game->rules.k - 1));
    return cells;
}

/* The ways to win next that the last move has made, and any that a block would open. */
static cellset new_wins(const ttt_game *after, ttt_mark side, cellset old_wins) {
    /* Where the last move decides what may be played, the other side need not allow any. */
    if (after->state != TTT_CONTINUE || after->kind.recalls_last_move)
        return (cellset){0};
    cellset wins = set_minus(winning(after, side), old_wins);
    if (after->kind.landing && set_count(wins) == 1) {
        const int above = set_first(wins) - after->rules.columns;
        if (above >= 0 && after->kind.makes_line(after, side, cell_at(after->rules, above)))
            set_add(&wins, above);
    }
    return wins;
}

static cellset forking(const ttt_game *game, ttt_mark side) {
    ttt_game trial;
    ttt_give_turn(&trial, game, side);
    const cellset old_wins = winning(game, side);
    /* A falling mark also opens the cell above it, so it need not lie in any line. */
    cellset left = lines_of(game, side, NO_MOVE, game->kind.landing ? -1 : game->rules.k - 2);
    cellset forks = {0};
    while (!set_is_empty(left)) {
        const int cell = set_pop(&left);
        if (ttt_game_play(&trial, cell_at(game->rules, cell)) != TTT_OK)
            continue;
        if (set_has_two(new_wins(&trial, side, old_wins)))
            set_add(&forks, cell);
        ttt_game_undo(&trial);
    }
    return forks;
}

/* The marks of `side` in line with `move` that are an open three in one game, and not the other. */
static cellset open_threes(const ttt_game *with, const ttt_game *without, ttt_mark side,
                           ttt_cell move) {
    const int k = with->rules.k;
    cellset threes = {0};
    for (int direction = 0; direction < DIRECTIONS && is_plain(with); direction++) {
        cellset marks = {0};
        for (int steps = -k; steps <= k; steps++) {
            const ttt_cell cell = step_from(move, direction, steps);
            if (ttt_game_at(with, cell) != side)
                continue;
            const shape made = ttt_true_shape(with, side, cell, direction);
            if ((made == SHAPE_THREE || made == SHAPE_WIDE_THREE) &&
                (steps == 0 || ttt_true_shape(without, side, cell, direction) < SHAPE_THREE))
                set_add(&marks, cell_index(with->rules, cell));
        }
        /* X.X.X.X is as dangerous, but nobody calls it a three. */
        threes = set_or(threes, set_if(k > 3 && set_count(marks) == k - 2, marks));
    }
    return threes;
}

static cellset fullest(const ttt_game *game, ttt_mark side, ttt_cell move) {
    line_set found = {game->rules, move, game->rules.k - 1, .is_one_enough = true};
    for (; found.marks > 0 && set_is_empty(found.cells); found.marks--)
        game->kind.open_lines(game, side, add_line, &found);
    return holding(game, side, found.cells);
}

static cellset stopped_forks(const ttt_game *before, const ttt_game *after, ttt_cell move) {
    const cellset forks = forking(before, ttt_game_turn(after));
    const cellset own_cell = set_and(forks, set_of(before, &move, 1));
    return set_is_empty(own_cell) && set_is_empty(forking(after, ttt_game_turn(after))) ? forks
                                                                                        : own_cell;
}

static cellset safe_replies(const ttt_game *after) {
    ttt_cell cells[TTT_MAX_CELLS];
    const cellset legal = set_of(after, cells, ttt_game_legal_moves(after, cells));
    return set_minus(legal, set_if(after->kind.line_loses, lacking(after, ttt_game_turn(after))));
}

static cellset group_of(const ttt_game *game, ttt_cell member) {
    const ttt_rules group = ttt_game_group(game);
    cellset cells = {0};
    for (int i = 0; i < area_of(group); i++)
        set_add(&cells,
                cell_index(
                    game->rules,
                    (ttt_cell){member.row / group.rows * group.rows + i / group.columns,
                               member.column / group.columns * group.columns + i % group.columns}));
    return cells;
}

/* A small board that can be in no line of boards has no open lines, until it is seen alone. */
static cellset line_in_own_board(const ttt_game *game, ttt_mark side, ttt_cell move) {
    const cellset own = group_of(game, move);
    ttt_game alone;
    ttt_game_assign(&alone, game);
    for (int cell = 0; cell < area_of(game->rules); cell++)
        if (!set_has(&own, cell))
            alone.cells[cell] = TTT_EMPTY;
    return lines_of(&alone, side, move, game->rules.k - 1);
}

static bool holds_of_outcome(const ttt_game *before, const ttt_game *after, ttt_fact fact) {
    const ttt_mark side = ttt_game_turn(before);
    const ttt_cell move = after->board.last_move;
    return (fact == TTT_FACT_WINS && after->winner == side) ||
           (fact == TTT_FACT_LOSES && after->winner == ttt_opponent(side)) ||
           (fact == TTT_FACT_BLOCKS_WIN && wins_at(before, ttt_opponent(side), move)) ||
           (fact == TTT_FACT_LEAVES_SAFE && after->kind.line_loses && after->state == TTT_CONTINUE);
}

static cellset cells_of(const ttt_game *before, const ttt_game *after, ttt_fact fact) {
    const ttt_mark side = ttt_game_turn(before);
    const ttt_mark other = ttt_opponent(side);
    const ttt_cell move = after->board.last_move;
    const cellset own_cell = set_of(before, &move, 1);
    const bool has_boards = before->kind.group_winner;
    cellset cells;
    switch (fact) {
    case TTT_FACT_WINS:
    case TTT_FACT_LOSES:
    case TTT_FACT_BLOCKS_WIN:
        return set_if(holds_of_outcome(before, after, fact),
                      lines_lacking(before, fact == TTT_FACT_BLOCKS_WIN ? other : side, own_cell));
    case TTT_FACT_WINS_BOARD:
    case TTT_FACT_SAVES_BOARD:
        return set_if(has_boards,
                      line_in_own_board(before, fact == TTT_FACT_WINS_BOARD ? side : other, move));
    case TTT_FACT_FORKS:
    case TTT_FACT_THREATENS:
        cells = new_wins(after, side, winning(before, side));
        return set_if(set_has_two(cells) == (fact == TTT_FACT_FORKS),
                      lines_lacking(after, side, cells));
    case TTT_FACT_BLOCKS_OPEN_THREE:
        return open_threes(before, after, other, move);
    case TTT_FACT_OPEN_THREE:
        return open_threes(after, before, side, move);
    case TTT_FACT_STOPS_FORK:
        return stopped_forks(before, after, move);
    case TTT_FACT_PREPARES_FORK:
        return set_minus(forking(after, side), forking(before, side));
    case TTT_FACT_WAITS:
        cells =
            set_minus(lacking(after, side), set_or(lacking(before, side), winning(after, side)));
        return set_if(has_boards || before->kind.landing, lines_lacking(after, side, cells));
    case TTT_FACT_LEAVES_SAFE:
        return set_if(holds_of_outcome(before, after, fact), set_or(own_cell, safe_replies(after)));
    case TTT_FACT_JOINS:
    case TTT_FACT_CUTS:
        return fullest(before, fact == TTT_FACT_JOINS ? side : other, move);
    case TTT_FACT_SENDS:
    case TTT_FACT_FREES:
        cells = safe_replies(after);
        return set_if(
            has_boards && !set_is_empty(cells) &&
                set_within(cells, group_of(after, cell_at(after->rules, set_first(cells)))) ==
                    (fact == TTT_FACT_SENDS),
            cells);
    }
    return (cellset){0};
}

int ttt_game_fact(const ttt_game *game, ttt_mark side, ttt_cell move, ttt_fact fact,
                  ttt_cell cells[TTT_MAX_CELLS]) {
    ttt_game before;
    ttt_game after;
    ttt_give_turn(&before, game, side);
    ttt_game_assign(&after, &before);
    if (ttt_is_pass(move) || ttt_game_play(&after, move) != TTT_OK)
        return 0;
    cellset shown = cells_of(&before, &after, fact);
    if (set_is_empty(shown))
        return 0;
    set_remove(&shown, cell_index(game->rules, move));
    cells[0] = move;
    return 1 + list_cells(game, shown, cells + 1);
}

int ttt_game_fork_cells(const ttt_game *game, ttt_mark side, ttt_cell cells[TTT_MAX_CELLS]) {
    return list_cells(game, forking(game, side), cells);
}

int ttt_game_lacking_cells(const ttt_game *game, ttt_mark side, ttt_cell cells[TTT_MAX_CELLS]) {
    return list_cells(game, lacking(game, side), cells);
}
