/* tictactoe stats */
#include "cli/commands.h"

#include "ui/line/output.h"
#include "ui/line/stats.h"
#include "ui/progress_words.h"

#include <math.h>
#include <string.h>
#include <strings.h>

static void print_table(const ledger *sums) {
    puts("name\tgame\twon\tlost\tdrawn\trating\tdeviation\tpuzzles\tpuzzle_rating");
    for (int i = 0; i < sums->count; i++) {
        const account *own = sums->accounts[i];
        if (!own->is_lesson)
            printf("%s%s\t%s%s\t%ld\t%ld\t%ld\t%ld\t%ld\t%ld\t%ld\n", text_mark(own->name),
                   own->name, text_mark(own->subject), own->subject, own->games[RESULT_WON],
                   own->games[RESULT_LOST], own->games[RESULT_DRAWN], lround(own->in_games.rating),
                   lround(own->in_games.deviation), own->puzzles_solved,
                   lround(own->in_puzzles.rating));
    }
}

bool run_stats(const arguments *asked, start_point *start, message *why) {
    (void)start;
    const char *format = asked->given[OPTION_FORMAT];
    ledger sums = {0};
    ledger_read(&sums);
    const message trouble = ledger_trouble(&sums);
    if (sums.error != 0)
        *why = trouble;
    else if (format && strcasecmp(format, "tsv") == 0)
        print_table(&sums);
    else
        write_all_progress(&(progress_sheet){stdout, PRINTED_GRAPH_WIDTH, false}, &sums);
    if (said(&trouble) && !said(why))
        print_error(say("warning: %s", trouble.text));
    ledger_clear(&sums);
    return !said(why);
}
