#include "ui/controls.h"

#include "app/cell_names.h"
#include "app/storage/game_folder.h"
#include "ui/wording.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static outcome_kind changed_if(bool done) {
    return done ? CHANGED : REFUSED;
}

static outcome_kind done_if(bool done) {
    return done ? DONE : REFUSED;
}

/* The whole text as a number from `least`, which is positive, to `most`; else 0. */
static int number_in(const char *text, int least, int most) {
    char *end = NULL;
    const long number = isdigit((unsigned char)text[0]) ? strtol(text, &end, 10) : 0;
    return end && !*end && number >= least && number <= most ? (int)number : 0;
}

static message take_word(const char **text) {
    const size_t length = strcspn(*text, " \t");
    const message word = say("%.*s", (int)length, *text);
    *text += length + strspn(*text + length, " \t");
    return word;
}

message unquoted(const char *typed) {
    const size_t length = strlen(typed);
    const bool quoted = length >= 2 && strchr("\"'", typed[0]) && typed[length - 1] == typed[0];
    return say("%.*s", (int)(quoted ? length - 2 : length), typed + quoted);
}

static bool place(referee *judge, const char *line, message *why) {
    const ttt_game *game = referee_look(judge)->game;
    ttt_cell cells[TTT_MAX_CELLS];
    int count = 1;
    const int digit = has_digit_cells(game) ? number_in(line, 1, 9) : 0;
    ttt_problem problem = {0};
    if (digit > 0) {
        cells[0] = as_counted(game, (ttt_cell){(digit - 1) / 3, (digit - 1) % 3});
    } else if (ttt_cell_parse(line, cells) != TTT_OK &&
               (ttt_moves_parse(line, cells, &count, &problem) != TTT_OK || count == 0)) {
        *why = line[0] ? say("'%.40s'", line) : say("An empty line");
        say_more(why,
                 " is not a move: type a cell such as b1, row and column such as 1 2, or help.");
        return count > 1 ? fail(why, "No move is made: %s.", problem.text) : false;
    }
    for (int i = 0; i < count; i++)
        cells[i] = as_counted(game, cells[i]);
    return referee_play_all(judge, cells, count, why);
}

static bool read_setup(const char *words, game_setup *setup, message *why) {
    setup->rule = TTT_FREESTYLE;
    setup->swap2 = false;
    ttt_rules asked = {0, 0, 0};
    bool is_gomoku = false;
    while (*words) {
        message word = take_word(&words);
        char *by = strpbrk(word.text, "xX");
        if (strcasecmp(word.text, "swap2") == 0 || strcasecmp(word.text, "gomoku") == 0) {
            setup->swap2 |= strcasecmp(word.text, "swap2") == 0;
            is_gomoku = true;
        } else if (ttt_rule_parse(word.text, &setup->rule)) {
            is_gomoku |= ttt_rule_k(setup->rule) != 0;
        } else if (asked.rows == 0 && isdigit((unsigned char)word.text[0])) {
            asked.columns = number_in(by ? by + 1 : word.text, 1, TTT_MAX_SIDE);
            asked.rows =
                by ? number_in(say("%.*s", (int)(by - word.text), word.text).text, 1, TTT_MAX_SIDE)
                   : asked.columns;
            if (asked.rows == 0 || asked.columns == 0)
                return fail(why, "'%s' is no size: give a side from 1 to %d, or such as 4x6.",
                            word.text, TTT_MAX_SIDE);
        } else if (strcmp(word.text, "-k") != 0 &&
                   (asked.k != 0 || (asked.k = number_in(word.text, 1, TTT_MAX_SIDE)) == 0)) {
            return fail(why,
                        "'%s' is no size, K or rule. Try: new 6 4, new gomoku, or new renju swap2.",
                        word.text);
        }
    }
    if (asked.rows == 0)
        asked = (ttt_rules){is_gomoku ? GOMOKU_SIDE : setup->rules.rows,
                            is_gomoku ? GOMOKU_SIDE : setup->rules.columns,
                            asked.k > 0 || is_gomoku ? asked.k : setup->rules.k};
    setup->rules = asked;
    if (asked.k == 0)
        setup->rules.k = is_gomoku ? GOMOKU_K : ttt_default_k(asked.rows, asked.columns);
    return !setup->swap2 || setup->rules.k == GOMOKU_K || fail(why, "Swap2 needs five in a row.");
}

