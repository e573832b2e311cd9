#include "support/screen.h"

#include <signal.h>

TEST(a_killed_gomoku_game_resumes_with_nothing_missing) {
    screen_play("--gomoku -O first");
    const char *const moves[][2] = {{"h8", "2. O a1"}, {"i9", "4. O b1"}, {"c7", "6. O c1"}};
    for (int i = 0; i < COUNT(moves); i++) {
        place_marks(moves[i][0]);
        AWAIT_TEXT(moves[i][1]);
    }
    press("u");
    AWAIT(!screen_has("5. X"));
    kill(terminal.pid, SIGKILL);
    CHECK_EQUAL(pty_finish(&terminal), 128 + SIGKILL);
    screen_play("");
    CHECK(screen_has("tictactoe --resume"));
    screen_quit();
    screen_play("--resume");
    CHECK(screen_has("5 in a row") && screen_has("O first") && screen_has("4. O b1") &&
          !screen_has("5. X"));
    press("r");
    AWAIT_TEXT("6. O c1");
    press("uu");
    AWAIT(!screen_has("3. X"));
    screen_quit();
    CHECK_EQUAL(occurrences(output_of("ls .local/state/tictactoe"), "\n"), 1);
}

TEST(a_finished_game_is_not_resumed_and_the_one_before_it_is_next) {
    screen_play("-O human");
    press(ENTER "n");
    AWAIT_TEXT("New game");
    place_marks("a1 a2 b1 b2 c1");
    AWAIT_TEXT("X wins");
    screen_quit();
    CHECK_HAS(output_of("tictactoe show --resume"), "position: .../.X./...");
}

TEST(a_game_resumed_elsewhere_while_it_is_open_is_not_lost) {
    screen_play("-O human");
    press(ENTER);
    AWAIT_TEXT("O to move");
    CHECK_HAS(run("tictactoe --resume", "a1\nb1\na2\nb3\n").out, "X wins.");
    screen_quit();
    CHECK_HAS(output_of("tictactoe show --resume"), "position: .../.X./...");
}

TEST(a_game_that_cannot_be_saved_says_so_and_goes_on) {
    const char *const homes[] = {"unset HOME;", "HOME=/dev/null", "XDG_STATE_HOME=/dev/null/state"};
    for (int i = 0; i < COUNT(homes); i++) {
        screen_start(80, 24, text_of("%s exec tictactoe -O first", homes[i]));
        AWAIT_TEXT("q quit");
        press(ENTER);
        AWAIT_BOARD("O../.X./...");
        CHECK(screen_has("not being saved"));
        screen_quit();
        CHECK(!screen_has("--resume"));
    }
}

TEST(a_loaded_game_opens_at_its_end_and_the_computer_waits_while_it_is_stepped_through) {
    write_file("game.psq", "Piskvorky 3x3, 0:0, 0\n2,2,10\n3,3,10\n3,1,10\n");
    screen_play("--load game.psq -O first");
    const char *const steps[][2] = {{"", "..X/.X./..O"},   {HOME, ".../.../..."},
                                    {"..", ".../.X./..O"}, {END, "..X/.X./..O"},
                                    {",,", ".../.X./..."}, {ENTER, "O../.X./..."}};
    for (int i = 0; i < COUNT(steps); i++) {
        press(steps[i][0]);
        AWAIT_BOARD(steps[i][1]);
    }
    screen_quit();
}

TEST(save_as_asks_before_replacing_and_survives_a_missing_folder) {
    write_file("quiet", "precious");
    screen_play("-O human");
    press(ENTER "sno/such\r");
    AWAIT_TEXT("No such file");
    press(ENTER "squietx\177\r");
    AWAIT_TEXT("Replace it?");
    press("n");
    AWAIT_TEXT("Not saved");
    CHECK_TEXT(file_text("quiet"), "precious");
    press("s~/quiet\ry");
    AWAIT_TEXT("Saved to ~/quiet");
    press(UP ENTER "s\r");
    AWAIT(strstr(file_text("quiet"), ";B[bb];W[ba])"));
    screen_quit();
}

TEST(a_loaded_record_shows_its_names_and_offers_its_own_file) {
    write_file("club.sgf", "(;SZ[3]PB[Ann]PW[Bo];B[bb];W[aa])");
    screen_play("--load club.sgf");
    CHECK(screen_has("X Ann") && screen_has("O Bo"));
    press("s");
    AWAIT_TEXT("club.sgf if empty");
    press(ENTER);
    AWAIT_TEXT("Saved to club.sgf");
    screen_quit();
    write_file("two.sgf", "(;SZ[3];B[bb])(;SZ[3];B[aa])"); /* one game must not replace both */
    screen_play("--load two.sgf");
    press("s");
    AWAIT_TEXT("game.sgf if empty");
    press(ESCAPE);
    AWAIT_TEXT("q quit");
    screen_quit();
}

TEST(a_record_with_no_players_or_date_gains_none_even_when_it_is_resumed) {
    write_file("bare.sgf", "(;SZ[3];B[bb])");
    screen_play("--load bare.sgf --save bare.sgf -O human");
    press("1");
    AWAIT_BOARD("O../.X./...");
    screen_quit();
    run("tictactoe --resume --save again.sgf", "c3\n");
    const char *saved = output_of("cat bare.sgf again.sgf .local/state/tictactoe/*.sgf");
    CHECK(occurrences(saved, "W[aa]") == 3 && !strstr(saved, "PB[") && !strstr(saved, "DT["));
}
