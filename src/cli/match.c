/* tictactoe match */
#include "cli/commands.h"

#include "app/match/match.h"
#include "app/match/openings.h"
#include "app/os/system.h"
#include "app/storage/save_file.h"
#include "ui/line/output.h"
#include "ui/wording.h"

#include <stdio.h>

enum { DEFAULT_GAMES = 2, CONTESTANTS = 2, SAVE_EVERY_MS = 250 };

typedef struct {
    contestant sides[CONTESTANTS]; /* in the order named */
    limits allowed;
    opening_list openings;
    save_file file;
    int64_t next_save_at;
    int played, games;
} event;

static bool prepare(event *match, const arguments *asked, const ttt_game *start, message *why) {
    const char *openings = asked->given[OPTION_OPENINGS];
    const char *save = asked->given[OPTION_SAVE];
    if (openings && !openings_load(&match->openings, openings, start, why))
        return false;
    if (save && file_has_content(save))
        return refuse_to_replace(save, why);
    if (save && !save_file_open(&match->file, save, why))
        return false;
    for (int i = 0; i < CONTESTANTS; i++) {
        player *who = &match->sides[i].who;
        if (!player_open(who, asked->given[i == 0 ? OPTION_X : OPTION_O], &match->allowed, why) ||
            !player_admit(who, ttt_game_rules(start), why))
            return false;
    }
    return true;
}

/* Quick games are saved in batches, as every save writes the whole file. */
static bool save_game(event *match, const ttt_game *game, const ttt_record_info *info,
                      message *why) {
    if (!save_file_put(&match->file, match->file.length, game, info, why))
        return false;
    if (match->played < match->games && milliseconds() < match->next_save_at)
        return true;
    match->next_save_at = milliseconds() + SAVE_EVERY_MS;
    return save_file_flush(&match->file, why);
}

static bool play_game(event *match, ttt_game *game, message *why) {
    const int number = match->played;
    contestant *seated[SEATS] = {&match->sides[number % 2], &match->sides[1 - number % 2]};
    const char *x = seated[SEAT_X]->who.name;
    const char *o = seated[SEAT_O]->who.name;
    openings_play(&match->openings, number / 2, match->allowed.seed, game);
    print_progress(say("game %d of %d; so far %d to %d", number + 1, match->games,
                       match->sides[0].wins, match->sides[1].wins));
    message forfeit;
    match_play(game, seated, &match->allowed, number, &forfeit);
    match->played++;
    print_progress((message){0});
    const message result = said(&forfeit)
                               ? say("forfeit by %c: %s", ttt_game_turn(game), forfeit.text)
                               : say("%s after %d move%s", status_in_words(game).text,
                                     ttt_game_ply(game), plural(ttt_game_ply(game)));
    puts(say("game %d: X %s, O %s: %s", number + 1, x, o, result.text).text);
    ttt_record_info info = record_info(x, o);
    info.mover_forfeits = said(&forfeit);
    return !match->file.path || save_game(match, game, &info, why);
}

static double mean_ms(const contestant *side) {
    return side->moves > 0 ? (double)side->thinking_ms / (double)side->moves : 0;
}

static void print_result(const event *match) {
    const int wins = match->sides[0].wins;
    const int losses = match->sides[1].wins;
    const int draws = match->played - wins - losses;
    const rating gap = match_rating(wins, losses, draws);
    printf("time: %.0f ms a move, against %.0f\n", mean_ms(&match->sides[0]),
           mean_ms(&match->sides[1]));
    printf("score: %.1f%%\n", (100.0 * wins + 50.0 * draws) / match->played);
    printf("Elo: %+.0f (95%% interval %+.0f to %+.0f)\n", gap.elo, gap.low, gap.high);
    printf("result: %d wins, %d losses, %d draws\n", wins, losses, draws);
}

exit_status run_match(const arguments *asked, const origin *start, message *why) {
    if (ttt_game_state(start->record.game) != TTT_CONTINUE) {
        fail(why, "that game is over, so there is nothing to play; start from an unfinished one");
        return EXIT_WRONG_ARGUMENT;
    }
    event match = {.allowed = arguments_limits(asked, DEFAULT_MOVE_MS, CONTESTANTS),
                   .games = argument_or(asked, OPTION_GAMES, DEFAULT_GAMES)};
    bool sound = prepare(&match, asked, start->record.game, why);
    while (sound && match.played < match.games && flush_output()) {
        ttt_game *game = NULL;
        sound = ttt_game_copy(&game, start->record.game) == TTT_OK ? play_game(&match, game, why)
                                                                   : fail(why, "out of memory");
        ttt_game_free(game);
    }
    if (match.played > 0)
        print_result(&match);
    for (int i = 0; i < CONTESTANTS; i++)
        ttt_strategy_free(&match.sides[i].who.strategy);
    save_file_close(&match.file);
    openings_free(&match.openings);
    return sound ? EXIT_DONE : EXIT_FAILED;
}
