/* Diagrams, passes, clocks and pictures, through the commands. */
#include "support/shell.h"

#include <string.h>

TEST(a_diagram_has_any_counts_and_keeps_its_turn) {
    CHECK_HAS(output_of("tictactoe solve --position XX./.../... --turn X"), "X wins\nbest: c1");
    CHECK_HAS(
        output_of("tictactoe show --position .../.../... --turn o --format sgf | tictactoe show -"),
        "status: O to move");
    expect_error("tictactoe show --position XX./.../...", 2, "add --turn");
    expect_error("tictactoe show --position XXX/OOO/... --turn x", 2, "both sides");
    expect_error("tictactoe show --turn o", 2, "needs --position");
}

TEST(a_pass_is_typed_listed_saved_reviewed_and_sent_to_an_engine) {
    CHECK_HAS(
        run("tictactoe renju -O human --save g --rows-from bottom", "h8\nPass\ni9 pass\npass\n")
            .out,
        "Two passes in a row end the game.\nDraw.\n");
    CHECK_TEXT(output_of("tictactoe show g --format moves"), "h8 pass i7 pass pass\n");
    CHECK_HAS(output_of("tictactoe review g --nodes 200 --format tsv"), "\n2\tO\tpass\t");
    CHECK_HAS(output_of("tictactoe review g --nodes 200 --format sgf"), "W[]C[");
    expect_error("tictactoe show gomoku --moves 'h8 pass'", 2, "move 2, pass: Only renju");
    CHECK_HAS(run("tictactoe renju --opening swap2", "pass\n").out, "The opening takes marks");
    CHECK_HAS(
        output_of("tictactoe renju -O 'engine:tictactoe engine' --time 60000 --grace 60000 --log "
                  "log --moves 'h8 a1 i8 a3 j8 a5 k8 o1 pass'"),
        "O passes.");
    CHECK_HAS(file_text("log"), "< -1,-1,2\n");
}

TEST(a_player_that_outlasts_its_clock_in_a_match_loses_on_time) {
    build_plugin("slow", "for (;;) continue");
    CHECK_HAS(
        output_of("tictactoe match slow.so first --games 1 --clock 0:01+0 --grace 99000 --save g"),
        "O wins on time after 0 moves");
    CHECK_HAS(output_of("tictactoe show g"), "result: O wins on time\n");
    expect_error("tictactoe --clock fast", 2, "as in 5+3");
}

TEST(a_picture_has_coordinates_numbers_and_marks_and_a_label_stays_text) {
    write_file("g", "(;SZ[3];B[bb];W[aa]LB[cc:<b>&]TR[ba:ca])");
    const char *picture = output_of("tictactoe show g --format svg");
    CHECK(strncmp(picture, "<svg xmlns=", strlen("<svg xmlns=")) == 0);
    CHECK_HAS(picture, ">c</text>");
    CHECK_HAS(picture, ">&lt;b&gt;&amp;</text>");
    CHECK(occurrences(picture, ">2</text>") == 2 && occurrences(picture, "#777") == 2);
    CHECK_HAS(output_of("tictactoe show cube --format svg"), ">layer 4</text>");
    picture = output_of("tictactoe show renju --moves 'h8 pass a1' --format svg");
    CHECK(occurrences(picture, "<circle") == 3 && strstr(picture, "A pass at move 2<"));
}

TEST(line_mode_sets_up_comments_and_opens_a_record_and_saving_loses_nothing) {
    CHECK_HAS(run("tictactoe --save g",
                  "edit\nput-x a1 b1 c1\nc1\nc1\nturn\nnew\ndone\ncomment a]b\nc1\n")
                  .out,
              "Finish or close the set-up first.");
    CHECK_HAS(file_text("g"), "AB[aa][ba]PL[B]C[a\\]b]\n;B[ca])");
    write_file("own file", "(;SZ[3]XY[z];B[bb]C[One.]LB[aa:A]MA[cc](;W[aa])(;W[ba]C[Side.]))");
    const char *out =
        run("tictactoe",
            "open nothing\nopen .\nopen 'own file'\nback\ncomment Two.\nsave own file\n")
            .out;
    CHECK_HAS(out, "Not opened: cannot read nothing");
    CHECK_HAS(out, "no plain file");
    CHECK_HAS(out, "Comment: One.\nMarked: A at a1, a cross at c3.\n");
    CHECK_HAS(file_text("own file"),
              "XY[z]\n;B[bb]C[One.\nTwo.]LB[aa:A]MA[cc]\n(;W[aa])\n(;W[ba]C[Side.]))");
}

TEST(a_loss_that_a_pass_would_avoid_is_never_called_proved) {
    const char *game = "renju 6 --position XXX.XX/OOXXOO/XXOOXO/OOXXOO/XXOOXX/OOXOOO --turn x";
    CHECK_HAS(output_of(text_of("tictactoe solve %s --all --shortest --nodes 999999999", game)),
              "value: unknown");
    CHECK_HAS(output_of(text_of("tictactoe analyse %s --nodes 999999999", game)),
              "basis: estimate");
    CHECK_HAS(run(text_of("tictactoe %s", game), "tip\n").out, "Tip: pass");
    CHECK_HAS(output_of(text_of("tictactoe match hard random %s", game)), "0 losses, 2 draws");
}

TEST(looking_at_a_timed_record_changes_nothing_and_a_new_clock_does_not_replace_its_file) {
    write_file("g", "(;SZ[3]TM[300]OT[3 fischer];B[bb]BL[0];W[aa]WL[280])");
    CHECK_HAS(output_of("tictactoe g --save g"), "X to move, 0:00 left");
    CHECK_HAS(file_text("g"), "\n;B[bb]BL[0];W[aa]WL[280])");
    expect_error("tictactoe g --save g --clock 1+0", 1, "will not replace");
}

TEST(a_set_up_position_outlives_a_new_game) {
    CHECK_HAS(run("tictactoe", "b2\nedit\nclear\nput-o a1 b1\ndone\nnew\nundo\nrow 1\n").out,
              "Row 1: O at a1, O at b1.");
}
