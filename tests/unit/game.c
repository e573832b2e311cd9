#include "support/games.h"

static const ttt_rules CLASSIC = {3, 3, 3};

typedef struct {
    long games, positions, x_wins, o_wins, draws;
    bool seen[19683];
} census;

static void walk_tree(ttt_game *game, int code, census *found) {
    static const int POWERS[] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
    if (!found->seen[code]) {
        found->seen[code] = true;
        found->positions++;
        found->x_wins += ttt_game_winner(game) == TTT_X;
        found->o_wins += ttt_game_winner(game) == TTT_O;
        found->draws += ttt_game_state(game) == TTT_DRAW;
        CHECK_EQUAL(ttt_game_state(game), ttt_board_state(ttt_game_board(game)));
    }
    found->games += ttt_game_state(game) != TTT_CONTINUE;
    const int digit = ttt_game_turn(game) == TTT_X ? 1 : 2;
    for (int i = 0; i < 9; i++)
        if (ttt_game_play(game, (ttt_cell){i / 3, i % 3}) == TTT_OK) {
            walk_tree(game, code + digit * POWERS[i], found);
            ttt_game_undo(game);
        }
}

TEST(the_3x3_tree_has_255168_games_and_5478_positions) {
    static census found;
    ttt_game *game = game_after(CLASSIC, "");
    walk_tree(game, 0, &found);
    CHECK_EQUAL(found.games, 255168);
    CHECK_EQUAL(found.positions, 5478);
    CHECK(found.x_wins == 626 && found.o_wins == 316 && found.draws == 16);
    ttt_game_free(game);
}

TEST(a_refused_move_leaves_the_game_unchanged) {
    ttt_game *game = game_after(CLASSIC, "a1 a2 b1 b2 c1");
    CHECK_EQUAL(ttt_game_play(game, cell_named("c3")), TTT_GAME_OVER);
    ttt_game_undo(game);
    CHECK_EQUAL(ttt_game_play(game, cell_named("a1")), TTT_OCCUPIED);
    CHECK_EQUAL(ttt_game_play(game, cell_named("d1")), TTT_OUT_OF_BOUNDS);
    CHECK_TEXT(position_of(game), "XX./OO./...");
    CHECK_EQUAL(ttt_game_redo(game), TTT_OK);
    CHECK_EQUAL(ttt_game_winner(game), TTT_X);
    ttt_game_free(game);
}

TEST(undo_and_redo_walk_the_history_and_a_new_move_cuts_it) {
    ttt_game *game = game_after(CLASSIC, "b2 a1 c3");
    CHECK_EQUAL(ttt_game_redo(game), TTT_NO_HISTORY);
    ttt_game_seek(game, -5);
    CHECK_EQUAL(ttt_game_undo(game), TTT_NO_HISTORY);
    ttt_game *copy = NULL;
    CHECK_EQUAL(ttt_game_copy(&copy, game), TTT_OK);
    ttt_game_redo(game);
    ttt_game_play(game, cell_named("c1"));
    CHECK_EQUAL(ttt_game_length(game), 2);
    CHECK_EQUAL(ttt_game_move(game, 2).row, -1);
    ttt_game_seek(copy, 99);
    CHECK_TEXT(position_of(copy), "O../.X./..X");
    ttt_game_free(copy);
    ttt_game_free(game);
}

TEST(a_game_starts_from_any_marks_with_either_side_to_move) {
    ttt_board *board = NULL;
    ttt_game *game = NULL;
    CHECK_EQUAL(ttt_board_new_default(&board), TTT_OK);
    ttt_board_set(board, 0, 0, 'O');
    CHECK_EQUAL(ttt_game_new_from(&game, board, TTT_EMPTY), TTT_BAD_ARGUMENT);
    CHECK_EQUAL(ttt_game_new_from(&game, board, TTT_O), TTT_OK);
    ttt_game_play(game, cell_named("b1"));
    CHECK_TEXT(position_of(game), "OO./.../...");
    ttt_game_free(game);
    ttt_board_set(board, 1, 1, '#');
    CHECK_EQUAL(ttt_game_new_from(&game, board, TTT_X), TTT_BAD_ARGUMENT);
    ttt_board_free(board);
    CHECK_EQUAL(ttt_board_new(&board, 27), TTT_OK);
    CHECK_EQUAL(ttt_game_new_from(&game, board, TTT_X), TTT_BAD_ARGUMENT);
    ttt_board_free(board);
}

TEST(the_default_K_is_the_shorter_side_unless_that_is_1) {
    CHECK(ttt_default_k(4, 6) == 4 && ttt_default_k(7, 1) == 7 && ttt_default_k(1, 1) == 1);
    CHECK(ttt_gomoku_k(15, 15) == 5 && ttt_gomoku_k(9, 3) == 3);
}

TEST(a_side_has_an_open_line_until_all_are_blocked) {
    ttt_game *game = game_at("XOX/XOO/O.X", 3);
    CHECK(!ttt_game_has_open_line(game, TTT_X) && ttt_game_has_open_line(game, TTT_O));
    ttt_game_free(game);
}

TEST(winning_cells_are_counted_without_a_list) {
    ttt_game *game = game_at("XX./XOO/..O", 3);
    CHECK_EQUAL(ttt_game_winning_cells(game, TTT_X, NULL), 2);
    ttt_game_free(game);
}
