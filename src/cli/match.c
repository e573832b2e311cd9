/* tictactoe match */
#include "cli/commands.h"

#include "app/match/match.h"
#include "app/os/system.h"
#include "app/storage/save_file.h"
#include "ui/line/output.h"
#include "ui/wording.h"

#include <stdio.h>

enum { DEFAULT_GAMES = 2, MOST_TESTED_GAMES = 20000, SAVE_EVERY_MS = 250 };

typedef struct {
    match_plan plan;
    tally score; /* the first contestant's */
    int64_t thinking_ms[CONTESTANTS], moves[CONTESTANTS];
    int tested_elo; /* or 0 */
    save_file file;
    int64_t next_save_at;
    message *why;
} scoreboard;

static int games_in(tally results) {
    return results.wins + results.losses + results.draws;
}

static test_result test_so_far(const scoreboard *board) {
    return board->tested_elo > 0 ? sequential_test(board->score, board->tested_elo) : TEST_GOES_ON;
}

/* Quick games are saved in batches, as every save writes the whole file. */
static bool save_game(scoreboard *board, const ttt_tree *tree) {
    if (!save_file_put(&board->file, board->file.length, tree, board->why))
        return false;
    if (milliseconds() < board->next_save_at)
        return true;
    board->next_save_at = milliseconds() + SAVE_EVERY_MS;
    return save_file_flush(&board->file, board->why);
}

static bool take_game(void *context, const match_game *ended) {
    scoreboard *board = context;
    const ttt_game *game = ttt_tree_standing(ended->tree);
    const bool forfeited = said(&ended->forfeit);
    const ttt_mark winner = ended->winner;
    ++*(winner == TTT_EMPTY         ? &board->score.draws
        : match_score(ended, 0) > 0 ? &board->score.wins
                                    : &board->score.losses);
    for (int i = 0; i < CONTESTANTS; i++) {
        board->thinking_ms[i] += ended->thinking_ms[i];
        board->moves[i] += ended->moves[i];
    }
    const bool fouled = !forfeited && !ttt_game_line_loses(game) && ttt_game_ply(game) > 0 &&
                        winner == ttt_game_turn(game);
    const message result =
        forfeited ? say("forfeit by %c: %s", ttt_opponent(winner), ended->forfeit.text)
                  : say("%s after %d move%s%s", status_in_words(game).text, ttt_game_ply(game),
                        plural(ttt_game_ply(game)), fouled ? ", the last of them forbidden" : "");
    const player_id *names = board->plan.contestants;
    print_progress((message){0});
    puts(say("game %d: X %s, O %s: %s", ended->number + 1, names[ended->playing_x].word,
             names[1 - ended->playing_x].word, result.text)
             .text);
    const bool goes_on = flush_output() && (!board->file.path || save_game(board, ended->tree));
    print_progress(say("%d of %d games; so far %d to %d", games_in(board->score), board->plan.games,
                       board->score.wins, board->score.losses));
    return goes_on && test_so_far(board) == TEST_GOES_ON;
}

static double mean_ms(const scoreboard *board, int who) {
    return board->moves[who] > 0 ? (double)board->thinking_ms[who] / (double)board->moves[who] : 0;
}

static void print_result(const scoreboard *board) {
    static const char *const TESTS[] = {[TEST_GOES_ON] = "undecided",
                                        [TEST_NOT_STRONGER] = "not stronger",
                                        [TEST_STRONGER] = "stronger"};
    const tally results = board->score;
    if (games_in(results) > 0) {
        const rating gap = rating_of(results);
        printf("time: %.0f ms a move, against %.0f\n", mean_ms(board, 0), mean_ms(board, 1));
        if (board->tested_elo > 0)
            printf("test: %s\n", TESTS[test_so_far(board)]);
        printf("score: %.1f%%\n",
               (100.0 * results.wins + 50.0 * results.draws) / games_in(results));
        printf("Elo: %+.0f (95%% interval %+.0f to %+.0f)\n", gap.elo, gap.low, gap.high);
    }
    printf("result: %d wins, %d losses, %d draws\n", results.wins, results.losses, results.draws);
}

static bool prepare(scoreboard *board, const arguments *asked, message *why) {
    const char *list = asked->given[OPTION_OPENINGS];
    const char *save = asked->given[OPTION_SAVE];
    if (list && !openings_load(&board->plan.openings, list, board->plan.start, why))
        return false;
    if (save && holds_other_than(&(file_stamp){0}, save))
        return refuse_to_replace(save, why);
    return !save || save_file_open(&board->file, save, why);
}

bool run_match(const arguments *asked, start_point *start, message *why) {
    const int jobs = argument_or(asked, OPTION_JOBS, 1);
    scoreboard board = {.tested_elo = argument_or(asked, OPTION_SPRT, 0), .why = why};
    board.plan = (match_plan){
        .contestants = {asked->setup.players[SIDE_X], asked->setup.players[SIDE_O]},
        .start = ttt_tree_standing(start->record.tree),
        .swap2 = asked->given[OPTION_OPENING],
        .jobs = jobs,
        .games = argument_or(asked, OPTION_GAMES,
                             board.tested_elo > 0 ? MOST_TESTED_GAMES : DEFAULT_GAMES),
        .allowed = arguments_limits(asked, DEFAULT_MOVE_MS, (size_t)CONTESTANTS * (size_t)jobs),
        .take = take_game,
        .interrupted = was_interrupted,
        .context = &board};
    catch_interrupt();
    bool sound = prepare(&board, asked, why) && match_play(&board.plan, why) && !said(why);
    print_progress((message){0});
    if (sound && board.file.path && games_in(board.score) > 0)
        sound = save_file_flush(&board.file, why);
    if (sound || games_in(board.score) > 0)
        print_result(&board);
    save_file_close(&board.file);
    openings_free(&board.plan.openings);
    return sound;
}
