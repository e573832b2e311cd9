#include "ui/actions.h"

#include "app/modes/lesson.h"
#include "app/modes/puzzle.h"
#include "app/modes/review.h"
#include "app/modes/set_up.h"
#include "app/peer/connection.h"
#include "app/peer/peer.h"
#include "ui/board_actions.h"
#include "ui/game_actions.h"
#include "ui/study_actions.h"
#include "ui/surroundings.h"

#include <strings.h>

enum { IN_A_GAME = IN_PLAY | IN_WATCHING | IN_GAME_OVER };

static outcome_kind own_way(session *app, const command *asked, message *reply) {
    (void)app, (void)reply;
    asked->in_own_way(asked->front, asked);
    return DONE;
}

static outcome_kind step_by_arrow(session *app, const command *asked, message *reply) {
    const bool goes_back = asked->key == PRESS_UP || asked->key == PRESS_LEFT;
    return step(app, &(command){.value = goes_back ? -1 : 1}, reply);
}

/* The key is easily hit, so the screen asks first. */
static outcome_kind ask_to_resign(session *app, const command *asked, message *reply) {
    return (asked->key && !has_ended(&session_look(app)->open) ? own_way : resign)(app, asked,
                                                                                   reply);
}

static outcome_kind learn(session *app, const command *asked, message *reply) {
    return (asked->text[0] ? lesson_start : own_way)(app, asked, reply);
}

static outcome_kind comment(session *app, const command *asked, message *reply) {
    return (asked->text[0] ? add_comment : own_way)(app, asked, reply);
}

