/* The page of progress. */
#include "support/screen.h"

TEST(the_page_of_progress_shows_a_game_as_soon_as_it_ends) {
    screen_play("-X human:Ann -O human:Bo");
    press("%");
    AWAIT_TEXT("No progress yet.");
    press("%14253%");
    AWAIT_TEXT("Rating 838");
    CHECK(screen_has("Progress of Ann") && screen_has("Rating 1162") && screen_has("1162 |   ###"));
    CHECK(screen_has("Progress of Bo") && screen_has("not a club's ratings"));
    press(ESCAPE);
    AWAIT_BOARD("XXX/OO./...");
    screen_quit();
}

TEST(all_of_the_page_can_be_read_on_the_smallest_screen) {
    output_of("mkdir -p .local/state/tictactoe; sed s/Zoë/human/ \"$TTT_SOURCE\"/tests/data/"
              "progress-1.log >.local/state/tictactoe/progress.log");
    screen_start(80, 24, "LC_ALL=C.UTF-8 exec tictactoe");
    AWAIT_TEXT("q quit");
    press("%");
    AWAIT_TEXT("Rating 1099");
    CHECK(strstr(terminal.seen, "█") && !screen_has("#"));
    screen_resize(20, 8);
    AWAIT(!screen_has("Rating 1099") && screen_has("Ratings compare"));
    press(END);
    AWAIT_TEXT(" 838 |");
    screen_quit();
}
