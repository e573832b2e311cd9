/* The list of variants, and the public questions that a variant's table answers. */
#include "rules/game.h"

#include "rules/writer.h"

#include <string.h>
#include <strings.h>

static variant_maker *const MAKERS[] = {VARIANTS};

variant ttt_variant_at(int index) {
    return (size_t)index < sizeof MAKERS / sizeof MAKERS[0] ? MAKERS[index]() : (variant){0};
}

bool ttt_refuse(ttt_problem *why, const char *words, const char *detail) {
    writer out = why ? writer_on(why->text, sizeof why->text) : (writer){0};
    for (; why && *words; words++)
        write_text(&out, *words == '*' ? detail : (char[]){*words, '\0'});
    return true;
}

const char *ttt_variant_name(int index) {
    return ttt_variant_at(index).name;
}

int ttt_variant_find(const char *name) {
    for (int index = 0; ttt_variant_name(index); index++) {
        const variant kind = ttt_variant_at(index);
        if (strcasecmp(kind.name, name) == 0 ||
            (kind.nickname && strcasecmp(kind.nickname, name) == 0))
            return index;
    }
    return -1;
}

const char *ttt_variant_about(int index, ttt_about what) {
    const variant kind = ttt_variant_at(index);
    return what == TTT_ABOUT_TITLE ? kind.title : what == TTT_ABOUT_RULE ? kind.rule : kind.example;
}

ttt_status ttt_board_set_variant(ttt_board *board, int index) {
    if (!ttt_variant_name(index))
        return TTT_BAD_ARGUMENT;
    board->variant = index;
    return TTT_OK;
}

int ttt_game_variant(const ttt_game *game) {
    return game->board.variant;
}

bool ttt_game_line_loses(const ttt_game *game) {
    return game->kind.line_loses;
}

ttt_rules ttt_game_group(const ttt_game *game) {
    return game->kind.group(game);
}

int ttt_game_layers(const ttt_game *game) {
    return game->kind.is_solid ? game->rules.columns / ttt_game_group(game).columns : 1;
}

ttt_mark ttt_game_group_winner(const ttt_game *game, ttt_cell cell) {
    return game->kind.group_winner && on_board(game->rules, cell)
               ? game->kind.group_winner(game, cell)
               : TTT_EMPTY;
}

bool ttt_game_marks_fall(const ttt_game *game) {
    return game->kind.landing;
}

ttt_cell ttt_game_landing(const ttt_game *game, int column) {
    const ttt_cell top = {0, column};
    return game->kind.landing && on_board(game->rules, top) ? game->kind.landing(game, column)
                                                            : top;
}

bool ttt_game_each_line(const ttt_game *game, line_visitor *visit, void *context) {
    ttt_game empty; /* where every line is open */
    ttt_game_assign(&empty, game);
    memset(empty.cells, TTT_EMPTY, sizeof empty.cells);
    return game->kind.open_lines(&empty, TTT_X, visit, context);
}

typedef struct {
    ttt_cell through, *cells;
    int k, to_skip;
} line_search;

static bool is_not_sought(void *context, open_line line) {
    line_search *sought = context;
    bool passes = false;
    for (int i = 0; i < sought->k; i++) {
        sought->cells[i] = cell_of_line(line, i);
        passes |= same_cell(sought->cells[i], sought->through);
    }
    return !passes || sought->to_skip-- != 0;
}

bool ttt_game_line_through(const ttt_game *game, ttt_cell cell, int index,
                           ttt_cell cells[TTT_MAX_SIDE]) {
    line_search sought = {cell, cells, game->rules.k, index};
    return !ttt_game_each_line(game, is_not_sought, &sought);
}
