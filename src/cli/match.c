/* tictactoe match */
#include "cli/commands.h"

#include "app/os/system.h"
#include "app/storage/save_file.h"
#include "ui/line/output.h"
#include "ui/line/standings.h"
#include "ui/wording.h"

#include <stdio.h>
#include <string.h>

enum { DEFAULT_GAMES = 2, MOST_TESTED_GAMES = 20000, SAVE_EVERY_MS = 250 };

typedef struct {
    match_plan plan;
    standings results;
    int64_t thinking_ms[SEATS], moves[SEATS];
    int tested_elo; /* or 0 */
    bool is_tsv;
    save_file file;
    int64_t next_save_at;
    message *why;
} scoreboard;

static bool is_duel(const scoreboard *board) {
    return board->plan.count == SEATS;
}

static test_result test_so_far(const scoreboard *board) {
    return board->tested_elo > 0 ? sequential_test(board->results.of[0].score, board->tested_elo)
                                 : TEST_GOES_ON;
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

static message result_in_words(const match_game *ended) {
    const ttt_game *game = ttt_tree_standing(ended->tree);
    const bool is_on_board = ttt_game_state(game) != TTT_CONTINUE;
    const bool fouled = is_on_board && !ttt_game_line_loses(game) && ttt_game_ply(game) > 0 &&
                        ended->winner == ttt_game_turn(game);
    if (said(&ended->forfeit))
        return say("forfeit by %c: %s", ttt_opponent(ended->winner), ended->forfeit.text);
    return say("%s after %d move%s%s",
               (is_on_board ? status_in_words(game)
                            : claim_in_words((ttt_claim){ended->winner, TTT_BY_TIME}))
                   .text,
               ttt_game_ply(game), plural(ttt_game_ply(game)),
               fouled ? ", the last of them forbidden" : "");
}

/* Between two, scripts have always read the players as they were named. */
static message name_in_line(const scoreboard *board, int who) {
    return is_duel(board) ? say("%s", board->plan.contestants[who].word)
                          : contestant_name(&board->plan, who);
}

static bool take_game(void *context, const match_game *ended) {
    scoreboard *board = context;
    standings_add(&board->results, ended);
    for (int seat = 0; seat < SEATS; seat++) {
        board->thinking_ms[seat] += ended->thinking_ms[seat];
        board->moves[seat] += ended->moves[seat];
    }
    print_progress((message){0});
    if (!board->is_tsv)
        puts(say("game %d: X %s, O %s: %s", ended->number + 1,
                 name_in_line(board, ended->contestants[ended->playing_x]).text,
                 name_in_line(board, ended->contestants[1 - ended->playing_x]).text,
                 result_in_words(ended).text)
                 .text);
    const bool goes_on = flush_output() && (!board->file.path || save_game(board, ended->tree));
    const tally first = board->results.of[0].score;
    message progress = say("%d of %d games", board->results.games, board->plan.games);
    if (is_duel(board))
        say_more(&progress, "; so far %d to %d", first.wins, first.losses);
    print_progress(progress);
    return goes_on && test_so_far(board) == TEST_GOES_ON;
}

static double mean_ms(const scoreboard *board, int who) {
    return board->moves[who] > 0 ? (double)board->thinking_ms[who] / (double)board->moves[who] : 0;
}

static void print_duel(const scoreboard *board) {
    static const char *const TESTS[] = {[TEST_GOES_ON] = "undecided",
                                        [TEST_NOT_STRONGER] = "not stronger",
                                        [TEST_STRONGER] = "stronger"};
    const tally results = board->results.of[0].score;
    for (const player_id *who = board->plan.contestants; who < board->plan.contestants + SEATS;
         who++)
        if (who->name[0])
            puts(say("name: %s is %s", who->word, who->name).text);
    if (games_in(results) > 0) {
        const rating gap = rating_of(results);
        printf("time: %.0f ms a move, against %.0f\n", mean_ms(board, 0), mean_ms(board, 1));
        if (board->tested_elo > 0)
            printf("test: %s\n", TESTS[test_so_far(board)]);
        printf("score: %.1f%%\n", 100 * points_in(results) / games_in(results));
        printf("Elo: %+.0f (95%% interval %+.0f to %+.0f)\n", gap.elo, gap.low, gap.high);
    }
    printf("result: %d wins, %d losses, %d draws\n", results.wins, results.losses, results.draws);
}

/* Among many games a forfeit scrolls away, so each player's first is told again. */
static void print_result(const scoreboard *board) {
    const standings *results = &board->results;
    const bool has_table = board->is_tsv || !is_duel(board);
    for (const contestant_record *each = results->of; each < results->of + board->plan.count;
         each++) {
        if (said(&each->remark))
            print_error(each->remark);
        if (each->forfeits > 0 && has_table)
            print_error(each->first_forfeit);
    }
    if (results->repeats > 0)
        print_error(say("warning: %d of the %d games repeat%s an earlier one move for move, and "
                        "%s no more evidence; --openings FILE varies the games",
                        results->repeats, results->games, results->repeats == 1 ? "s" : "",
                        results->repeats == 1 ? "is" : "are"));
    if (has_table)
        print_standings(results, board->is_tsv);
    else
        print_duel(board);
}

/* In a tournament this only gets the engines' names: one that cannot play forfeits its games. */
static bool try_contestants_out(scoreboard *board, message *why) {
    match_plan *plan = &board->plan;
    for (int index = 0; index < plan->count && !was_interrupted(NULL); index++) {
        player_id *who = &plan->contestants[index];
        if (is_duel(board)) {
            if (is_external(who) && !player_try_out(who, plan->start, &plan->allowed, why))
                return false;
        } else if (who->kind == PLAYER_ENGINE) {
            player_try_out(who, plan->start, &plan->allowed, &(message){0});
        }
    }
    return true;
}

static bool prepare(scoreboard *board, const arguments *asked, message *why) {
    const char *list = asked->given[OPTION_OPENINGS];
    const char *save = asked->given[OPTION_SAVE];
    if (list && !openings_load(&board->plan.openings, list, board->plan.start, why))
        return false;
    if (save && holds_other_than(&(file_stamp){0}, save))
        return refuse_to_replace(save, why);
    return (!save || save_file_open(&board->file, save, why)) && try_contestants_out(board, why);
}

bool run_match(const arguments *asked, start_point *start, message *why) {
    static scoreboard board; /* too large for a small stack */
    const int jobs = argument_or(asked, OPTION_JOBS, 1);
    const char *format = asked->given[OPTION_FORMAT];
    board.tested_elo = argument_or(asked, OPTION_SPRT, 0);
    board.is_tsv = format && strcmp(format, "tsv") == 0;
    board.why = why;
    board.results.plan = &board.plan;
    board.plan = (match_plan){
        .contestants = {asked->setup.players[SIDE_X], asked->setup.players[SIDE_O]},
        .count = SEATS + asked->further_count,
        .start = ttt_tree_standing(start->record.tree),
        .swap2 = asked->given[OPTION_OPENING],
        .clock = asked->setup.clock,
        .jobs = jobs,
        .games = pairs_among(SEATS + asked->further_count) *
                 argument_or(asked, OPTION_GAMES,
                             board.tested_elo > 0 ? MOST_TESTED_GAMES : DEFAULT_GAMES),
        .allowed = arguments_limits(asked, DEFAULT_MOVE_MS, (size_t)SEATS * (size_t)jobs),
        .take = take_game,
        .interrupted = was_interrupted,
        .context = &board};
    board.plan.allowed.log = start->log;
    for (int i = 0; i < asked->further_count; i++)
        player_parse(asked->further_players[i], &board.plan.contestants[SEATS + i], &(message){0});
    catch_interrupt();
    bool sound = prepare(&board, asked, why) && match_play(&board.plan, why) && !said(why);
    print_progress((message){0});
    if (sound && board.file.path && board.results.games > 0)
        sound = save_file_flush(&board.file, why);
    if (sound || board.results.games > 0)
        print_result(&board);
    standings_free(&board.results);
    save_file_close(&board.file);
    openings_free(&board.plan.openings);
    return sound;
}
