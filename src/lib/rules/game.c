/* Turns and history on top of the board. What a move does is up to the game's variant. */
#include "rules/game.h"

#include "rules/allocate.h"

#include <string.h>

int ttt_default_k(int rows, int columns) {
    const int shorter = rows < columns ? rows : columns;
    const int longer = rows < columns ? columns : rows;
    return shorter > 1 ? shorter : longer;
}

int ttt_gomoku_k(int rows, int columns) {
    const int shorter = rows < columns ? rows : columns;
    return shorter < 5 ? shorter : 5;
}

/* Its column is beyond any number that a parser gives, so that no mistyped cell is a pass. */
ttt_cell ttt_pass(void) {
    return (ttt_cell){-1, -1234567890};
}

bool ttt_is_pass(ttt_cell move) {
    return same_cell(move, ttt_pass());
}

ttt_mark ttt_opponent(ttt_mark side) {
    return side == TTT_X ? TTT_O : TTT_X;
}

ttt_status ttt_game_new(ttt_game **out, ttt_rules rules) {
    return ttt_game_new_under(out, rules, TTT_FREESTYLE);
}

ttt_status ttt_game_new_under(ttt_game **out, ttt_rules rules, ttt_rule rule) {
    *out = NULL;
    if (!ttt_rules_valid(rules))
        return TTT_BAD_ARGUMENT;
    char cells[TTT_MAX_CELLS];
    ttt_board board = ttt_board_in(cells, rules, TTT_FREESTYLE);
    const ttt_status status = ttt_board_set_rule(&board, rule);
    return status == TTT_OK ? ttt_game_new_from(out, &board, TTT_X) : status;
}

const char *ttt_game_start(ttt_game *game, const ttt_board *start, ttt_mark turn) {
    *game = (ttt_game){ttt_variant_at(start->variant), start->rules, *start, .first_mover = turn};
    game->board.cells = memcpy(game->cells, start->cells, (size_t)area_of(game->rules));
    game->before_first = game->kind.recalls_last_move ? start->last_move : NO_MOVE;
    game->board.last_move = game->before_first;
    if (game->before_first.row >= 0 && ttt_game_at(game, game->before_first) != ttt_opponent(turn))
        return "the last move is no mark of the side that has just moved";
    return game->kind.start(game);
}

static bool suits_its_variant(const ttt_board *board) {
    ttt_rules shaped = board->rules;
    const bool has_shape =
        ttt_rules_valid(shaped) && !ttt_variant_at(board->variant).shape(&shaped);
    return has_shape && shaped.columns == board->rules.columns &&
           (board->variant == 0 || board->rule == TTT_FREESTYLE);
}

ttt_status ttt_game_new_from(ttt_game **out, const ttt_board *start, ttt_mark turn) {
    *out = NULL;
    ttt_game game;
    if (!suits_its_variant(start) || (turn != TTT_X && turn != TTT_O))
        return TTT_BAD_ARGUMENT;
    if (ttt_game_start(&game, start, turn) != NULL)
        return TTT_BAD_ARGUMENT;
    return ttt_game_copy(out, &game);
}

void ttt_game_assign(ttt_game *to, const ttt_game *from) {
    *to = *from;
    to->board.cells = to->cells;
}

ttt_status ttt_game_copy(ttt_game **out, const ttt_game *game) {
    *out = ttt_allocate(sizeof **out);
    if (*out)
        ttt_game_assign(*out, game);
    return *out ? TTT_OK : TTT_NO_MEMORY;
}

void ttt_game_free(ttt_game *game) {
    ttt_release(game);
}

ttt_rules ttt_game_rules(const ttt_game *game) {
    return game->rules;
}

ttt_rule ttt_game_rule(const ttt_game *game) {
    return game->board.rule;
}

const ttt_board *ttt_game_board(const ttt_game *game) {
    return &game->board;
}

ttt_mark ttt_game_at(const ttt_game *game, ttt_cell cell) {
    return on_board(game->rules, cell) ? (ttt_mark)game->cells[cell_index(game->rules, cell)]
                                       : TTT_EMPTY;
}

ttt_mark ttt_game_mover(const ttt_game *game, int index) {
    return index % 2 == 0 ? game->first_mover : ttt_opponent(game->first_mover);
}

ttt_mark ttt_game_turn(const ttt_game *game) {
    return ttt_game_mover(game, game->ply);
}

ttt_state ttt_game_state(const ttt_game *game) {
    return game->state;
}

ttt_mark ttt_game_winner(const ttt_game *game) {
    return game->winner;
}

static bool stop_at_first(void *context, open_line line) {
    (void)context;
    (void)line;
    return false;
}

