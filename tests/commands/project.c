/* The shape of the source, and the promise to programs that were built for 1.0.0. */
#include "support/shell.h"

static const char *in_source(const char *command) {
    return output_of(text_of("cd \"$TTT_SOURCE\"; %s", command));
}

TEST(no_files_include_each_other_in_a_ring) {
    /* A source file and its header count as one, and tsort complains of any loop. */
    const char *order = in_source("grep -r '^#include \"' src | sed -E 's|^src/(lib/)?||; "
                                  "s/:#include \"/ /; s/\"$//; s/\\.(c|h|inc)( |$)/\\2/g' | tsort");
    CHECK_HAS(order, "app/referee/state\n");
}

TEST(no_layer_includes_one_above_it_and_only_the_screen_knows_curses) {
    const char *const forbidden[][2] = {
        {"src/lib include", "\"(app|ui|cli)/"},
        {"src/lib/rules", "(\"(formats|engine|strategy|coach)/|<(stdio|time)\\.h)"},
        {"src/lib/formats", "\"(engine|strategy|coach)/"},
        {"src/lib/engine", "\"(strategy|coach)/"},
        {"src/app", "\"(ui|cli)/"},
        {"src/ui", "\"(cli/|app/referee/state)"},
        {"src/app src/ui src/cli", "\"(rules|formats|engine|strategy|coach)/"},
        {"include src/lib src/app src/cli src/ui/line src/ui/*.[ch] src/ui/tui/layout.*",
         "<(n?curses|term)\\.h"}};
    for (int i = 0; i < COUNT(forbidden); i++)
        CHECK_TEXT(in_source(text_of("grep -rE '^#include %s' %s || test $? = 1", forbidden[i][1],
                                     forbidden[i][0])),
                   "");
}

TEST(a_program_built_with_the_headers_of_version_1_runs_on_this_library) {
    CHECK_HAS(output_of("LD_LIBRARY_PATH=\"$TTT_BUILD\" DYLD_LIBRARY_PATH=\"$TTT_BUILD\" "
                        "\"$TTT_BUILD\"/old_program"),
              "all is well");
    CHECK_HAS(output_of("grep -ao 'libttt\\.so[.0-9]*' \"$TTT_BUILD\"/old_program"),
              "libttt.so.1\n");
}

TEST(every_function_of_version_1_is_still_in_the_shared_library) {
    CHECK_TEXT(in_source("grep -hoE 'ttt_[a-z_]+\\(' tests/data/headers-1.0.0/ttt/*.h | tr -d '(' "
                         "| sort -u >\"$HOME/names\"; "
                         "nm -g \"$TTT_BUILD\"/libttt.so | sed -n 's/.* T _*//p' | grep -vxFf - "
                         "\"$HOME/names\" || test $? = 1"),
               "");
}
