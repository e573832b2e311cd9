#include "proof/replies.h"

#include <string.h>

static bool add_line(void *context, open_line line) {
    proof_board *board = context;
    const ttt_rules rules = board->game->rules;
    board->lines[board->line_count++] = (tally){line, 0, 0};
    for (int i = 0; i < rules.k; i++) {
        int16_t *last = board->through[cell_index(rules, cell_of_line(line, i))];
        while (*last != 0)
            last++;
        *last = (int16_t)board->line_count;
    }
    return true;
}

void ttt_proof_board_init(proof_board *board, ttt_game *game, ttt_mark winner) {
    board->game = game;
    board->winner = winner;
    board->has_zones = is_plain(game) || game->kind.is_solid;
    memset(board->counted, TTT_EMPTY, sizeof board->counted);
    if (board->has_zones)
        ttt_game_each_line(game, add_line, board);
}

relevance ttt_relevance_of_all(int number) {
    relevance zone;
    memset(zone.of, number, sizeof zone.of);
    return zone;
}

static uint8_t lower(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

void ttt_relevance_join(relevance *restrict zone, const relevance *restrict part, bool after_pass) {
    const uint8_t less = after_pass;
    for (int i = 0; i < ZONE_CELLS; i++)
        zone->of[i] = lower(zone->of[i], (uint8_t)(part->of[i] - (part->of[i] > 1 ? less : 0)));
}

static line_rule rule_of_winner(const proof_board *board) {
    return ttt_line_rule(ttt_game_rule(board->game), board->game->rules.k, board->winner);
}

/* Brings the tallies up to date with the game. */
static void recount(proof_board *board) {
    const char own = (char)board->winner;
    const char theirs = (char)ttt_opponent(board->winner);
    for (int cell = 0, cells = area_of(board->game->rules); cell < cells; cell++) {
        const char was = board->counted[cell];
        const char now = board->counted[cell] = board->game->cells[cell];
        for (const int16_t *index = board->through[cell]; now != was && *index != 0; index++) {
            tally *line = &board->lines[*index - 1];
            line->own += (now == own) - (was == own);
            line->theirs += (now == theirs) - (was == theirs);
        }
    }
}

/* Lowers the number of a line's empty cells, and of those `beyond` either end. */
static void need_line(const ttt_game *game, const tally *line, int beyond, int number,
                      relevance *zone) {
    for (int i = -beyond; i < game->rules.k + beyond; i++) {
        const ttt_cell cell = cell_of_line(line->cells, i);
        const int index = cell_index(game->rules, cell);
        if (board_holds(&game->board, cell, TTT_EMPTY))
            zone->of[index] = lower(zone->of[index], (uint8_t)number);
    }
}

/* What a win in `cell` needs. The tallies are up to date. */
static void need_win(const proof_board *board, int cell, relevance *zone) {
    const int k = board->game->rules.k;
    /* Its cell, and where a line can be capped, the ends of the line too. */
    for (const int16_t *index = board->through[cell]; *index != 0; index++)
        if (board->lines[*index - 1].own == k - 1)
            need_line(board->game, &board->lines[*index - 1], rule_of_winner(board).can_be_capped,
                      1, zone);
    /* With as many more marks as a line of the loser's lacks, that line would have come first. */
    for (const tally *line = board->lines; line < board->lines + board->line_count; line++)
        if (line->own == 0 && line->theirs > 0)
            need_line(board->game, line, 0, k - line->theirs, zone);
}

bool ttt_wins_at_once(proof_board *board, relevance *zone) {
    const ttt_game *game = board->game;
    if (!board->has_zones)
        return ttt_game_winning_cells(game, board->winner, NULL) > 0;
    recount(board);
    int first = TTT_MAX_CELLS;
    for (const tally *line = board->lines; line < board->lines + board->line_count; line++)
        for (int i = 0; line->own == game->rules.k - 1 && line->theirs == 0 && i < game->rules.k;
             i++) {
            const ttt_cell cell = cell_of_line(line->cells, i);
            if (cell_index(game->rules, cell) < first &&
                board_holds(&game->board, cell, TTT_EMPTY) && wins_at(game, board->winner, cell))
                first = cell_index(game->rules, cell);
        }
    if (first < TTT_MAX_CELLS)
        need_win(board, first, zone);
    return first < TTT_MAX_CELLS;
}

bool ttt_play_answer(proof_board *board, int cell, relevance *zone) {
    ttt_game *game = board->game;
    const ttt_cell move = cell_at(game->rules, cell);
    if (ttt_game_check(game, move) != TTT_OK)
        return false;
    zone->of[cell] = 1;
    if (board->has_zones && wins_at(game, board->winner, move)) {
        recount(board);
        need_win(board, cell, zone);
    } else if (rule_of_winner(board).has_fouls &&
               ttt_renju_seeming_threes(&game->board, move) > 1) {
        *zone = ttt_relevance_of_all(1); /* any mark may make a false three real */
    }
    return ttt_game_play(game, move) == TTT_OK;
}

int ttt_next_reply(proof_board *board, const relevance *passed, int from, relevance *zone) {
    ttt_game *game = board->game;
    for (int cell = from; cell < area_of(game->rules); cell++) {
        if (passed->of[cell] > 1 || ttt_game_play(game, cell_at(game->rules, cell)) != TTT_OK)
            continue;
        const bool is_over = game->state != TTT_CONTINUE;
        const bool loses = is_over ? game->winner == board->winner : ttt_wins_at_once(board, zone);
        ttt_game_undo(game);
        if (!loses)
            return cell;
        if (is_over) /* by a foul, which any mark may lift */
            *zone = ttt_relevance_of_all(1);
    }
    return -1;
}
