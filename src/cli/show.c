/* tictactoe show and games, which print what records hold. */
#include "cli/commands.h"

#include "app/cell_names.h"
#include "ui/line/output.h"
#include "ui/picture.h"
#include "ui/wording.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void print_variant(const ttt_game *game) {
    ttt_cell legal[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(game, legal);
    printf("variant: %s\nlegal:", variant_of(game));
    for (int i = 0; i < count; i++)
        printf(" %s", name_of(game, legal[i]).text);
    puts(count > 0 ? "" : " none");
}

static void print_text(const record *shown) {
    const ttt_game *game = ttt_tree_standing(shown->tree);
    const ttt_claim claim = ttt_tree_claim(shown->tree, ttt_tree_current(shown->tree));
    const message forbidden = forbidden_in_words(game);
    const bool goes_on = ttt_game_state(game) == TTT_CONTINUE;
    char position[TTT_POSITION_CAPACITY];
    ttt_position_to_string(game, position, sizeof position);
    print_bare_board(game);
    printf("size: %s\nk: %d\nmoves: %d\nposition: %s\nstatus: %s\n", size_in_words(game).text,
           ttt_game_rules(game).k, ttt_game_ply(game), position_as_counted(position).text,
           ttt_game_state(game) == TTT_DRAW ? "draw" : status_in_words(game).text);
    if (shown->games > 1)
        printf("games: %d\n", shown->games);
    printf("rule: %s\n", ttt_rule_name(ttt_game_rule(game)));
    if (ttt_game_variant(game) > 0)
        print_variant(game);
    if (ttt_game_rule(game) == TTT_RENJU && goes_on && ttt_game_turn(game) == TTT_X)
        printf("forbidden: %s\n", said(&forbidden) ? forbidden.text : "none");
    if (claim.how > TTT_BY_PLAY ||
        (claim.how == TTT_BY_PLAY && (goes_on || claim.winner != ttt_game_winner(game))))
        printf("result: %s\n", claim_in_words(claim).text);
}

static void print_moves(const ttt_game *game) {
    for (int i = 0; i < ttt_game_ply(game); i++)
        printf("%s%s", i > 0 ? " " : "", name_of(game, ttt_game_move(game, i)).text);
    putchar('\n');
}

bool print_tree(const ttt_tree *tree, message *why) {
    char *text = record_text(tree);
    if (!text)
        return fail(why, "out of memory");
    fputs(text, stdout);
    free(text);
    return true;
}

bool run_show(const arguments *asked, start_point *start, message *why) {
    const char *format = asked->given[OPTION_FORMAT] ? asked->given[OPTION_FORMAT] : "text";
    if (strcmp(format, "sgf") == 0)
        return print_tree(start->record.tree, why);
    if (strcmp(format, "text") == 0)
        print_text(&start->record);
    else if (strcmp(format, "svg") == 0)
        write_picture(stdout, start->record.tree);
    else
        print_moves(ttt_tree_standing(start->record.tree));
    return true;
}

bool run_games(const arguments *asked, start_point *start, message *why) {
    (void)asked, (void)start, (void)why;
    const game_list list = list_kept_games();
    for (int i = 0; i < list.count && flush_output(); i++) {
        const path_name slot = game_slot(list.games[i].folder, list.games[i].name);
        printf("%s  %s\n", kept_game_in_words(&list.games[i], false).text,
               say("%s", slot_file(&slot).text).text);
    }
    if (list.count == 0 && isatty(STDOUT_FILENO))
        puts("No game is kept yet. Every game that you play on a terminal will be.");
    free(list.games);
    return true;
}