bool ttt_game_has_open_line(const ttt_game *game, ttt_mark side) {
    return !game->kind.open_lines(game, side, stop_at_first, NULL);
}

int ttt_game_empty_cells(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    for (int index = 0, count = 0; cells && count < game->empty_cells; index++)
        if (game->cells[index] == TTT_EMPTY)
            cells[count++] = cell_at(game->rules, index);
    return game->empty_cells;
}

int ttt_game_legal_moves(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    ttt_cell unread[TTT_MAX_CELLS];
    return game->state == TTT_CONTINUE ? game->kind.legal_moves(game, cells ? cells : unread) : 0;
}

int ttt_game_winning_cells(const ttt_game *game, ttt_mark side, ttt_cell cells[TTT_MAX_CELLS]) {
    ttt_cell empty[TTT_MAX_CELLS];
    const int empty_count = ttt_game_empty_cells(game, empty);
    cells = cells ? cells : empty;
    int count = 0;
    for (int i = 0; i < empty_count; i++)
        if (wins_at(game, side, empty[i]))
            cells[count++] = empty[i];
    return count;
}

static bool is_in_line(const ttt_game *game, int index) {
    const ttt_mark mark = (ttt_mark)game->cells[index];
    return mark != TTT_EMPTY && game->kind.makes_line(game, mark, cell_at(game->rules, index));
}

bool ttt_game_has_line(const ttt_game *game, ttt_mark side) {
    for (int index = 0; index < area_of(game->rules); index++)
        if (game->cells[index] == (char)side && is_in_line(game, index))
            return true;
    return false;
}

int ttt_game_winning_line(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    int count = 0;
    for (int i = 0; game->state == TTT_WIN && i < area_of(game->rules); i++)
        if (is_in_line(game, i))
            cells[count++] = cell_at(game->rules, i);
    return count;
}

ttt_foul ttt_game_foul(const ttt_game *game, ttt_cell cell) {
    if (!ttt_line_rule(game->board.rule, game->rules.k, ttt_game_turn(game)).has_fouls ||
        ttt_is_pass(cell) || ttt_game_check(game, cell) != TTT_OK)
        return TTT_NO_FOUL;
    return ttt_renju_foul(&game->board, cell);
}

ttt_status ttt_game_check(const ttt_game *game, ttt_cell cell) {
    if (ttt_game_state(game) != TTT_CONTINUE)
        return TTT_GAME_OVER;
    if (ttt_is_pass(cell))
        return game->board.rule == TTT_RENJU ? TTT_OK : TTT_ILLEGAL_MOVE;
    if (!on_board(game->rules, cell))
        return TTT_OUT_OF_BOUNDS;
    if (!game->kind.refuses(game, cell, NULL))
        return TTT_OK;
    return ttt_game_at(game, cell) == TTT_EMPTY ? TTT_ILLEGAL_MOVE : TTT_OCCUPIED;
}

ttt_status ttt_game_play(ttt_game *game, ttt_cell cell) {
    const ttt_status status = ttt_game_check(game, cell);
    if (status != TTT_OK)
        return status;
    game->moves[game->ply] = cell;
    game->length = game->ply + 1;
    return ttt_game_redo(game);
}

ttt_status ttt_game_redo(ttt_game *game) {
    if (game->ply == game->length)
        return TTT_NO_HISTORY;
    const ttt_cell move = game->moves[game->ply];
    if (!ttt_is_pass(move))
        game->kind.play(game, move);
    else if (follows_pass(game))
        game->state = TTT_DRAW;
    game->board.last_move = move;
    if (++game->ply == TTT_MAX_CELLS && game->state == TTT_CONTINUE) /* passes have used them up */
        game->state = TTT_DRAW;
    return TTT_OK;
}

ttt_status ttt_game_undo(ttt_game *game) {
    if (game->ply == 0)
        return TTT_NO_HISTORY;
    if (!ttt_is_pass(game->moves[--game->ply]))
        game->kind.undo(game, game->moves[game->ply]);
    game->state = TTT_CONTINUE;
    game->board.last_move = game->ply > 0 ? game->moves[game->ply - 1] : game->before_first;
    return TTT_OK;
}

void ttt_game_seek(ttt_game *game, int ply) {
    while (game->ply > ply && game->ply > 0)
        ttt_game_undo(game);
    while (game->ply < ply && game->ply < game->length)
        ttt_game_redo(game);
}

int ttt_game_ply(const ttt_game *game) {
    return game->ply;
}

int ttt_game_length(const ttt_game *game) {
    return game->length;
}

ttt_cell ttt_game_move(const ttt_game *game, int index) {
    return index >= 0 && index < game->length ? game->moves[index] : NO_MOVE;
}
