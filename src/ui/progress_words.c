/* Each line is short enough to be seen whole on the smallest screen. */
#include "ui/progress_words.h"

#include <math.h>
#include <string.h>

enum { GRAPH_ROWS = 5, EIGHTHS = 8, AXIS_WIDTH = 6, WIDEST_BAR = 3, LEAST_SPAN = 40 };

static void write_graph(const progress_sheet *sheet, const account *own) {
    static const char *const BARS[2][EIGHTHS + 1] = {{" ", ".", ".", ".", ":", ":", ":", "#", "#"},
                                                     {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}};
    const int room = clamp(sheet->width - AXIS_WIDTH, 1, RATINGS_KEPT);
    const long first = own->rated_games < room ? 0 : own->rated_games - room + 1;
    const int bar = clamp(room / (int)(own->rated_games - first + 1), 1, WIDEST_BAR);
    int low = MOST_RATING;
    int high = 0;
    for (long game = first; game <= own->rated_games; game++) {
        low = clamp(own->ratings[game % RATINGS_KEPT], 0, low);
        high = clamp(own->ratings[game % RATINGS_KEPT], high, MOST_RATING);
    }
    const int span = clamp(high - low, LEAST_SPAN, MOST_RATING); /* a point or two is no cliff */
    for (int row = GRAPH_ROWS - 1; row >= 0; row--) {
        const bool has_number = row == 0 || row == GRAPH_ROWS - 1;
        fprintf(sheet->out, "%4s |", has_number ? say("%d", row > 0 ? low + span : low).text : "");
        for (long game = first; game <= own->rated_games; game++) {
            const int height =
                1 + (own->ratings[game % RATINGS_KEPT] - low) * (GRAPH_ROWS * EIGHTHS - 1) / span;
            for (int i = 0; i < bar; i++)
                fputs(BARS[sheet->is_unicode][clamp(height - row * EIGHTHS, 0, EIGHTHS)],
                      sheet->out);
        }
        fputc('\n', sheet->out);
    }
}

/* A slip recurs if more than one of the recent games has it. The commonest comes first. */
static void write_slips(const progress_sheet *sheet, const account *own) {
    const int recent = games_played(own) < RECENT_GAMES ? (int)games_played(own) : RECENT_GAMES;
    int written = 0;
    for (int games = recent; games > 1; games--)
        for (int slip = 0; slip < SLIPS; slip++)
            if (__builtin_popcount(own->slipped[slip] & ((1U << RECENT_GAMES) - 1)) == games) {
                if (written++ == 0)
                    fprintf(sheet->out, "Mistakes that recur, in the last %d games:\n", recent);
                fprintf(sheet->out, "  %s, in %d games.\n", SLIP_TABLE[slip].words, games);
            }
}

static void write_game(const progress_sheet *sheet, const account *own) {
    fprintf(sheet->out, "%s%s: %ld won, %ld lost, %ld drawn.\n", sheet->width > 0 ? "\n" : "",
            own->subject, own->games[RESULT_WON], own->games[RESULT_LOST],
            own->games[RESULT_DRAWN]);
    if (own->rated_games > 0)
        fprintf(sheet->out, "Rating %ld, give or take %ld, after %ld rated game%s.\n",
                lround(own->in_games.rating), lround(own->in_games.deviation), own->rated_games,
                plural(own->rated_games));
    else if (games_played(own) > 0)
        fputs("No rating yet: play a level, with no tip or undo.\n", sheet->out);
    if (own->rated_games > 0 && sheet->width > 0)
        write_graph(sheet, own);
    if (own->has_met_auto)
        fprintf(sheet->out, "auto now plays at about level %ld.\n", lround(own->opponent.level));
    if (own->puzzles_tried > 0)
        fprintf(sheet->out, "Puzzles: %ld of %ld solved, streak %d, rating %ld.\n",
                own->puzzles_solved, own->puzzles_tried, own->puzzle_streak,
                lround(own->in_puzzles.rating));
    write_slips(sheet, own);
}

static void write_scale(const progress_sheet *sheet) {
    fprintf(sheet->out,
            "Ratings compare you with this program's levels.\n"
            "easy is %d. They are not a club's ratings.\n",
            FIRST_RATING);
}

static bool is_game_of(const account *own, const char *name) {
    return strcmp(own->name, name) == 0 && (games_played(own) > 0 || own->puzzles_tried > 0);
}

/* Returns whether there was anything to write. */
static bool write_person(const progress_sheet *sheet, const ledger *sums, const char *name,
                         const char *first_game, bool follows_another) {
    if (sums->count == 0)
        return false;
    account *const *const end = sums->accounts + sums->count;
    int games = 0;
    int lessons = 0;
    for (account *const *each = sums->accounts; each < end; each++) {
        games += is_game_of(*each, name);
        lessons += (*each)->is_lesson && strcmp((*each)->name, name) == 0;
    }
    if (games + lessons == 0)
        return false;
    if (!follows_another && sheet->width > 0) /* at the foot of a page, few would see it */
        write_scale(sheet);
    fprintf(sheet->out, "%s%s. Lessons done: %d.\n", sheet->width > 0 ? "\n" : "",
            strcmp(name, NAMELESS_HUMAN.word) == 0 ? "Your progress"
                                                   : say("Progress of %s", name).text,
            lessons);
    for (account *const *each = sums->accounts; each < end; each++)
        if (is_game_of(*each, name) && strcmp((*each)->subject, first_game) == 0)
            write_game(sheet, *each);
    message others = {0};
    for (account *const *each = sums->accounts; each < end; each++) {
        if (!is_game_of(*each, name) || strcmp((*each)->subject, first_game) == 0)
            continue;
        if (sheet->width > 0 || games == 1)
            write_game(sheet, *each);
        else
            say_more(&others, "%s%s", said(&others) ? ", " : "", (*each)->subject);
    }
    if (said(&others))
        fprintf(sheet->out, "Ask again in another game for its figures: %s.\n", others.text);
    return true;
}

static void write_ending(const progress_sheet *sheet, bool has_any) {
    if (!has_any)
        fputs("No progress yet.\nFinish a game, a puzzle or a lesson on a terminal.\n", sheet->out);
    else if (sheet->width == 0)
        write_scale(sheet);
}

void write_all_progress(const progress_sheet *sheet, const ledger *sums) {
    for (int first = 0, end = 0; first < sums->count; first = end) {
        const char *name = sums->accounts[first]->name;
        while (end < sums->count && strcmp(sums->accounts[end]->name, name) == 0)
            end++;
        write_person(sheet, &(ledger){.accounts = sums->accounts + first, .count = end - first},
                     name, "", first > 0);
    }
    write_ending(sheet, sums->count > 0);
}

void write_own_progress(const progress_sheet *sheet, session *app) {
    const ledger *sums = progress_ledger(app);
    const game_setup *setup = &referee_look(app->judge)->open.setup;
    const message game = label_of(session_look(app)->game);
    const char *person = progress_person(app);
    bool has_any = write_person(sheet, sums, person, game.text, false);
    for (const player_id *who = setup->players; who < setup->players + SIDES; who++)
        if (who->kind == PLAYER_HUMAN && strcmp(player_label(who), person) != 0)
            has_any |= write_person(sheet, sums, player_label(who), game.text, has_any);
    write_ending(sheet, has_any);
    const message trouble = ledger_trouble(sums);
    if (said(&trouble))
        fprintf(sheet->out, "Warning: %s.\n", trouble.text);
}