bool start_new_game(controls *self, const game_setup *setup, bool changes_seats, message *reply) {
    const snapshot *now = referee_look(self->judge);
    const bool leaves_moves =
        now->remote.state == LINK_NONE && (has_marks(now->game) || ttt_game_length(now->game) > 0);
    if (!referee_new_game(self->judge, setup, changes_seats, reply))
        return false;
    if (leaves_moves)
        *reply = say("New game; u brings the old one back.");
    return true;
}

static outcome_kind new_game(controls *self, const char *words, message *reply) {
    game_setup setup = referee_look(self->judge)->setup;
    const bool is_rematch = referee_look(self->judge)->remote.state != LINK_NONE;
    if ((words[0] && !read_setup(words, &setup, reply)) ||
        !start_new_game(self, &setup, self->prefs.choices[SETTING_ALTERNATE], reply))
        return REFUSED;
    return is_rematch ? DONE : CHANGED;
}

seat opponent_seat(const game_setup *setup) {
    return is_computer(&setup->players[SEAT_X]) && !is_computer(&setup->players[SEAT_O]) ? SEAT_X
                                                                                         : SEAT_O;
}

static bool seat_one(controls *self, seat place, const player_id *who, message *why) {
    game_setup setup = referee_look(self->judge)->setup;
    setup.players[place] = *who;
    return referee_seat(self->judge, setup.players, why);
}

bool change_setting(controls *self, setting_id id, const char *value, message *reply) {
    settings next = self->prefs;
    const game_setup setup = referee_look(self->judge)->setup;
    const seat own = other_seat(opponent_seat(&setup));
    if (!setting_set(&next, id, value, reply))
        return fail(reply, "Not changed: %s.", reply->text);
    if (id == SETTING_OPPONENT && !seat_one(self, other_seat(own), &next.opponent, reply))
        return false;
    if (id == SETTING_NAME && setup.players[own].kind == PLAYER_HUMAN)
        seat_one(self, own, &next.person,
                 &(message){0}); /* in a friend's game it counts from the next */
    self->prefs = next;
    count_rows_from_bottom(next.choices[SETTING_ROWS_FROM]);
    setting_store(&next, id, reply);
    return true;
}

static outcome_kind change_level(controls *self, int level, message *reply) {
    const int game_number = referee_look(self->judge)->game_number;
    if (!change_setting(self, SETTING_OPPONENT, player_at_level(level).word, reply))
        return REFUSED;
    if (!said(reply))
        *reply = say("Your opponent is now level %d of %d.", level, TTT_LEVELS);
    return referee_look(self->judge)->game_number == game_number ? DONE : CHANGED;
}

static outcome_kind step_level(controls *self, int step, message *reply) {
    const game_setup *setup = &referee_look(self->judge)->setup;
    const int level = player_level(&setup->players[opponent_seat(setup)]);
    if (level == 0)
        return done_if(fail(reply, "Your opponent has no level; the options can change that."));
    if (level + step < 1 || level + step > TTT_LEVELS)
        return done_if(
            fail(reply, "That is the %s level already.", step < 0 ? "easiest" : "hardest"));
    return change_level(self, level + step, reply);
}

