/* The mock: the first empty cell that it may play, found in the board's string form. */
#include <ttt/strategy.h>

#include <string.h>

static ttt_status choose(void *self, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    (void)self;
    (void)request;
    char text[4 * TTT_MAX_CELLS];
    ttt_board_to_string(ttt_game_board(game), text, sizeof text);
    /* A row of cells and the rule under it each take two characters a column, newline included. */
    const int line_length = 2 * ttt_game_rules(game).columns;
    for (const char *blank = strchr(text, ' '); blank; blank = strchr(blank + 1, ' ')) {
        const int offset = (int)(blank - text);
        report->move = (ttt_cell){offset / (2 * line_length), offset % line_length / 2};
        if (ttt_game_is_legal(game, report->move, NULL, NULL))
            break;
    }
    return TTT_OK;
}

ttt_status ttt_strategy_first(ttt_strategy *out) {
    *out = (ttt_strategy){.choose = choose};
    return TTT_OK;
}
