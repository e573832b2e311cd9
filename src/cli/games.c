/* tictactoe games */
#include "cli/commands.h"

#include "ui/line/output.h"
#include "ui/wording.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

bool run_games(const arguments *asked, start_point *start, message *why) {
    (void)asked, (void)start, (void)why;
    const game_list list = list_kept_games();
    for (int i = 0; i < list.count && flush_output(); i++) {
        const path_name slot = game_slot(list.games[i].folder, list.games[i].name);
        printf("%s  %s\n", kept_game_in_words(&list.games[i], false).text,
               say("%s", slot_file(&slot).text).text);
    }
    if (list.count == 0 && isatty(STDOUT_FILENO))
        puts("No game is kept yet. Every game that you play on a terminal will be.");
    free(list.games);
    return true;
}
