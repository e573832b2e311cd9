/* Setting up, comments, labels, pasted records and clocks, on screen. */
#include "support/screen.h"

TEST(a_position_is_set_up_analysed_and_played_from) {
    screen_play("--moves 'a1 c3'");
    press("e" ENTER ENTER LEFT "o" UP "\177" RIGHT "xu");
    AWAIT_BOARD(".../OO./..O");
    press("ta");
    AWAIT(screen_has("O to move") && screen_has("W in 1"));
    press("a" ESCAPE);
    AWAIT_BOARD("X../.../..O");
    press("en12te");
    AWAIT(screen_has("is set up") && screen_has("X to move"));
    press("3");
    AWAIT_TEXT("X wins");
    screen_quit();
}

TEST(under_gravity_a_set_up_has_no_floating_mark) {
    screen_play("gravity 3x3 -k 3");
    press("e" ENTER ENTER "x\177:put-x a1" ENTER);
    AWAIT_TEXT("nothing under it");
    press("e");
    screen_quit();
    CHECK_HAS(output_of("tictactoe show --resume"), "position: .../.O./.X.");
}

TEST(a_comment_is_written_changed_and_kept_and_c_with_a_number_is_still_a_cell) {
    screen_play("5 -O human");
    press("c2" ENTER "cA quiet start" ENTER);
    AWAIT(screen_has("1. X c2") && screen_has("A quiet start") && screen_has("q quit"));
    press("c\177, too quiet" ENTER "cMore." ENTER "cNot this" ESCAPE);
    AWAIT_TEXT("A quiet start, too quiet More.");
    screen_quit();
    CHECK_HAS(output_of("tictactoe show --resume --format sgf"),
              "C[A quiet start, too quiet\nMore.]");
}

TEST(a_pasted_record_opens_whole_and_shows_its_labels_as_a_lesson_does) {
    screen_play("");
    press("\033[200~(;SZ[3]GC[");
    for (int i = 0; i < 50; i++)
        press(text_of("%0100d", i));
    press("]\r;B[bb]C[Two\rlines]LB[aa:here]TR[bb])\r\033[201~");
    AWAIT_TEXT("Enter opens this record");
    press(ENTER);
    AWAIT(screen_has("Two lines (Marked: here at a1, a triangle at b2.)") &&
          screen_has("|    here   |"));
    screen_quit();
    CHECK_HAS(output_of("tictactoe show --resume --format sgf | tail -n 2"),
              "C[Two\nlines]LB[aa:here]");
    write_file("l.sgf", "(;SZ[3]C[Play it.]LB[aa:this];B[aa]C[Yes.]LB[cc:next])");
    screen_play("learn l.sgf");
    AWAIT_TEXT("|    this   |");
    press("1");
    AWAIT_TEXT("|    next   |");
    screen_quit();
}

TEST(a_clock_is_shown_resumed_and_runs_out_with_no_key_pressed) {
    screen_play("--clock 90+600 -O human");
    press("5");
    AWAIT(screen_has("X 100:00") || screen_has("X 99:"));
    screen_quit();
    screen_play("--resume");
    CHECK(screen_has("X 100:00") || screen_has("X 99:"));
    screen_quit();
    screen_play("--clock 0:01+0");
    AWAIT(screen_has("X's time is up: O wins on time.") && screen_has("X 0:00"));
    screen_quit();
}

TEST(a_pass_is_typed_and_listed_on_screen) {
    screen_play("renju -O human");
    press(":h8 pass" ENTER ",.:pass" ENTER);
    AWAIT(screen_has("2. O pass") && screen_has("Draw"));
    screen_quit();
}

TEST(where_c_is_refused_it_still_names_a_column) {
    write_file("l.sgf", "(;SZ[3]C[Play c3.];B[cc]C[That is the one.])");
    screen_play("learn l.sgf");
    press("c3");
    AWAIT_TEXT("That is the one.");
    screen_quit();
}
