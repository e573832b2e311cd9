#include "support/screen.h"

TEST(a_tip_moves_the_cursor_and_gives_its_reason) {
    screen_play("--position XX./.O./... -O human");
    press("t");
    AWAIT_TEXT("Tip: c1 blocks X's two a1 b1 and makes a threat");
    AWAIT_CURSOR("c1");
    CHECK(screen_has("|<") && screen_has("<    *    >")); /* the cells that it names */
    press(LEFT);
    AWAIT(!screen_has("|<"));
    press("!");
    AWAIT(screen_has("X threatens c1, which wins with the line a1 b1 c1.") && screen_has("|<"));
    screen_quit();
}

TEST(analysis_shows_a_letter_in_every_empty_cell) {
    screen_play("--position XX./OO./...");
    CHECK(!screen_has("W in"));
    press("a");
    AWAIT(occurrences(screen_text(), "L in 1") == 3 && screen_has("W in 1") && screen_has("  D  "));
    press("a");
    AWAIT(!screen_has("W in"));
    screen_quit();
    screen_play("--gomoku");
    press("a" UP);
    AWAIT(screen_has("an estimate") && screen_has("% for X") && !screen_has("? ?") &&
          strcmp(screen_cursor(), "h7") == 0);
    screen_quit();
}

TEST(a_review_opens_on_the_losing_move_shows_a_better_one_and_plays_on) {
    write_file("lost.sgf", "(;SZ[3];B[aa];W[ba];B[bb];W[cc];B[ab];W[ac];B[cb])");
    screen_play("--load lost.sgf -X hard");
    press("v");
    AWAIT_TEXT("Move 2, b1, turned a draw into a loss.");
    CHECK(screen_has("2. O b1 blunder") && strcmp(screen_board(), "XO./.../...") == 0);
    CHECK(!cell_look("b1").reversed && screen_has("What follows: "));
    press(".");
    AWAIT_TEXT("Move 3, b2, kept the win.");
    press(ESCAPE);
    AWAIT_TEXT("X wins");
    press("vb");
    AWAIT_TEXT("Better was b2");
    press(ENTER);
    AWAIT_TEXT("Try move 2 again");
    press(ENTER);
    AWAIT(screen_has("2. O b2 1/2") && screen_has("3. X ") && screen_has("b2 is better"));
    screen_quit();
}

TEST(a_loss_on_6x6_with_four_in_a_row_is_reviewed_too) {
    write_file("lost.sgf", "(;SZ[6]KR[4];B[cc];W[dc];B[aa];W[dd];B[af];W[de];B[fa];W[db])");
    screen_play("--load lost.sgf");
    press("v");
    AWAIT(screen_has("Move 3, a1, turned a win into a loss.") ||
          screen_has("Move 5, a6, turned a"));
    press(ENTER);
    AWAIT(screen_has("Try move") && screen_has("X to move"));
    screen_quit();
}

TEST(a_click_on_the_graph_goes_to_that_move) {
    screen_play("--moves 'a1 b1 b2 c3 a2 a3 c2'");
    press("v");
    AWAIT_TEXT("No move of yours gave much away. b1?? lets X play b2");
    click_text("########################");
    AWAIT_TEXT("Move 7, c2");
    screen_quit();
}

TEST(a_puzzle_is_set_and_solved_on_screen) {
    screen_play("puzzle --moves 'a1 b1 b2 c3' --win-in 2");
    AWAIT_TEXT("to win in 2");
    for (int move = 0; move < 2; move++) {
        press("t");
        AWAIT_TEXT("Tip: ");
        press(ENTER);
        AWAIT_TEXT(move == 0 ? "to win in 1" : "Solved!");
    }
    screen_quit();
}

TEST(one_key_on_the_first_screen_gives_the_easy_opponent) {
    screen_play("");
    AWAIT_TEXT("z for an easy one");
    press("z");
    AWAIT_TEXT("O easy");
    press(":help terms" ENTER);
    AWAIT_TEXT("Fork: two threats");
    screen_quit();
}

TEST(a_stone_that_is_pointed_at_keeps_its_wood) {
    screen_start(80, 24,
                 "LC_ALL=C.UTF-8 exec tictactoe gomoku --style stones -O human --moves "
                 "'a1 h9 i8 g10 j8 o1 k8'");
    AWAIT_TEXT("q quit");
    const look before = cell_look("j8");
    press("!");
    AWAIT_TEXT("Left alone, X plays ");
    CHECK(!before.own_background && cell_look("j8").background == before.background);
    screen_quit();
}
