/* What must hold whatever is typed: in every mode, and between two machines on a bad link. */
#include "support/games.h"
#include "support/shell.h"
#include "support/sitting.h"

#include "app/cell_names.h"
#include "app/modes/task.h"
#include "app/peer/peer.h"
#include "app/storage/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_POSITIONS = 400, MOST_IN_FLIGHT = 64, LONGEST_LINE = 1024 };

static uint64_t seed;

static int below(int count) {
    return (int)ttt_random_below(&seed, (uint32_t)count);
}

/* Half the time a cell, which may be taken or off the board; else one of the words. */
static const char *random_line(const session *app, const char *const *words, int count) {
    const ttt_rules rules = session_look(app)->open.setup.rules;
    return below(2)
               ? words[below(count)]
               : text_of("%c%d", 'a' + below(rules.columns), 1 + below(rules.rows + !below(9)));
}

static bool try_line(session *app, const char *line) {
    const message typed = say("%s", line);
    const char *before = state_of(app);
    if (start_line(app, typed.text))
        return true;
    CHECK(said(&reply));
    CHECK_TEXT(state_of(app), before);
    return false;
}

static ttt_tree *positions[MOST_POSITIONS];
static int position_count;

static void remember_position(void *unused, const change *what) {
    const ttt_game *game = ttt_tree_standing(referee_look(what->judge)->open.tree);
    (void)unused;
    if (what->kind == CHANGE_MOVES && position_count < MOST_POSITIONS)
        CHECK_EQUAL(ttt_tree_new(&positions[position_count++], game), TTT_OK);
}

static void check_all_were_saved(const char *path) {
    record saved = {.games = 1};
    for (int index = 0; index < saved.games && position_count > 0; index++) {
        CHECK_EQUAL(record_load(path, &(record_choice){.index = index}, &saved, &reply), TTT_OK);
        for (int i = position_count - 1; i >= 0; i--)
            if (ttt_tree_contains(saved.tree, positions[i])) {
                ttt_tree_free(positions[i]);
                positions[i] = positions[--position_count];
            }
        ttt_tree_free(saved.tree);
    }
    if (position_count > 0)
        FAIL("%s is not in %s", record_text(positions[0]), file_text(path));
}

static const char *const ANY_WORDS[] = {"undo",
                                        "undo",
                                        "redo",
                                        "back",
                                        "back",
                                        "forward",
                                        "start",
                                        "end",
                                        "branch",
                                        "play",
                                        "new",
                                        "new 3",
                                        "new 3x4 3",
                                        "new 3 9",
                                        "new gravity 3x4 3",
                                        "new misere",
                                        "new cube 3",
                                        "new ultimate",
                                        "new cube 9",
                                        "2",
                                        "new 2x5 5 swap2",
                                        "take-x",
                                        "take-o",
                                        "two-more",
                                        "review",
                                        "review",
                                        "retry",
                                        "retry",
                                        "mistake",
                                        "puzzle 2",
                                        "puzzle 1",
                                        "learn fork",
                                        "learn nonsense",
                                        "next",
                                        "close",
                                        "tip",
                                        "resign",
                                        "easier",
                                        "level 3",
                                        "set o human",
                                        "set x first",
                                        "set x human",
                                        "set name Ann",
                                        "set style wrong",
                                        "open 9999",
                                        "host 127.0.0.1:99999",
                                        "join nowhere",
                                        "leave",
                                        "edit",
                                        "done",
                                        "done",
                                        "turn",
                                        "clear",
                                        "put-o a1 b2",
                                        "erase b2",
                                        "pass",
                                        "comment Hm.",
                                        "open nothing",
                                        "clock 9+1",
                                        "clock soon",
                                        "(;SZ[3];B[bb])",
                                        "yes",
                                        "a1 b2",
                                        "revue",
                                        ""};

TEST(in_every_mode_a_refused_command_changes_nothing_and_no_move_leaves_the_saved_file) {
    unsigned contexts = 0;
    for (int round = 0; round < repetitions(40); round++) {
        const message path = say("%d.sgf", round);
        session *app = sit_down("human", round % 2 ? "human" : "random", path.text, false);
        seed = (uint64_t)round;
        referee_subscribe(app->judge, remember_position, NULL);
        for (int step = 0; step < 120; step++) {
            const char *line = random_line(app, ANY_WORDS, COUNT(ANY_WORDS));
            /* The only puzzles that are quick to find, or to rule out. */
            const ttt_rules rules = referee_look(app->judge)->open.setup.rules;
            if (strcmp(line, "puzzle 2") != 0 || (rules.k == 3 && rules.rows == 3))
                try_line(app, line);
            contexts |= context_of(app);
            if (below(4) > 0) /* else the next line comes before the job has begun */
                settle(app);
        }
        get_up(app);
        check_all_were_saved(path.text);
    }
    CHECK_EQUAL(contexts | IN_SOLVED_TASK, (2 * IN_SECOND_TRY - 1) | IN_SOLVED_TASK);
}

/* One machine, and the lines that are on their way from it. */
typedef struct {
    session *app;
    peer *friend;
    char sent[MOST_IN_FLIGHT][LONGEST_LINE];
    int count;
    bool is_up;
} machine;

static machine host, guest;

static void post(void *context, const char *line) {
    machine *from = context;
    CHECK(from->count < MOST_IN_FLIGHT && strlen(line) < LONGEST_LINE);
    if (from->is_up)
        snprintf(from->sent[from->count++], LONGEST_LINE, "%s", line);
}

