#include "ui/actions.h"

#include <string.h>
#include <strings.h>

enum {
    ANYWHERE = 2 * IN_QUESTION - 1,
    AT_THE_BOARD = ANYWHERE & ~IN_REVIEW,
    UNLESS_ASKED = ANYWHERE & ~(IN_CHOICE | IN_QUESTION),
    IN_A_GAME = IN_PLAY | IN_WATCHING | IN_GAME_OVER
};

// clang-format off
const action_info ACTION_TABLE[ACTIONS] = {
    [ACTION_CURSOR]      = {PRESS_UP, NULL, NULL, "move (h j k l too)", "move", AT_THE_BOARD, IN_PLAY | IN_PUZZLE},
    [ACTION_PLACE]       = {PRESS_ENTER, NULL, NULL, "place (Space, a click)", "place", AT_THE_BOARD & ~IN_BROWSING, IN_PLAY | IN_PUZZLE},
    [ACTION_PLAY_ON]     = {PRESS_ENTER, "play", NULL, "play on from here", "play on", IN_BROWSING, IN_BROWSING},
    [ACTION_RETRY]       = {PRESS_ENTER, "retry", NULL, "review: try the move again", "try again", IN_REVIEW, IN_REVIEW},
    [ACTION_TAKE_X]      = {'x', "take-x", NULL, "swap2: take X", "take X", IN_CHOICE, IN_CHOICE},
    [ACTION_TAKE_O]      = {'o', "take-o", NULL, "swap2: take O", "take O", IN_CHOICE, IN_CHOICE},
    [ACTION_PLACE_TWO]   = {'w', "two-more", NULL, "swap2: place two more", "two more", IN_CHOICE, IN_CHOICE},
    [ACTION_YES]         = {'y', "yes", NULL, "agree to a friend's request", "yes", IN_QUESTION, IN_QUESTION},
    [ACTION_NO]          = {'n', "no", NULL, "refuse it", "no", IN_QUESTION, IN_QUESTION},
    [ACTION_UNDO]        = {'u', "undo", NULL, "take back your last move", "undo", ANYWHERE, IN_PLAY | IN_GAME_OVER | IN_PUZZLE},
    [ACTION_REDO]        = {'r', "redo", NULL, "play it again", NULL, ANYWHERE, 0},
    [ACTION_BACK]        = {',', "back", NULL, "step back", "back", ANYWHERE, IN_WATCHING | IN_BROWSING | IN_REVIEW},
    [ACTION_FORWARD]     = {'.', "forward", NULL, "step forward", "on", ANYWHERE, IN_BROWSING | IN_REVIEW},
    [ACTION_START]       = {PRESS_HOME, "start", NULL, "go to the start", "start", ANYWHERE, IN_BROWSING},
    [ACTION_END]         = {PRESS_END, "end", NULL, "go to the end", "end", ANYWHERE, IN_BROWSING},
    [ACTION_BRANCH]      = {']', "branch", NULL, "the next branch", NULL, ANYWHERE, 0},
    [ACTION_BRANCH_BACK] = {'[', NULL, NULL, "the branch before", NULL, ANYWHERE, 0},
    [ACTION_NEW]         = {'n', "new", "[SIZE [K] [RULE]]", "new game (u goes back)", "new", ANYWHERE & ~IN_QUESTION, IN_A_GAME},
    [ACTION_REVIEW]      = {'v', "review", NULL, "the mistakes so far", "review", ANYWHERE, IN_GAME_OVER | IN_BROWSING},
    [ACTION_MISTAKE]     = {'m', "mistake", NULL, "review: the next mistake", "mistake", IN_REVIEW, IN_REVIEW},
    [ACTION_BETTER]      = {'b', "better", NULL, "review: the better move", "better", IN_REVIEW, IN_REVIEW},
    [ACTION_OPTIONS]     = {'o', "options", NULL, "board, players and look", "options", ANYWHERE & ~IN_CHOICE, IN_A_GAME},
    [ACTION_EASIER]      = {'-', "easier", NULL, "an easier opponent", NULL, UNLESS_ASKED, 0},
    [ACTION_HARDER]      = {'+', "harder", NULL, "a harder one", NULL, UNLESS_ASKED, 0},
    [ACTION_LEVEL]       = {0, "level", "N", "an opponent from 1 to 10", NULL, 0, 0},
    [ACTION_TIP]         = {'t', "tip", NULL, "the best move, and why", "tip", ANYWHERE, IN_PLAY | IN_PUZZLE},
    [ACTION_ANALYSIS]    = {'a', "analysis", NULL, "what each empty cell leads to", NULL, ANYWHERE, 0},
    [ACTION_ANALYSE]     = {0, "analyse", NULL, "the chances and best lines", NULL, 0, 0},
    [ACTION_PUZZLE]      = {'p', "puzzle", "[N]", "a puzzle: win in N", "puzzle", ANYWHERE, IN_GAME_OVER | IN_PUZZLE},
    [ACTION_GAMES]       = {'g', "games", NULL, "your past games", "games", ANYWHERE, IN_GAME_OVER},
    [ACTION_OPEN]        = {0, "open", "N", "open one of them", NULL, 0, 0},
    [ACTION_SAVE]        = {'s', "save", "FILE", "save the game as SGF", "save", ANYWHERE, IN_GAME_OVER},
    [ACTION_RESIGN]      = {'x', "resign", NULL, "give the game up", NULL, ANYWHERE & ~IN_CHOICE, 0},
    [ACTION_NUMBERS]     = {'#', NULL, NULL, "move numbers, on or off", NULL, ANYWHERE, 0},
    [ACTION_PROMPT]      = {':', NULL, NULL, "type cells, or a word", NULL, ANYWHERE, 0},
    [ACTION_BOARD]       = {0, "board", NULL, "the whole board", NULL, 0, 0},
    [ACTION_ROW]         = {0, "row", "N", "what is in a row", NULL, 0, 0},
    [ACTION_COLUMN]      = {0, "column", "L", "what is in a column", NULL, 0, 0},
    [ACTION_MOVES]       = {0, "moves", NULL, "the moves so far", NULL, 0, 0},
    [ACTION_SCORE]       = {0, "score", NULL, "the score", NULL, 0, 0},
    [ACTION_SET]         = {0, "set", "KEY VALUE", "change an option", NULL, 0, 0},
    [ACTION_HOST]        = {0, "host", "[ADDRESS:PORT]", "wait for a friend to join", NULL, 0, 0},
    [ACTION_JOIN]        = {0, "join", "ADDRESS:PORT CODE", "join a friend's game", NULL, 0, 0},
    [ACTION_LEAVE]       = {0, "leave", NULL, "leave a friend's game", NULL, 0, 0},
    [ACTION_CLOSE]       = {PRESS_ESCAPE, "close", NULL, "close the review or puzzle", "close", IN_REVIEW | IN_PUZZLE, IN_REVIEW | IN_PUZZLE},
    [ACTION_HELP]        = {'?', "help", NULL, "this list", "help", ANYWHERE, ANYWHERE},
    [ACTION_QUIT]        = {'q', "quit", NULL, "leave", "quit", ANYWHERE, ANYWHERE & ~IN_REVIEW},
};
// clang-format on

