/* The manual, held to the program. */
#include "support/shell.h"

#include "app/storage/settings.h"
#include "ui/actions.h"

/* Every option named in a command's output, sorted, a line each. */
static const char *options_in(const char *command) {
    return text_of("%s", output_of(text_of("cd \"$TTT_SOURCE\"; %s | tr -cs 'A-Za-z-' '\\n' | grep "
                                           "-E '^(--[a-z][a-z-]*|-[A-Za-z])$' | LC_ALL=C sort -u",
                                           command)));
}

TEST(help_the_man_page_and_the_completions_name_the_same_options) {
    const char *help = options_in("tictactoe --help-all");
    CHECK(occurrences(help, "\n") > 20);
    CHECK_TEXT(options_in("sed -n '/^.SH OPTIONS/,/^.SH [^O]/p' man/tictactoe.6 | grep -A1 '^.TP' "
                          "| sed 's/\\\\-/-/g'"),
               help);
    CHECK_TEXT(
        options_in("sed -n '/local options/,/[^=]\"$/p' src/packaging/completions/tictactoe.bash"),
        help);
    CHECK_TEXT(options_in("grep -E \"^ *['{]\" src/packaging/completions/tictactoe.zsh"), help);
    CHECK_TEXT(
        options_in("grep ^complete src/packaging/completions/tictactoe.fish | grep -oE -- '-[ls] "
                   "[A-Za-z-]+' | sed 's/^-l /--/; s/^-s /-/'"),
        help);
}

static void expect_in(const char *files, const char *word) {
    CHECK_TEXT(output_of(text_of("cd \"$TTT_SOURCE\"; for file in %s; do sed 's/\\\\-/-/g' $file | "
                                 "grep -qwF -- '%s' || echo $file lacks %s; done",
                                 files, word, word)),
               "");
}

TEST(the_man_page_has_every_action_and_setting_and_the_completions_every_player_and_rule) {
    const char *everywhere = "man/tictactoe.6 src/packaging/completions/*";
    const char *keys =
        text_of("%s", output_of("sed -n '/^.SH KEYS/,/^.SH [^K]/p' \"$TTT_SOURCE\"/man/tictactoe.6 "
                                "| grep -A1 '^.TP' | sed 's/\\\\-/-/g' | tr -s '\", \\n' ' '"));
    write_file("keys", keys);
    for (const action *row = ACTION_TABLE; row->run; row++) {
        if (row->word)
            expect_in("man/tictactoe.6", row->word);
        if (row->key && row->key != ',')
            CHECK_HAS(file_text("keys"), text_of(" %s ", key_in_words(row->key).text));
    }
    for (setting_id id = SETTING_OPPONENT; id < SETTINGS; id++)
        expect_in("man/tictactoe.6", SETTING_TABLE[id].key);
    for (int i = 0; player_word_at(i); i++)
        expect_in(everywhere, player_word_at(i));
    for (ttt_rule rule = TTT_FREESTYLE; ttt_rule_name(rule); rule++)
        expect_in(everywhere, ttt_rule_name(rule));
}

TEST(the_library_page_names_every_public_function) {
    const char *missing =
        output_of("cd \"$TTT_SOURCE\"; grep -hoE 'ttt_[a-z_]+\\(' include/ttt/*.h | tr -d '(' | "
                  "sort -u | while read -r name; do grep -qw $name man/ttt.3 || echo $name; done");
    CHECK_TEXT(missing, "");
}

TEST(the_library_pages_example_compiles_and_plays) {
    CHECK_HAS(output_of("\"$TTT_BUILD\"/example"), "O wins");
}

TEST(the_manuals_engine_plays_a_whole_match) {
    const char *out = output_of(
        "tictactoe match first \"engine:sh '$TTT_BUILD/example.sh'\" 3x4 -k 3 --grace 20000");
    CHECK(occurrences(out, "forfeit") == 0);
    CHECK_HAS(out, "result: 1 wins, 1 losses, 0 draws");
}
