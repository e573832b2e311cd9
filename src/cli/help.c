/* --help and --version, from the tables of commands and options. */
#include "cli/commands.h"

#include "app/cell_names.h"

#include <stdio.h>

static void print_option(const option_info *option, const char *const *formats) {
    message form = option->letter ? say("-%c", option->letter) : say("  ");
    if (option == &OPTION_TABLE[OPTION_VARIANT])
        say_more(&form, "  %s ", variant_names("--", ", ").text);
    if (option->name)
        say_more(&form, "%s--%s", option->letter ? ", " : "  ", option->name);
    if (option->value)
        say_more(&form, " %s", option->value);
    printf("  %-21s %s", form.text, option->summary);
    for (int i = 0; option == &OPTION_TABLE[OPTION_FORMAT] && formats && formats[i]; i++)
        printf("%s %s", i == 0 ? ":" : "", formats[i]);
    putchar('\n');
}

static void print_options(const char *heading, unsigned taken_by, unsigned not_by,
                          const char *const *formats) {
    printf("\n%s:\n", heading);
    for (int id = 0; id < OPTIONS; id++)
        if (OPTION_TABLE[id].commands & taken_by && !(OPTION_TABLE[id].commands & not_by))
            print_option(&OPTION_TABLE[id], formats);
}

static void print_players(bool with_people) {
    printf("\nPLAYER is %seasy, medium, hard, level1 to level%d,\nauto (follows its "
           "opponent), first, random, plugin:FILE or engine:COMMAND.\n",
           with_people ? "human, human:NAME, " : "", TTT_LEVELS);
}

static void print_overview(bool in_full) {
    printf("Tic-tac-toe on any board. Arrows move, Enter places a mark, ? lists the keys.\n"
           "Usage: tictactoe [SIZE] [OPTIONS], or tictactoe COMMAND [OPTIONS]\n\n"
           "  tictactoe             3x3 against a computer that never loses\n"
           "  tictactoe -O easy     against one that does\n"
           "  tictactoe 6 -k 4      6x6, four in a row\n");
    if (in_full)
        print_options("Options", PLAY, 0, NULL);
    for (int id = 0; id < OPTIONS && !in_full; id++)
        if (OPTION_TABLE[id].is_basic)
            print_option(&OPTION_TABLE[id], NULL);
    print_players(true);
    printf("\nCommands, each with its own --help:%s", in_full ? "\n" : "");
    for (const command_info *info = COMMAND_TABLE + 1; info->name; info++)
        if (in_full)
            printf("  %-21s %s\n", info->name, info->summary);
        else
            printf(" %s%s", info->name, info->id == PUZZLE ? "\n " : info[1].name ? "" : "\n");
    if (in_full) {
        print_options("Options of the commands alone", EVERY, PLAY, NULL);
        printf("\nGames:\n");
        for (int index = 1; ttt_variant_name(index); index++)
            printf("  %s\n    %s\n", ttt_variant_name(index),
                   ttt_variant_about(index, TTT_ABOUT_RULE));
        printf("\nThe manual is tictactoe(6).\n");
    }
}

static void print_help(const command_info *info) {
    printf("Usage: tictactoe %s %s%s[OPTIONS]\n\nUse it to %s.\n", info->name, info->operands,
           info->operands[0] ? " " : "", info->summary);
    print_options("Options", info->id, 0, info->formats);
    if (info->id & (MATCH | PLAY))
        print_players(info->id == PLAY);
}

bool print_help_if_asked(const arguments *asked) {
    if (asked->given[OPTION_VERSION])
        puts("tictactoe " TTT_VERSION);
    else if (asked->given[OPTION_HELP_ALL] ||
             (asked->given[OPTION_HELP] && asked->command->id == PLAY && !asked->has_command))
        print_overview(asked->given[OPTION_HELP_ALL]);
    else if (asked->given[OPTION_HELP])
        print_help(asked->command);
    else
        return false;
    return true;
}