/* Only these keys stand for their words in a line, so that a stray letter resigns nobody's game. */
static const char KEYS_IN_LINES[] = "urtavs?q";

context context_of(const snapshot *now) {
    if (now->remote.question != ASKS_NOTHING)
        return IN_QUESTION;
    if (now->mode == MODE_REVIEWING || now->mode == MODE_PUZZLE)
        return now->mode == MODE_PUZZLE ? IN_PUZZLE : IN_REVIEW;
    if (now->is_over)
        return IN_GAME_OVER;
    if (swap2_is_choosing(now->stage) && is_turn_of(now, PLAYER_HUMAN))
        return IN_CHOICE;
    if (now->mode == MODE_BROWSING)
        return IN_BROWSING;
    return people_here(&now->setup) > 0 ? IN_PLAY : IN_WATCHING;
}

action_id action_for_key(int key, context where) {
    action_id id = ACTION_CURSOR;
    while (id < ACTIONS && !(ACTION_TABLE[id].key == key && ACTION_TABLE[id].works_in & where))
        id++;
    return id;
}

bool is_on_offer(action_id action, const snapshot *now) {
    if (action == ACTION_PLACE_TWO)
        return now->stage == SWAP2_FIRST_CHOICE;
    const bool needs_solitude = action == ACTION_TIP || action == ACTION_PUZZLE ||
                                action == ACTION_GAMES || action == ACTION_RETRY;
    return !needs_solitude || now->remote.state == LINK_NONE;
}

static const char *after_word(const char *line, const char *word) {
    const size_t length = word ? strlen(word) : 0;
    if (!word || strncasecmp(line, word, length) != 0 ||
        (line[length] && !strchr(" \t", line[length])))
        return NULL;
    return line + length + strspn(line + length, " \t");
}

command command_parse(const char *line) {
    /* A host's invitation may be pasted whole. */
    const char *invitation = strstr(line, "tictactoe join ");
    if (invitation && !after_word(line, "save"))
        line = invitation + strlen("tictactoe ");
    if (line[0] && !line[1] && strchr(KEYS_IN_LINES, line[0]))
        return (command){action_for_key(line[0], IN_PLAY), ""};
    for (action_id id = ACTION_CURSOR; id < ACTIONS; id++) {
        const char *operand = after_word(line, ACTION_TABLE[id].word);
        if (operand && (ACTION_TABLE[id].operand || !operand[0]))
            return (command){id, operand};
    }
    if (strcasecmp(line, "analyze") == 0 || strcasecmp(line, "rematch") == 0)
        return (command){line[1] == 'n' || line[1] == 'N' ? ACTION_ANALYSE : ACTION_NEW, ""};
    return (command){ACTION_PLACE, line};
}

message key_in_words(int key) {
    switch (key) {
    case PRESS_ENTER:
        return say("Enter");
    case PRESS_ESCAPE:
        return say("Esc");
    case PRESS_UP:
        return say("arrows");
    case PRESS_HOME:
        return say("Home");
    case PRESS_END:
        return say("End");
    default:
        return say("%c", key);
    }
}
