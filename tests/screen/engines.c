#include "support/screen.h"

TEST(undo_and_new_game_work_against_an_engine_and_a_file_does_not_restart_it) {
    screen_play("-O \"engine:sh '$TTT_BUILD/example.sh'\" --grace 20000");
    const char *const steps[][2] = {{ENTER, "O../.X./..."},
                                    {"u", ".../.../..."},
                                    {UP LEFT ENTER, "XO./.../..."},
                                    {"n" ENTER, "O../.X./..."}};
    for (int i = 0; i < COUNT(steps); i++) {
        press(steps[i][0]);
        AWAIT_BOARD(steps[i][1]);
    }
    screen_quit();
    screen_play("--resume");
    CHECK(screen_has("O hard") && screen_has("never starts an engine"));
    screen_quit();
}

TEST(when_an_engine_dies_the_game_is_kept_and_hard_is_offered) {
    write_file("dies",
               "read -r line; echo OK; read -r line; printf '\\033[2Jboom\\n' >&2; exit 3\n");
    screen_play("5 -O 'engine:sh dies' --time 0");
    press(ENTER);
    AWAIT(screen_has("engine:sh dies exited") && screen_has("?[2Jboom") &&
          screen_has("Let hard play O"));
    press("y");
    AWAIT(screen_has("O hard") && screen_has("1. X c3") && screen_has("2. O "));
    screen_quit();
}