static bool set_option(controls *self, const char *words, message *reply) {
    const message key = take_word(&words);
    player_id who;
    bool done = false;
    if (strcasecmp(key.text, "x") == 0 || strcasecmp(key.text, "o") == 0)
        done = (player_parse(words, &who, reply) || fail(reply, "Not changed: %s.", reply->text)) &&
               (who.kind != PLAYER_ENGINE || fail(reply, "Name an engine on the command line.")) &&
               seat_one(self, seat_of((ttt_mark)toupper(key.text[0])), &who, reply);
    else if (setting_named(key.text) < SETTINGS)
        done = change_setting(self, setting_named(key.text), unquoted(words).text, reply);
    else
        *reply = say("Set one of these: %s",
                     settings_in_words(&referee_look(self->judge)->setup, &self->prefs).text);
    if (done && !said(reply))
        *reply = say("Now %s is %s.", key.text, words[0] ? words : "empty");
    return done;
}

static bool open_kept(referee *judge, const char *operand, message *why) {
    const game_list list = list_kept_games();
    const int number = number_in(operand, 1, list.count);
    const bool opened =
        number > 0
            ? referee_open_kept(
                  judge, game_slot(list.games[number - 1].folder, list.games[number - 1].name).text,
                  why)
            : fail(why, "Give the number of one of the %d kept games.", list.count);
    free(list.games);
    return opened;
}

static bool host(controls *self, const char *address, message *why) {
    const game_setup setup = referee_look(self->judge)->setup;
    if (referee_look(self->judge)->remote.state != LINK_NONE)
        return fail(why, "You are playing a friend already.");
    if (has_marks(referee_look(self->judge)->game) &&
        !referee_new_game(self->judge, &setup, false, why))
        return false;
    return referee_host(self->judge, address[0] ? address : ":0", SEAT_X, &self->prefs.person, NULL,
                        why) ||
           fail(why, "Not hosted: %s.", why->text);
}

static bool join(controls *self, const char *words, message *why) {
    const message address = take_word(&words);
    if (!words[0])
        return fail(why, "Give the address and the code that the host shows.");
    return referee_join(self->judge, address.text, words, &self->prefs.person, why) ||
           fail(why, "Not joined: %s.", why->text);
}

static outcome_kind next_mistake(referee *judge, message *reply) {
    const snapshot *now = referee_look(judge);
    for (int i = 0; i < now->played; i++) {
        const int index = (ttt_game_ply(now->game) + i) % now->played;
        if (graded_move(now, index) && graded_move(now, index)->grade != TTT_GOOD) {
            referee_browse(judge, index + 1);
            return CHANGED;
        }
    }
    return done_if(
        fail(reply, now->mode == MODE_REVIEWING ? "No mistake is found." : "Open a review first."));
}

static outcome_kind move_about(referee *judge, action_id action, message *reply) {
    const int ply = ttt_game_ply(referee_look(judge)->game);
    switch (action) {
    case ACTION_BACK:
    case ACTION_FORWARD:
        referee_browse(judge, action == ACTION_BACK ? ply - 1 : ply + 1);
        return CHANGED;
    case ACTION_START:
    case ACTION_END:
        referee_browse(judge, action == ACTION_START ? 0 : TTT_MAX_CELLS);
        return CHANGED;
    case ACTION_BRANCH:
    case ACTION_BRANCH_BACK:
        return changed_if(referee_switch_branch(judge, action == ACTION_BRANCH ? 1 : -1, reply));
    case ACTION_MISTAKE:
        return next_mistake(judge, reply);
    case ACTION_RETRY:
        if (referee_try_again(judge, reply))
            *reply = is_computers_turn(referee_look(judge))
                         ? (message){0}
                         : say("Try move %d again.", ply > 0 ? ply : 1);
        return referee_look(judge)->mode == MODE_BROWSING ? CHANGED : REFUSED;
    case ACTION_CLOSE:
        referee_back_to_game(judge);
        return CHANGED;
    default:
        return NOT_HANDLED;
    }
}

