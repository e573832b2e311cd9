/*
 * Wins that the player let slip in the kept games, to be set as puzzles, each of them once. The
 * search of a long game takes longer than anyone would wait, so it goes on where it last stopped.
 */
#include "app/storage/game_folder.h"

#include "app/referee/setup.h"

#include <ttt/notation.h>
#include <ttt/puzzle.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_WIN = 5,
    LATEST_GAMES = 20, /* on the board that is asked for */
    MS_IN_ALL = 2000,
    NODES_A_MOVE = 400000,
    REMEMBERED_BYTES = 64 << 10
};

typedef struct {
    ttt_solver *solver;
    ttt_request request;
    const char *person;
    int64_t end;
    int moves;
} search;

/* The number after `key` on its latest line in the file of notes; -1 if it has no line. */
static int recall(const char *key) {
    char *notes = file_read(game_slot(UNFINISHED, "puzzles").text, REMEMBERED_BYTES, &(size_t){0});
    const char *at = notes ? strstr(notes, key) : NULL;
    while (at && at > notes && at[-1] != '\n')
        at = strstr(at + 1, key);
    const long number = at ? strtol(at + strlen(key), NULL, 10) : -1;
    free(notes);
    return number > TTT_MAX_CELLS ? TTT_MAX_CELLS : (int)number;
}

static bool note(const char *line) {
    const path_name path = game_slot(UNFINISHED, "puzzles");
    char *old = file_read(path.text, REMEMBERED_BYTES, &(size_t){0});
    char text[sizeof(message) + REMEMBERED_BYTES + 2];
    snprintf(text, sizeof text, "\n%s\n%s", line, old ? old : "");
    free(old);
    return file_replace(path.text, text, strlen(text), (replacement){0}) == 0;
}

/* Notes a position as set. False if it was so already. */
static bool is_new(const ttt_game *game) {
    char position[TTT_POSITION_CAPACITY];
    ttt_position_to_string(game, position, sizeof position);
    const message line = say("%s%s", variant_of(game), position);
    return recall(line.text) < 0 && note(line.text);
}

static bool could_win_at_once(ttt_game *game, ttt_mark side, int ply) {
    const int standing = ttt_game_ply(game);
    ttt_game_seek(game, ply);
    const bool could = ttt_game_winning_cells(game, side, NULL) > 0;
    ttt_game_seek(game, standing);
    return could;
}

/* That no slower win is left can seldom be proved on a large board; it is enough to find none. */
static ttt_status find_slip(search *self, ttt_game *game, ttt_mark side) {
    const int ply = ttt_game_ply(game);
    if (ttt_game_winner(game) != side && could_win_at_once(game, side, ply - 1)) {
        self->moves = 1; /* one that was passed over again and again comes back only once */
        return ply > SIDES && could_win_at_once(game, side, ply - 1 - SIDES) ? TTT_FAILED : TTT_OK;
    }
    ttt_status status =
        ttt_puzzle_missed(self->solver, game, LONGEST_WIN, &self->request, &self->moves);
    if (status != TTT_FAILED || self->moves < 2)
        return status;
    ttt_report left;
    status = ttt_solve_within(self->solver, game, side, self->moves - 1, &self->request, &left);
    if (status == TTT_OK && left.verdict == TTT_VERDICT_UNKNOWN &&
        ttt_solve_within(self->solver, game, side, clamp(self->moves, LONGEST_WIN - 1, LONGEST_WIN),
                         &self->request, &left) == TTT_CANCELLED)
        return TTT_CANCELLED;
    return status == TTT_OK && left.verdict != TTT_VERDICT_UNKNOWN ? TTT_FAILED : status;
}

/* Works back from the end. */
static ttt_game *search_game(search *self, const char *name, const ttt_tree *tree) {
    ttt_game *game = NULL;
    if (ttt_game_copy(&game, ttt_tree_standing(tree)) != TTT_OK)
        return NULL;
    const message key = say("%s %s %d ", name, self->person, ttt_game_ply(game));
    const int left = recall(key.text);
    bool found = false;
    if (left >= 0)
        ttt_game_seek(game, left);
    while (!found && ttt_game_ply(game) > 0 && milliseconds() < self->end) {
        const ttt_mark side = ttt_opponent(ttt_game_turn(game));
        player_id mover;
        player_from_record(tree, side_of(side), &mover);
        self->moves = 0;
        const bool is_own =
            mover.kind == PLAYER_HUMAN && (!mover.name[0] || strcmp(mover.name, self->person) == 0);
        const ttt_status status = is_own ? find_slip(self, game, side) : TTT_FAILED;
        if (status != TTT_OK && status != TTT_FAILED) {
            self->end = 0;
            break;
        }
        ttt_game_undo(game);
        found = status == TTT_OK && is_new(game);
    }
    if (ttt_game_ply(game) != left)
        note(say("%s%d", key.text, ttt_game_ply(game)).text);
    if (found)
        return game;
    ttt_game_free(game);
    return NULL;
}

ttt_game *find_missed_win(ttt_solver *solver, const ttt_game *like, const char *person,
                          const ttt_request *request, int *moves) {
    search self = {solver, *request, person, milliseconds() + MS_IN_ALL, 0};
    self.request.nodes = NODES_A_MOVE;
    const game_list list = list_kept_games();
    const game_setup wanted = setup_of_game(like);
    ttt_game *found = NULL;
    for (int i = 0, seen = 0;
         i < list.count && seen < LATEST_GAMES && !found && milliseconds() < self.end; i++) {
        record kept;
        listed_load(&list.games[i], &kept, &(message){0});
        const game_setup played =
            kept.tree ? setup_of_game(ttt_tree_start(kept.tree)) : (game_setup){0};
        if (same_board(&played, &wanted)) {
            found = search_game(&self, list.games[i].name, kept.tree);
            seen++;
        }
        ttt_tree_free(kept.tree);
    }
    free(list.games);
    *moves = found ? self.moves : *moves;
    return found;
}