// clang-format off
const action ACTION_TABLE[] = {
    /* key         word        operand              handler              value         needs            help                             label        works in                    shown in */
    {PRESS_UP,     NULL,       NULL,                step_by_arrow,       0,            DEED_NONE,       "step through the moves",        NULL,        IN_REVIEW,                  0},
    {PRESS_UP,     NULL,       NULL,                own_way,             OWN_CURSOR,   DEED_NONE,       "move (h j k l too)",            "move",      ANYWHERE,                   IN_PLAY | IN_TASK | IN_SET_UP},
    {'\t',         NULL,       NULL,                own_way,             OWN_NEXT_GROUP, DEED_NONE,     "the next layer or board",       NULL,        ANYWHERE & ~IN_REVIEW,      0},
    {PRESS_ENTER,  "play",     NULL,                play_on,             0,            DEED_NONE,       "play on from here",             "play on",   IN_BROWSING,                IN_BROWSING},
    {PRESS_ENTER,  "retry",    NULL,                review_retry,        0,            DEED_OTHER_GAME, "review: try the move again",    "try again", IN_REVIEW,                  IN_REVIEW},
    {PRESS_ENTER,  "next",     NULL,                task_next,           0,            DEED_OTHER_GAME, "the next step or puzzle",       "next",      IN_SOLVED_TASK,             IN_SOLVED_TASK},
    {PRESS_ENTER,  NULL,       NULL,                place,               0,            DEED_NONE,       "place (Space, a click)",        "place",     ANYWHERE,                   IN_PLAY | IN_TASK | IN_SET_UP},
    {'x',          "take-x",   NULL,                choose,              TAKES_X,      DEED_MOVE,       "swap2: take X",                 "take X",    IN_CHOICE,                  IN_CHOICE},
    {'o',          "take-o",   NULL,                choose,              TAKES_O,      DEED_MOVE,       "swap2: take O",                 "take O",    IN_CHOICE,                  IN_CHOICE},
    {'w',          "two-more", NULL,                choose,              PLACES_MARKS, DEED_MOVE,       "swap2: place two more",         "two more",  IN_CHOICE,                  IN_FIRST_CHOICE},
    {'x',          "put-x",    "CELLS",             set_up_put,          TTT_X,        DEED_NONE,       "set-up: put an X",              NULL,        IN_SET_UP,                  0},
    {'o',          "put-o",    "CELLS",             set_up_put,          TTT_O,        DEED_NONE,       "set-up: put an O",              NULL,        IN_SET_UP,                  0},
    {PRESS_BACKSPACE, "erase",    "CELLS",             set_up_put,          TTT_EMPTY,    DEED_NONE,       "set-up: empty a cell",          NULL,        IN_SET_UP,                  0},
    {'t',          "turn",     NULL,                set_up_turn,         0,            DEED_NONE,       "set-up: change who moves",      "turn",      IN_SET_UP,                  IN_SET_UP},
    {'n',          "clear",    NULL,                set_up_clear,        0,            DEED_NONE,       "set-up: empty the board",       "clear",     IN_SET_UP,                  IN_SET_UP},
    {'e',          "done",     NULL,                set_up_finish,       0,            DEED_NONE,       "set-up: play from here",        "done",      IN_SET_UP,                  IN_SET_UP},
    {'y',          "yes",      NULL,                peer_answer,         true,         DEED_NONE,       "agree to a friend's request",   "yes",       ASKED,                      ASKED},
    {'n',          "no",       NULL,                peer_answer,         false,        DEED_NONE,       "refuse it",                     "no",        ASKED_FOR_UNDO,             ASKED_FOR_UNDO},
    {'d',          NULL,       NULL,                peer_answer,         false,        DEED_NONE,       "decline it",                    "decline",   ASKED,                      ASKED_FOR_REMATCH},
    {'u',          "undo",     NULL,                undo,                0,            DEED_NONE,       "take back your last move",      "undo",      ANYWHERE,                   IN_PLAY | IN_GAME_OVER | IN_TASK},
    {'r',          "redo",     NULL,                redo,                0,            DEED_NONE,       "play it again",                 NULL,        ANYWHERE,                   0},
    {',',          "back",     NULL,                step,                -1,           DEED_NONE,       "step back",                     "back",      ANYWHERE,                   IN_WATCHING | IN_BROWSING | IN_REVIEW},
    {'.',          "forward",  NULL,                step,                1,            DEED_NONE,       "step forward",                  "on",        ANYWHERE,                   IN_BROWSING | IN_REVIEW},
    {PRESS_HOME,   "start",    NULL,                step,                -ALL_THE_WAY, DEED_NONE,       "go to the start",               "start",     ANYWHERE,                   IN_BROWSING},
    {PRESS_END,    "end",      NULL,                step,                ALL_THE_WAY,  DEED_NONE,       "go to the end",                 "end",       ANYWHERE,                   IN_BROWSING},
    {']',          "branch",   NULL,                switch_branch,       1,            DEED_NONE,       "the next branch",               NULL,        ANYWHERE,                   0},
    {'[',          NULL,       NULL,                switch_branch,       -1,           DEED_NONE,       "the branch before",             NULL,        ANYWHERE,                   0},
    {'n',          "new",      "[SIZE [K] [RULE]]", new_game,            0,            DEED_NONE,       "new game (u goes back)",        "new",       ANYWHERE,                   IN_WATCHING | IN_GAME_OVER},
    {'w',          NULL,       NULL,                own_way,             OWN_CHOOSER,  DEED_NONE,       "which game to play",            "games",     ANYWHERE,                   IN_A_GAME},
    {'v',          NULL,       NULL,                close_mode,          0,            DEED_NONE,       "close the review",              NULL,        IN_REVIEW,                  0},
    {'v',          "review",   NULL,                own_way,             OWN_REVIEW,   DEED_REVIEW,     "the mistakes so far",           "review",    ANYWHERE,                   IN_GAME_OVER | IN_BROWSING},
    {'m',          "mistake",  NULL,                review_next_mistake, 0,            DEED_NONE,       "review: the next mistake",      "mistake",   IN_REVIEW | IN_SECOND_TRY,  IN_REVIEW | IN_SECOND_TRY},
    {'b',          "better",   NULL,                own_way,             OWN_BETTER,   DEED_NONE,       "review: the better move",       "better",    IN_REVIEW,                  IN_REVIEW},
    {'t',          NULL,       NULL,                own_way,             OWN_BETTER,   DEED_NONE,       "the same",                      NULL,        IN_REVIEW,                  0},
    {'o',          "options",  NULL,                own_way,             OWN_OPTIONS,  DEED_NONE,       "board, players and look",       "options",   ANYWHERE,                   IN_A_GAME},
    {'-',          "easier",   NULL,                change_level,        -1,           DEED_OTHER_GAME, "an easier opponent",            NULL,        ANYWHERE & ~IN_CHOICE,      0},
    {'+',          "harder",   NULL,                change_level,        1,            DEED_OTHER_GAME, "a harder one",                  NULL,        ANYWHERE & ~IN_CHOICE,      0},
    {'z',          "easy",     NULL,                choose_easy,         0,            DEED_OTHER_GAME, "one that a child can beat",     NULL,        ANYWHERE & ~IN_CHOICE,      0},
    {0,            "level",    "N",                 change_level,        0,            DEED_OTHER_GAME, "an opponent from 1 to 10",      NULL,        0,                          0},
    {'t',          "tip",      NULL,                coach_advise,        NEWS_TIP,     DEED_ADVICE,     "the best move, and why",        "tip",       ANYWHERE,                   IN_PLAY | IN_TASK},
    {'!',          "threats",  NULL,                coach_advise,        NEWS_THREATS, DEED_ADVICE,     "the other side's threats",      NULL,        ANYWHERE,                   0},
    {'a',          "analysis", NULL,                own_way,             OWN_ANALYSIS, DEED_ADVICE,     "what each move leads to",       NULL,        ANYWHERE,                   0},
    {0,            "analyse",  NULL,                own_way,             OWN_ANALYSE,  DEED_ADVICE,     "the chances and best lines",    NULL,        0,                          0},
    {'p',          "puzzle",   "[N]",               puzzle_start,        0,            DEED_OTHER_GAME, "a puzzle: win in N",            "puzzle",    ANYWHERE,                   IN_GAME_OVER},
    {'y',          "learn",    "[NAME]",            learn,               OWN_LESSONS,  DEED_OTHER_GAME, "lessons",                       NULL,        ANYWHERE,                   0},
    {'%',          "stats",    NULL,                own_way,             OWN_STATS,    DEED_NONE,       "your progress",                 NULL,        ANYWHERE,                   0},
    {'g',          "games",    NULL,                own_way,             OWN_GAMES,    DEED_NONE,       "your past games",               NULL,        ANYWHERE,                   0},
    {0,            "open",     "N|FILE",            open_record,         0,            DEED_OTHER_GAME, "open one of them, or a record", NULL,        0,                          0},
    {'e',          "edit",     NULL,                set_up_open,         0,            DEED_OTHER_GAME, "set up a position",             NULL,        ANYWHERE,                   0},
    {'c',          "comment",  "[TEXT]",            comment,             OWN_COMMENT,  DEED_NONE,       "a comment on the move",         NULL,        ANYWHERE & ~IN_SET_UP,      0},
    {'s',          "save",     "FILE",              own_way,             OWN_SAVE,     DEED_NONE,       "save the game as SGF",          "save",      ANYWHERE,                   IN_GAME_OVER},
    {'x',          "resign",   NULL,                ask_to_resign,       OWN_RESIGN,   DEED_RESIGN,     "give the game up",              NULL,        ANYWHERE,                   0},
    {'#',          NULL,       NULL,                toggle_numbers,      0,            DEED_NONE,       "move numbers, on or off",       NULL,        ANYWHERE,                   0},
    {':',          NULL,       NULL,                own_way,             OWN_PROMPT,   DEED_NONE,       "type cells, or a word",         NULL,        ANYWHERE,                   0},
    {0,            "board",    NULL,                own_way,             OWN_BOARD,    DEED_NONE,       "the whole board",               NULL,        0,                          0},
    {0,            "row",      "N",                 describe_row,        0,            DEED_NONE,       "what is in a row",              NULL,        0,                          0},
    {0,            "column",   "L",                 describe_column,     0,            DEED_NONE,       "what is in a column",           NULL,        0,                          0},
    {0,            "near",     "CELL",              describe_near,       0,            DEED_NONE,       "the lines through a cell",      NULL,        0,                          0},
    {0,            "last",     NULL,                describe_last,       0,            DEED_NONE,       "the last move",                 NULL,        0,                          0},
    {0,            "repeat",   NULL,                own_way,             OWN_REPEAT,   DEED_NONE,       "what was said last",            NULL,        0,                          0},
    {0,            "moves",    NULL,                own_way,             OWN_MOVES,    DEED_NONE,       "the moves so far",              NULL,        0,                          0},
    {0,            "score",    NULL,                describe_score,      0,            DEED_NONE,       "the score",                     NULL,        0,                          0},
    {0,            "clock",    "[TIME+SECONDS]",    set_clock,           0,            DEED_NONE,       "the times; or a game with them", NULL,        0,                          0},
    {0,            "set",      "KEY VALUE",         set_option,          0,            DEED_NONE,       "change an option",              NULL,        0,                          0},
    {0,            "host",     "[ADDRESS:PORT]",    host_game,           0,            DEED_OTHER_GAME, "wait for a friend to join",     NULL,        0,                          0},
    {0,            "join",     "ADDRESS:PORT CODE", join_game,           0,            DEED_OTHER_GAME, "join a friend's game",          NULL,        0,                          0},
    {0,            "leave",    NULL,                connection_leave,    0,            DEED_NONE,       "leave a friend's game",         NULL,        0,                          0},
    {PRESS_ESCAPE, "close",    NULL,                close_mode,          0,            DEED_NONE,       "close what is open",            "close",     IN_REVIEW | IN_TASK | IN_SECOND_TRY | IN_ANALYSIS | IN_SET_UP, IN_REVIEW | IN_TASK | IN_SET_UP},
    {'?',          "help",     "[terms]",           own_way,             OWN_HELP,     DEED_NONE,       "this list, and the terms",      "help",      ANYWHERE,                   ANYWHERE | ASKED},
    {'q',          "quit",     NULL,                own_way,             OWN_QUIT,     DEED_NONE,       "end the program",               "quit",      ANYWHERE,                   (ANYWHERE & ~IN_REVIEW) | ASKED},
    {0}};
// clang-format on

const action *action_for_key(int key, unsigned where) {
    key = key > PRESS_UP && key <= PRESS_RIGHT ? PRESS_UP : key;
    for (const action *row = ACTION_TABLE; row->run; row++)
        if (row->key == key && row->works_in & where)
            return row;
    return NULL;
}

const action *action_named(const char *word) {
    for (const action *row = ACTION_TABLE; row->run; row++)
        if (row->word && strcasecmp(word, row->word) == 0)
            return row;
    return NULL;
}

command command_for(const action *row) {
    return (command){.run = row->run, .needs = row->needs, .value = row->value, .text = ""};
}

outcome_kind perform(session *app, const command *asked, message *reply) {
    *reply = (message){0};
    return session_permits(app, asked->needs, reply) ? asked->run(app, asked, reply) : REFUSED;
}
