/* Remembered settings, and the flags that are about people. */
#include "support/pty.h"

#include <string.h>

static pty terminal;

static const char *on_terminal(const char *arguments, const char *typed) {
    pty_start(&terminal, 80, 24, text_of("exec tictactoe --spoken %s", arguments));
    pty_type(&terminal, text_of("%squit\n", typed));
    CHECK_EQUAL(pty_finish(&terminal), 0);
    pty_close(&terminal);
    return terminal.seen;
}

TEST(settings_are_read_on_a_terminal_only_and_a_flag_wins) {
    output_of("mkdir -p .config/tictactoe");
    write_file(".config/tictactoe/config",
               "\xef\xbb\xbf# mine\r\nopponent = level4\r\nname=Zoë\r\ncolour\r\n");
    CHECK_HAS(on_terminal("", "score\n"), "X (Zoë) 0, O (level4) 0");
    CHECK_HAS(terminal.seen, "line 4");
    CHECK_HAS(on_terminal("-O easy", "score\n"), "O (easy)");
    CHECK_HAS(run("tictactoe", "score\nlevel 1\n").out, "X (human) 0, O (hard) 0");
    CHECK_HAS(on_terminal("", "level 6\nset style wavy\nset style stones\n"),
              "choose classic, smooth or stones");
    CHECK_TEXT(output_of("tr -d '\\r' <.config/tictactoe/config | sed 1d"),
               "opponent = level6\nname=Zoë\ncolour\nstyle = stones\n");
}

TEST(spoken_mode_draws_nothing_and_stays_for_a_rematch) {
    const outcome result = run("tictactoe --spoken -O first --alternate",
                               "7\nboard\nrow 1\ncolumn a\n8\n9\nnew\nscore\n");
    CHECK(!strchr(result.out, '|') && !strstr(result.out, "-+-") && result.status == 0);
    CHECK_HAS(result.out, "X plays a3.\nO plays a1 (row 1, column 1)\n");
    CHECK_HAS(result.out, "Column a: O at a1, X at a3.");
    CHECK_HAS(result.out, "\nX wins.\n");
    CHECK_HAS(result.out, "X (first) 0, O (human) 1");
}

TEST(moves_are_read_in_any_form_and_rows_count_from_either_edge) {
    const char *const lists[] = {"h8 i9 h10", "H8I9H10", "1. h8, 2. i9, 3. h10"};
    for (int i = 0; i < COUNT(lists); i++)
        CHECK_TEXT(
            output_of(text_of("tictactoe show --gomoku --moves '%s' --format moves", lists[i])),
            "h8 i9 h10\n");
    expect_error("tictactoe show --moves 'a1 b2 a1'", 2, "a1");
    CHECK_HAS(output_of("tictactoe show --rows-from bottom --moves a1"), "position: .../.../X..");
    CHECK_HAS(output_of("tictactoe solve --rows-from bottom --position XX./OO./..."), "best: c3");
    CHECK_HAS(run("tictactoe --rows-from bottom -O first", "a1\n").out,
              "O plays a3 (row 3, column 1)");
}

TEST(on_a_terminal_line_mode_confirms_an_undo_and_sums_up_an_analysis) {
    CHECK_HAS(on_terminal("-O first", "b2\nundo\n"), "Undone: took back X b2 and O a1.");
    CHECK(occurrences(on_terminal("--gomoku --nodes 5000", "analysis\n"), "\n") < 15 &&
          strstr(terminal.seen, "% for "));
}

TEST(a_loaded_files_variations_and_comments_can_be_stepped_into) {
    const outcome result = run(
        "echo '(;SZ[3];B[bb](;W[aa])(;W[ba]C[too slow];B[aa]))' >g; tictactoe --load g -O human",
        "branch\nforward\n");
    CHECK_HAS(result.out, "Comment: too slow");
    CHECK_HAS(result.out, "Move 3 of 3: X a1.");
}

TEST(a_comment_in_the_settings_follows_a_blank_or_starts_the_line) {
    static const char *const CASES[][3] = {
        {"name = Kim#2\n", "Kim#2", "name = Bo\n"},
        {"#name = Al\nname=Kim#2\t# me\n", "Kim#2", "#name = Al\nname=Bo\t# me\n"},
        {"name = \"Kim #2\"# me\n", "Kim #2", "name = Bo # me\n"},
        {"name = # nobody\n", "human", "name = Bo # nobody\n"},
    };
    output_of("mkdir -p .config/tictactoe");
    for (int i = 0; i < COUNT(CASES); i++) {
        write_file(".config/tictactoe/config", CASES[i][0]);
        const char *seen = on_terminal("", "score\nset name Bo\n");
        CHECK_HAS(seen, text_of("X (%s) 0", CASES[i][1]));
        CHECK_TEXT(file_text(".config/tictactoe/config"), CASES[i][2]);
    }
}
