/* Wins that the player let slip in the kept games, to be set as puzzles, each of them once. */
#include "app/storage/game_folder.h"

#include "app/referee/setup.h"

#include <ttt/notation.h>
#include <ttt/puzzle.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_WIN = 5,
    LATEST_GAMES = 20,
    MS_IN_ALL = 600,
    MS_A_MOVE = 150,
    REMEMBERED_BYTES = 64 << 10
};

/* Notes a position in the file of those that have been set. False if it was there already. */
static bool is_new(const ttt_game *game) {
    const path_name path = game_slot(UNFINISHED, "puzzles");
    char position[TTT_POSITION_CAPACITY];
    char line[2 * TTT_POSITION_CAPACITY];
    ttt_position_to_string(game, position, sizeof position);
    snprintf(line, sizeof line, "\n%s%s\n", variant_of(game), position);
    char *old = file_read(path.text, REMEMBERED_BYTES, &(size_t){0});
    const bool was_set = old && strstr(old, line);
    char text[sizeof line + REMEMBERED_BYTES];
    snprintf(text, sizeof text, "%s%s", line, old ? old : "");
    free(old);
    return !was_set && file_replace(path.text, text, strlen(text), (replacement){0}) == 0;
}

static ttt_game *search_game(ttt_solver *solver, const ttt_tree *tree, const ttt_request *request,
                             int64_t end, int *moves) {
    ttt_game *game = NULL;
    ttt_game_copy(&game, ttt_tree_standing(tree));
    while (game && ttt_game_ply(game) > 0 && milliseconds() < end) {
        player_id mover;
        player_from_record(tree, side_of(ttt_opponent(ttt_game_turn(game))), &mover);
        const bool missed = mover.kind == PLAYER_HUMAN &&
                            ttt_puzzle_missed(solver, game, LONGEST_WIN, request, moves) == TTT_OK;
        ttt_game_undo(game);
        if (missed && is_new(game))
            return game;
    }
    ttt_game_free(game);
    return NULL;
}

ttt_game *find_missed_win(ttt_solver *solver, const ttt_game *like, const ttt_request *request,
                          int *moves) {
    const int64_t end = milliseconds() + MS_IN_ALL;
    ttt_request brief = *request;
    brief.time_ms = MS_A_MOVE;
    const game_list list = list_kept_games();
    const game_setup wanted = setup_of_game(like);
    ttt_game *found = NULL;
    for (int i = 0; i < list.count && i < LATEST_GAMES && !found; i++) {
        const path_name slot = game_slot(list.games[i].folder, list.games[i].name);
        record kept;
        slot_load(&slot, NULL, &kept, &(message){0});
        const game_setup played =
            kept.tree ? setup_of_game(ttt_tree_start(kept.tree)) : (game_setup){0};
        if (same_board(&played, &wanted))
            found = search_game(solver, kept.tree, &brief, end, moves);
        ttt_tree_free(kept.tree);
    }
    free(list.games);
    return found;
}
