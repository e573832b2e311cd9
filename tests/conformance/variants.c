/* The program, held to other people's games, positions and values in the variants. */
#include "support/shell.h"
#include "support/table.h"

#include <string.h>

static const char *printed_by(const char *command, const table *row) {
    return output_of(
        text_of("tictactoe %s %s --moves '%s'", command, row->fields[0], row->fields[1]));
}

TEST(every_game_of_a_variant_has_its_status) {
    table rows = {.name = "variants/games.tsv"};
    while (table_next(&rows))
        CHECK_HAS(printed_by("show", &rows), text_of("\nstatus: %s\n", rows.fields[2]));
    CHECK_EQUAL(rows.rows, 16);
}

TEST(every_position_of_a_variant_has_its_status_legal_moves_and_value) {
    table rows = {.name = "variants/positions.tsv"};
    while (table_next(&rows)) {
        const char *shown = printed_by("show", &rows);
        CHECK_HAS(shown, text_of("\nstatus: %s\n", rows.fields[2]));
        CHECK_HAS(shown, text_of("\nlegal: %s\n", rows.fields[3]));
        if (strcmp(rows.fields[4], "-") != 0)
            CHECK_HAS(printed_by("solve --nodes 100000000", &rows),
                      text_of("value: %s\n", rows.fields[4]));
    }
    CHECK_EQUAL(rows.rows, 200);
}

TEST(every_empty_board_of_a_variant_that_is_quickly_solved_has_its_value) {
    int solved = 0;
    for (table rows = {.name = "variants/values.tsv"}; table_next(&rows);) {
        const char *out = output_of(text_of("tictactoe solve %s --nodes 1000000", rows.fields[0]));
        if (strstr(out, "value: unknown\n"))
            continue;
        CHECK_HAS(out, text_of("value: %s\n", rows.fields[1]));
        solved++;
    }
    CHECK(solved >= 6);
}
