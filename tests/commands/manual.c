/* The manual and the README, held to the program. */
#include "support/screen.h"

#include "app/storage/settings.h"
#include "ui/actions.h"

#include <stdio.h>
#include <stdlib.h>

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
                          "| sed 's/\\\\-/-/g; s/\\\\f./ /g'"),
               help);
    CHECK_TEXT(options_in("grep \"^ *words='-\" \"$TTT_BUILD\"/tictactoe.bash"), help);
    CHECK_TEXT(options_in("grep '^ *\"-' \"$TTT_BUILD\"/tictactoe.zsh | cut -d[ -f1"), help);
    CHECK_TEXT(options_in("grep -oE -- ' -[ls] [A-Za-z-]+' \"$TTT_BUILD\"/tictactoe.fish | "
                          "sed 's/-l /--/; s/-s /-/'"),
               help);
}

/* Checks that `item` stands in the heading of an entry, in one section of a page. */
static void expect_entry(int page, const char *section, const char *item) {
    const char *headings = output_of(text_of(
        "sed -n '/^.SH %s$/,/^.SH /p' \"$TTT_SOURCE\"/man/tictactoe.%d | sed -n '/^.TP/{n;p;}' | "
        "sed 's/\\\\-/-/g' | tr -s '\" \\n' ' '",
        section, page));
    if (!strstr(headings, text_of(" %s ", item)))
        FAIL("%s of tictactoe(%d) has no entry for '%s'", section, page, item);
}

static void expect_completion(const char *word) {
    CHECK_TEXT(output_of(text_of("cd \"$TTT_BUILD\"; grep -LwF -- %s tictactoe.*sh 2>&1; :", word)),
               "");
}

/* A key and its word share an entry, since one key may do several things. */
static void expect_action(const char *key, const char *word) {
    if (key)
        expect_entry(6, "KEYS", word ? text_of("%s (%s)", key, word) : key);
    else
        expect_entry(6, "LINE MODE", word);
}

TEST(every_key_word_setting_player_rule_and_game_has_its_own_entry_in_the_manual) {
    for (const action *row = ACTION_TABLE; row->run; row++)
        expect_action(row->key ? key_in_words(row->key).text : NULL, row->word);
    for (setting_id id = SETTING_OPPONENT; id < SETTINGS; id++)
        expect_entry(5, "SETTINGS", SETTING_TABLE[id].key);
    for (int i = 0; player_word_at(i); i++) {
        expect_entry(6, "PLAYERS", player_word_at(i));
        expect_completion(player_word_at(i));
    }
    for (ttt_rule rule = TTT_FREESTYLE; ttt_rule_name(rule); rule++) {
        expect_entry(6, "RULES", ttt_rule_name(rule));
        expect_completion(ttt_rule_name(rule));
    }
    for (int index = 1; ttt_variant_name(index); index++) {
        expect_entry(6, "GAMES", ttt_variant_name(index));
        expect_completion(ttt_variant_name(index));
    }
}

TEST(every_command_has_its_own_entry_in_the_manual) {
    char names[256];
    snprintf(names, sizeof names, "%s",
             output_of("tictactoe --help-all | sed -n '/^Commands/,/^$/s/^  //p' | cut -d' ' -f1"));
    CHECK_HAS(names, "solve\n");
    for (const char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n")) {
        expect_entry(6, "COMMANDS", name);
        expect_completion(name);
    }
}

/* The emulator gives 1 for any character outside ASCII, and pads each line to the full width. */
TEST(the_picture_in_the_README_is_the_real_screen) {
    char picture[4096];
    snprintf(
        picture, sizeof picture, "%s",
        output_of(
            "sed -n '/^```text/,/^```$/p' \"$TTT_SOURCE\"/README.md | grep -v '^```' | "
            "tr -d '\\200-\\277' | tr '\\300-\\377' '[\\1*]' | awk '{ printf \"%-80s\\n\", $0 }'"));
    CHECK(occurrences(picture, "\n") > 20);
    screen_start(80, 24, "LC_ALL=C.UTF-8 exec tictactoe --moves 'b2 c1 c3 a1'");
    AWAIT_TEXT("q quit");
    press("t");
    AWAIT_TEXT(picture);
    screen_quit();
}

/* The files in a part of the map, whose paths start from src, as arguments of `command`. */
static const char *on_files_in_map(const char *from, const char *to, const char *command) {
    return output_of(text_of("cd \"$TTT_SOURCE\"/src; sed -n '/^%s/,/^%s/p' README.md | grep -oE "
                             "'[a-z_./]+/[a-z_]+[.][ch]' | xargs %s",
                             from, to, command));
}

TEST(the_reading_path_is_as_short_as_it_says_and_the_recipes_name_real_files) {
    const long library =
        strtol(on_files_in_map(".*under 1,100", "The way", "cat | wc -l"), NULL, 10);
    const long key = strtol(on_files_in_map(".*under 2,700", "## ", "cat | wc -l"), NULL, 10);
    CHECK(library > 0 && library < 1100);
    CHECK(key > 0 && key < 2700);
    CHECK_TEXT(on_files_in_map("## A reading", "## Layers", "ls 2>&1 >/dev/null; :"), "");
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
