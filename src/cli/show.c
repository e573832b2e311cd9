/* tictactoe show */
#include "cli/commands.h"

#include "ui/line/output.h"
#include "ui/wording.h"

#include <ttt/notation.h>

#include <stdio.h>
#include <string.h>

static void print_text(const ttt_record *record) {
    const ttt_game *game = record->game;
    const ttt_rules rules = ttt_game_rules(game);
    char position[TTT_POSITION_CAPACITY];
    ttt_position_to_string(game, position, sizeof position);
    print_bare_board(game);
    printf("size: %dx%d\nk: %d\nmoves: %d\nposition: %s\nstatus: %s\n", rules.rows, rules.columns,
           rules.k, ttt_game_ply(game), position,
           ttt_game_state(game) == TTT_DRAW ? "draw" : status_in_words(game).text);
    if (record->games > 1)
        printf("games: %d\n", record->games);
}

exit_status run_show(const arguments *asked, const origin *start, message *why) {
    (void)why;
    const char *format = asked->given[OPTION_FORMAT];
    if (format && strcmp(format, "sgf") == 0) {
        char text[TTT_SGF_CAPACITY];
        ttt_record_to_sgf(start->record.game, &start->record.info, text, sizeof text);
        fputs(text, stdout);
    } else {
        print_text(&start->record);
    }
    return EXIT_DONE;
}
