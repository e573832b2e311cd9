#include "ui/line/standings.h"

#include "ui/line/output.h"

#include <math.h>
#include <string.h>

message contestant_name(const match_plan *plan, int who) {
    const player_id *own = &plan->contestants[who];
    bool is_shared = false;
    int number = 1; /* among those that were named by the same word */
    for (int other = 0; other < plan->count; other++) {
        const player_id *each = &plan->contestants[other];
        const bool is_twin = strcmp(each->word, own->word) == 0;
        is_shared |= !is_twin && strcmp(player_label(each), player_label(own)) == 0;
        number += is_twin && other < who;
    }
    message name = is_shared && own->name[0] ? say("%s (%s)", own->name, own->word)
                                             : say("%s", player_label(own));
    if (number > 1)
        say_more(&name, " #%d", number);
    return name;
}

/* A name takes a column for each character, near enough. */
static int width_of(const char *text) {
    int width = 0;
    for (; *text; text++)
        width += ((unsigned char)*text & 0xc0U) != 0x80U;
    return width;
}

void print_standings(const standings *results, bool has_tabs) {
    const match_plan *plan = results->plan;
    int order[MOST_CONTESTANTS];
    double elo[MOST_CONTESTANTS];
    standings_order(results, order);
    standings_rate(results, elo);
    int width = (int)strlen("player");
    for (int who = 0; who < plan->count; who++)
        width = clamp(width_of(contestant_name(plan, who).text), width, (int)sizeof(message));
    if (has_tabs)
        puts("rank\tplayer\tpoints\twon\tlost\tdrawn\tforfeits\telo");
    else
        printf("\nrank  %-*s  points    won   lost  drawn  forfeits    elo\n", width, "player");
    for (int place = 0, rank = 1; place < plan->count; place++) {
        const contestant_record *own = &results->of[order[place]];
        const tally score = own->score;
        const message name = contestant_name(plan, order[place]);
        if (place > 0 && points_in(score) < points_in(results->of[order[place - 1]].score))
            rank = place + 1;
        if (has_tabs)
            printf("%d\t%s%s\t%.10g\t%d\t%d\t%d\t%d\t%ld\n", rank, text_mark(name.text), name.text,
                   points_in(score), score.wins, score.losses, score.draws, own->forfeits,
                   lround(elo[order[place]]));
        else
            printf("%4d  %s%*s %7.1f %6d %6d %6d %9d %+6ld\n", rank, name.text,
                   width - width_of(name.text), "", points_in(score), score.wins, score.losses,
                   score.draws, own->forfeits, lround(elo[order[place]]));
    }
}
