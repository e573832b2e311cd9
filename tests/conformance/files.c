/* Files as other programs write them. */
#include "support/shell.h"
#include "support/table.h"

#include <string.h>

TEST(every_record_loads_as_expected_and_again_from_our_SGF) {
    for (table rows = {.name = "records/expected.tsv"}; table_next(&rows);) {
        const char *const *field = rows.fields;
        const char *show = text_of("tictactoe show --load \"$DATA\"/records/%s", field[0]);
        if (strstr(field[4], "error")) {
            expect_error(show, 1, ", line ");
            continue;
        }
        const outcome result = run(show, "");
        CHECK_EQUAL(result.status, 0);
        CHECK_HAS(result.out,
                  text_of("size: %s\nk: %s\nmoves: %s\n", field[1], field[2], field[3]));
        CHECK_HAS(result.out, text_of("status: %s\n", field[4]));
        if (strcmp(field[5], "either") != 0)
            CHECK_TEXT(result.err[0] ? "yes" : "no", field[5]);
        const char *direct =
            text_of("%s", run("grep -v '^games: '", text_of("%s", result.out)).out);
        CHECK_TEXT(direct, output_of(text_of(
                               "%s --format sgf 2>/dev/null | tictactoe show --load -", show)));
    }
}

static void expect_as_listed(const char *folder) {
    for (table rows = {.name = text_of("%s/expected.tsv", folder)}; table_next(&rows);) {
        const char *const *field = rows.fields;
        const char *show = text_of("tictactoe show --load \"$DATA\"/%s/%s", folder, field[0]);
        if (strncmp(field[2], "refuses ", strlen("refuses ")) == 0) {
            expect_error(show, 1, field[2] + strlen("refuses "));
            continue;
        }
        for (int again = 0; again < 2; again++) {
            const outcome result =
                run(again ? text_of("%s --format sgf | tictactoe show --load -", show) : show, "");
            CHECK_EQUAL(result.status, 0);
            for (const char *line = field[1]; *line;
                 line += strcspn(line, ";"), line += *line == ';')
                CHECK_HAS(result.out, text_of("\n%.*s\n", (int)strcspn(line, ";"), line));
            if (strcmp(field[2], "either") != 0)
                CHECK_TEXT(result.err[0] ? "warns" : "quiet", field[2]);
        }
    }
}

TEST(every_imperfect_record_loads_or_is_refused_as_listed) {
    expect_as_listed("imperfect");
}

TEST(every_game_under_a_clubs_rule_ends_as_listed) {
    expect_as_listed("records/rules");
}

TEST(every_reported_record_is_read_right_or_warned_of_and_left_alone) {
    static const char *const CASES[][3] = {
        {"title-line.psq", "j10 k10 j11 l12\n", ""},
        {"underscores.txt", "h8 i9 i7 g9\n", ""},
        {"bad-line-inside.psq", "j10\n", "line 3"},
        {"problem-per-variation.sgf", "b2\n", "variation"},
        {"sjis-no-ca.sgf", NULL, "encoding: name it after the first (; with CA"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        output_of(text_of("cat \"$DATA\"/reported/%s >f", CASES[i][0]));
        const outcome result = run("tictactoe show --load f --format moves", "");
        if (CASES[i][1])
            CHECK_TEXT(result.out, CASES[i][1]);
        (CASES[i][2][0] ? CHECK_HAS(result.err, CASES[i][2]) : CHECK_TEXT(result.err, ""));
        CHECK_HAS(run("tictactoe --load f --save f -O human", "a1\n").err, "will not replace");
        output_of(text_of("cmp \"$DATA\"/reported/%s f", CASES[i][0]));
    }
}

TEST(the_reported_teachers_marks_outlive_two_reviews) {
    output_of("tictactoe review \"$DATA\"/reported/teacher-marks.sgf --format sgf >once");
    const char *out = output_of("tictactoe review once --format sgf");
    CHECK_TEXT(out, file_text("once"));
    CHECK(strstr(out, "C[mine\n") && occurrences(out, "TE[1]") == 2 &&
          occurrences(out, "BM[") == 1);
}

TEST(every_opening_list_is_played) {
    const char *const lists[][2] = {
        {"freestyle15", "15"}, {"standard15", "15"}, {"freestyle20", "20"}};
    for (int i = 0; i < COUNT(lists); i++)
        CHECK_HAS(output_of(text_of("tictactoe match medium random %s -k 5 --games 24 --seed 1 "
                                    "--openings \"$DATA\"/openings/%s.txt",
                                    lists[i][1], lists[i][0])),
                  "result: 24 wins");
}

TEST(every_RenLib_library_has_its_main_line_and_all_its_branches) {
    for (table rows = {.name = "renlib/expected.tsv"}; table_next(&rows);) {
        const char *show = text_of("tictactoe show \"$DATA\"/renlib/%s --format", rows.fields[0]);
        CHECK_TEXT(output_of(text_of("%s moves", show)), text_of("%s\n", rows.fields[1]));
        const char *sgf = output_of(text_of("%s sgf", show));
        CHECK_EQUAL(occurrences(sgf, ";B[") + occurrences(sgf, ";W["), table_number(&rows, 2));
    }
}
