#include "support/sitting.h"

#include "support/games.h"

#include "app/modes/play.h"
#include "app/modes/review.h"
#include "app/peer/peer.h"
#include "app/progress/progress.h"
#include "app/storage/saving.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

message reply;
news latest_news;

session *sit_down(const char *x, const char *o, const char *save_to, bool autosaves) {
    game_setup setup = {0};
    ttt_tree *tree = NULL;
    CHECK(player_parse(x, &setup.players[SIDE_X], &reply));
    CHECK(player_parse(o, &setup.players[SIDE_O], &reply));
    CHECK_EQUAL(setup_make(&setup, &tree, &reply), TTT_OK);
    session *app = play_open(game_of(tree, setup.players),
                             &(limits){.nodes = 20000, .threads = 1, .memory = 1 << 20}, &reply);
    CHECK(app &&
          saving_start(app, &(saving_plan){.save_to = save_to, .autosaves = autosaves}, &reply) &&
          progress_start(app, &reply));
    return app;
}

void get_up(session *app) {
    CHECK(saving_finish(app, &reply));
    session_free(app);
}

void settle(session *app) {
    for (;;) {
        for (news item; session_news(app, &item);)
            latest_news = item.kind == NEWS_MOVE ? latest_news : item;
        if (!session_job(app))
            return;
        watch_list list = {.limit_ms = NO_LIMIT};
        session_watch(app, &list);
        poll(list.fds, (nfds_t)list.count, list.limit_ms);
        session_attend(app);
    }
}

static void open_review(void *app, const command *asked) {
    if (asked->value == OWN_REVIEW)
        review_open(app, 0, false, &reply);
}

bool start_line(session *app, const char *line) {
    command asked;
    if (!command_parse(session_look(app)->game, line, &asked, &reply))
        return false;
    asked.front = app;
    asked.in_own_way = open_review;
    return perform(app, &asked, &reply) != REFUSED;
}

void type_lines(session *app, const char *lines) {
    for (int length = 0; *lines; lines += length + (lines[length] != '\0')) {
        length = (int)strcspn(lines, ";");
        const message line = say("%.*s", length, lines);
        if (!start_line(app, line.text))
            FAIL("%s: %s", line.text, reply.text);
        settle(app);
    }
}

const char *state_of(const session *app) {
    static char *texts[2];
    static int turn;
    const referee *judges[] = {app->judge, session_mode(app)->judge};
    size_t length = 0;
    free(texts[turn ^= 1]);
    FILE *out = open_memstream(&texts[turn], &length);
    fprintf(out, "%d %s %d %d %d %s", app->depth, session_caption(app).text, peer_of(app)->state,
            peer_of(app)->asked, peer_of(app)->question, app->prefs.opponent.word);
    for (int i = 0; i < 2; i++) {
        const snapshot *now = referee_look(judges[i]);
        char *sgf = record_text(now->open.tree);
        fprintf(out, " %d %d %d %d %d %d-%d-%d %s %s %s %s", now->open.number, now->play,
                now->played, ttt_game_ply(now->game), now->stage, now->score.wins[SIDE_X],
                now->score.wins[SIDE_O], now->score.draws, position_of(now->game),
                player_label(&now->open.setup.players[SIDE_X]),
                player_label(&now->open.setup.players[SIDE_O]), sgf);
        free(sgf);
    }
    fclose(out);
    return texts[turn];
}
