/* The shape of the source, and the promise to programs that were built for an earlier release. */
#include "support/shell.h"

static const char *in_source(const char *command) {
    return output_of(text_of("cd \"$TTT_SOURCE\"; %s", command));
}

TEST(no_files_include_each_other_in_a_ring) {
    /* A source file and its header count as one, and tsort complains of any loop. */
    const char *order = in_source("grep -r '^#include \"' src | sed -E 's|^src/(lib/)?||; "
                                  "s/:#include \"/ /; s/\"$//; s/\\.(c|h|inc)( |$)/\\2/g' | tsort");
    CHECK_HAS(order, "rules/game\n");
}

TEST(no_layer_includes_one_above_it_and_only_the_screen_knows_curses) {
    const char *const forbidden[][2] = {
        {"src/lib include", "\"(app|ui|cli)/"},
        {"src/lib/rules", "(\"(variants|formats|proof|engine|strategy|coach)/|<(stdio|time)\\.h)"},
        {"src/lib/variants", "(\"(formats|proof|engine|strategy|coach)/|<(stdio|time)\\.h)"},
        {"src/lib/formats", "\"(proof|engine|strategy|coach)/"},
        {"src/lib/proof",
         "\"(engine|strategy|coach)/"}, /* so that a proof rests on the rules alone */
        {"src/lib/engine", "\"(strategy|coach)/"},
        {"src/app", "\"(ui|cli)/"},
        {"src/ui", "\"cli/"},
        {"src/app src/ui src/cli", "\"(rules|variants|formats|proof|engine|strategy|coach)/"},
        {"src", "\"[^/]*\""}, /* a path that is not whole would hide from these tests */
        {"$(find include src -type f ! -path '*/tui/*')", "<(n?curses|term)\\.h"}};
    for (int i = 0; i < COUNT(forbidden); i++)
        CHECK_TEXT(in_source(text_of("grep -rE '^#include %s' %s || test $? = 1", forbidden[i][1],
                                     forbidden[i][0])),
                   "");
}

static const char *const RELEASES[] = {"1.0.0", "1.1.0"};

TEST(a_program_built_for_each_release_runs_and_no_struct_or_constant_has_changed) {
    for (int i = 0; i < COUNT(RELEASES); i++) {
        const char *printed = output_of(text_of(
            "export LD_LIBRARY_PATH=\"$TTT_BUILD\" DYLD_LIBRARY_PATH=\"$TTT_BUILD\"; "
            "old=\"$TTT_BUILD\"/%s; \"$old\"/then | tee then && \"$old\"/now | diff then - >&2 && "
            "grep -ao 'libttt\\.so[.0-9]*' \"$old\"/then",
            RELEASES[i]));
        CHECK_HAS(printed, "ttt_cell.column 4 4\n");
        CHECK_HAS(printed, "TTT_FAILED 9\n");
        CHECK_HAS(printed, "all is well\nlibttt.so.1\n");
    }
}

TEST(every_released_function_is_still_in_the_shared_library) {
    CHECK_TEXT(in_source("grep -hoE 'ttt_[a-z0-9_]+\\(' tests/data/headers-*/ttt/*.h | tr -d '(' "
                         "| sort -u >\"$HOME/names\"; "
                         "nm -g \"$TTT_BUILD\"/libttt.so | sed -n 's/.* T _*//p' | grep -vxFf - "
                         "\"$HOME/names\" || test $? = 1"),
               "");
}