static outcome_kind describe(const snapshot *now, command asked, message *reply) {
    const ttt_rules rules = ttt_game_rules(now->game);
    const int letter = asked.operand[0] && !asked.operand[1]
                           ? tolower((unsigned char)asked.operand[0]) - 'a' + 1
                           : 0;
    const int row = number_in(asked.operand, 1, rules.rows);
    const int column = letter >= 1 && letter <= rules.columns
                           ? letter
                           : number_in(asked.operand, 1, rules.columns);
    if (asked.action == ACTION_ROW)
        *reply = row > 0
                     ? row_in_words(now->game, as_counted(now->game, (ttt_cell){row - 1, 0}).row)
                     : say("Give a row from 1 to %d.", rules.rows);
    else if (asked.action == ACTION_COLUMN)
        *reply = column > 0 ? column_in_words(now->game, column - 1)
                            : say("Give a column from a to %c.", 'a' + rules.columns - 1);
    else if (asked.action == ACTION_SCORE)
        *reply = score_in_words(now);
    else
        return NOT_HANDLED;
    return DONE;
}

/* These are about the game as it stands, so they close a review first. */
static outcome_kind play(controls *self, command asked, message *reply) {
    referee *judge = self->judge;
    const bool is_shared = referee_look(judge)->remote.state != LINK_NONE;
    const bool changes_game =
        asked.action == ACTION_PLACE || asked.action == ACTION_UNDO || asked.action == ACTION_REDO;
    if (changes_game && referee_look(judge)->mode == MODE_REVIEWING)
        referee_back_to_game(judge);
    switch (asked.action) {
    case ACTION_PLACE:
        return changed_if(place(judge, asked.operand, reply));
    case ACTION_PLAY_ON:
        referee_let_play(judge, true);
        return DONE;
    case ACTION_UNDO:
        return !referee_undo(judge, reply) ? REFUSED : is_shared ? DONE : CHANGED;
    case ACTION_REDO:
        return changed_if(referee_redo(judge, reply));
    case ACTION_TAKE_X:
    case ACTION_TAKE_O:
    case ACTION_PLACE_TWO:
        return done_if(referee_choose(judge,
                                      asked.action == ACTION_TAKE_X   ? TAKES_X
                                      : asked.action == ACTION_TAKE_O ? TAKES_O
                                                                      : PLACES_MARKS,
                                      reply));
    case ACTION_RESIGN:
        return done_if(referee_resign(judge, reply));
    case ACTION_YES:
    case ACTION_NO:
        return done_if(referee_answer(judge, asked.action == ACTION_YES, reply));
    default:
        return move_about(judge, asked.action, reply);
    }
}

outcome_kind perform(controls *self, command asked, message *reply) {
    referee *judge = self->judge;
    const int number = number_in(asked.operand, 1, TTT_MAX_CELLS);
    *reply = (message){0};
    switch (asked.action) {
    case ACTION_NEW:
        return new_game(self, asked.operand, reply);
    case ACTION_EASIER:
    case ACTION_HARDER:
        return step_level(self, asked.action == ACTION_EASIER ? -1 : 1, reply);
    case ACTION_LEVEL:
        return number > 0 && number <= TTT_LEVELS
                   ? change_level(self, number, reply)
                   : done_if(fail(reply, "Give a level from 1 to %d.", TTT_LEVELS));
    case ACTION_SET:
        return done_if(set_option(self, asked.operand, reply));
    case ACTION_TIP:
        return done_if(referee_ask_tip(judge, reply));
    case ACTION_PUZZLE:
        return done_if(asked.operand[0] && number < 2
                           ? fail(reply, "A puzzle is a win in 2 or more.")
                           : referee_ask_puzzle(judge, number, false, reply));
    case ACTION_OPEN:
        return changed_if(open_kept(judge, asked.operand, reply));
    case ACTION_HOST:
        return changed_if(host(self, asked.operand, reply));
    case ACTION_JOIN:
        return done_if(join(self, asked.operand, reply));
    case ACTION_LEAVE:
        return done_if(referee_hang_up(judge, reply) &&
                       !fail(reply, "You have left; the game is kept."));
    case ACTION_ROW:
    case ACTION_COLUMN:
    case ACTION_SCORE:
        return describe(referee_look(judge), asked, reply);
    default:
        return play(self, asked, reply);
    }
}