static void deliver(machine *from) {
    const machine *to = from == &host ? &guest : &host;
    const message text = say("%s", from->sent[0]);
    const wire_line line = wire_parse(text.text);
    memmove(from->sent, from->sent + 1, (size_t)--from->count * sizeof *from->sent);
    if (!peer_hear(to->friend, &line))
        FAIL("'%s' was refused at %s", text.text, state_of(to->app));
    settle(to->app);
}

/* Whatever was on its way is lost. */
static void set_link(bool is_up) {
    host.count = guest.count = 0;
    host.is_up = guest.is_up = is_up;
    (is_up ? peer_greet : peer_drop)(guest.friend, "Ann");
    (is_up ? peer_greet : peer_drop)(host.friend, "Bo");
}

static message summary_of(const machine *one) {
    const open_game *game = shared_game(one->friend);
    const score total = referee_look(one->app->judge)->score;
    return say("game %d, host %d, stage %d from %d, %s, resigned to %c, %d-%d-%d",
               one->friend->number, (one == &host) == (own_side(one->friend) == SIDE_X),
               game->stage, game->settled,
               moves_in_words(standing(one->friend), 0, ttt_game_ply(standing(one->friend))).text,
               ttt_tree_claim(game->tree, ttt_tree_current(game->tree)).winner, total.wins[SIDE_X],
               total.wins[SIDE_O], total.draws);
}

static void check_agreement(void) {
    if (!host.is_up)
        set_link(true);
    while (host.count + guest.count > 0)
        deliver(guest.count == 0 || (host.count > 0 && below(2)) ? &host : &guest);
    CHECK_TEXT(summary_of(&guest).text, summary_of(&host).text);
    CHECK(host.friend->asked == guest.friend->question &&
          guest.friend->asked == host.friend->question);
}

static void link_machines(const char *game, const char *host_file, const char *guest_file) {
    host = (machine){.app = sit_down("human", "human", host_file, false)};
    guest = (machine){.app = sit_down("human", "human", guest_file, false)};
    type_lines(host.app, game);
    for (machine *each = &host; each; each = each == &host ? &guest : NULL) {
        each->friend = peer_start(each->app, each == &host, &NAMELESS_HUMAN, &reply);
        each->friend->send = post;
        each->friend->context = each;
    }
    const open_game bound = on_terms(host.friend, *shared_game(host.friend),
                                     (const int[GAME_NUMBERS]){[GAME_GUEST_SIDE] = SIDE_O});
    referee_amend(host.app->judge, &bound);
    check_agreement();
}

static void unlink_machines(void) {
    get_up(host.app);
    get_up(guest.app);
}

TEST(over_a_link_that_delays_and_drops_both_sides_end_with_the_same_game_and_result) {
    static const char *const GAMES[] = {
        "new 3",        "new 1x4 2",  "new 2x5 5 swap2", "new gravity 2x3 2",
        "new misere 2", "new cube 3", "new ultimate"};
    static const char *const WORDS[] = {
        "undo",   "undo",     "new",  "new", "yes", "yes",    "yes",   "no",   "resign", "take-x",
        "take-o", "two-more", "back", "end", "end", "review", "close", "redo", "a1 b1",  "new 4"};
    int games = 0;
    for (int round = 0; round < repetitions(150); round++) {
        const message path = say("%d.sgf", round);
        const bool is_saved = round % 10 == 0;
        seed = (uint64_t)round;
        link_machines(GAMES[round % COUNT(GAMES)], is_saved && round % 20 == 0 ? path.text : NULL,
                      is_saved && round % 20 != 0 ? path.text : NULL);
        if (is_saved)
            referee_subscribe((round % 20 == 0 ? &host : &guest)->app->judge, remember_position,
                              NULL);
        for (int step = 0; step < 400; step++) {
            machine *one = below(2) ? &host : &guest;
            const int dice = below(100);
            if (dice < 70)
                try_line(one->app, random_line(one->app, WORDS, COUNT(WORDS)));
            else if (dice < 94 && one->count > 0)
                deliver(one);
            else if (dice >= 98)
                check_agreement();
            else if (dice >= 96 || !one->is_up)
                set_link(!one->is_up);
        }
        check_agreement();
        games += host.friend->number;
        unlink_machines();
        check_all_were_saved(path.text);
    }
    CHECK(games > 150);
}

static void expect_result(const char *moves, const char *of_host, const char *of_guest,
                          const char *position, ttt_mark winner) {
    link_machines("new 3", NULL, NULL);
    for (int ply = 0; *moves; ply++, moves += 3) {
        type_lines(ply % 2 ? guest.app : host.app, text_of("%.2s", moves));
        check_agreement();
    }
    type_lines(host.app, of_host);
    type_lines(guest.app, of_guest);
    check_agreement();
    const snapshot *now = session_look(guest.app);
    CHECK_TEXT(position_of(now->game), position);
    CHECK_EQUAL(now->score.wins[side_of(winner)], 1);
    unlink_machines();
}

TEST(where_two_endings_cross_the_host_decides) {
    expect_result("b2 ", "resign", "resign", ".../.X./...", TTT_O);
    expect_result("a1 a2 b1 b2 ", "c1", "resign", "XXX/OO./...", TTT_X);
    expect_result("a1 a2 b1 b2 c3 ", "resign", "c2", "XX./OO./..X", TTT_O);
    expect_result("", "b2", "resign", ".../.../...", TTT_X);
}

TEST(a_guests_swap2_choice_and_marks_are_sent_again_after_a_drop) {
    link_machines("new swap2", NULL, NULL);
    type_lines(host.app, "h8 i9 h10");
    check_agreement();
    type_lines(guest.app, "two-more;a1 a2");
    set_link(false);
    check_agreement();
    CHECK(session_look(host.app)->stage == SWAP2_LAST_CHOICE &&
          session_look(host.app)->played == 5);
    unlink_machines();
}
