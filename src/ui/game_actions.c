#include "ui/game_actions.h"

#include "app/cell_names.h"
#include "app/clocks/timekeeper.h"
#include "app/os/words.h"
#include "app/peer/connection.h"
#include "app/peer/peer.h"
#include "app/progress/progress.h"
#include "ui/wording.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static bool read_setup(const char *words, game_setup *setup, message *why) {
    const ttt_rules present = setup->variant == 0 ? setup->rules : (ttt_rules){0};
    *setup = (game_setup){.clock = setup->clock,
                          .players = {setup->players[SIDE_X], setup->players[SIDE_O]}};
    while (*words) {
        const message word = take_word(&words);
        if (strcasecmp(word.text, "swap2") == 0 || strcasecmp(word.text, "gomoku") == 0) {
            setup->swap2 |= strcasecmp(word.text, "swap2") == 0;
            setup->is_gomoku = true;
        } else if (setup->rules.rows == 0 && isdigit((unsigned char)word.text[0])) {
            if (!setup_read_size(setup, word.text, why))
                return fail(why, "No new game: %s.", why->text);
        } else if (!ttt_rule_parse(word.text, &setup->rule) &&
                   !setup_read_variant(setup, word.text) && strcmp(word.text, "-k") != 0 &&
                   (setup->rules.k != 0 ||
                    (setup->rules.k = number_up_to(word.text, TTT_MAX_SIDE)) < 1)) {
            return fail(
                why,
                "'%s' is no size, K or rule. Try: new 6 4, new gomoku, new renju swap2, or new %s.",
                word.text, ttt_variant_name(1));
        }
    }
    if (setup->rules.rows == 0 && setup->variant == 0 && !setup->is_gomoku &&
        ttt_rule_k(setup->rule) == 0)
        setup->rules = present;
    return true;
}

bool start_new_game(session *app, const game_setup *setup, bool changes_sides, message *reply) {
    const bool was_blank = is_blank(&referee_look(app->judge)->open);
    if (!session_permits(app, DEED_OTHER_GAME, reply) ||
        !referee_new_game(app->judge, setup, changes_sides, reply))
        return false;
    session_unwind(app);
    if (!was_blank)
        *reply = say("New game; u brings the old one back.");
    return true;
}

outcome_kind new_game(session *app, const command *asked, message *reply) {
    game_setup setup = *setup_of(app);
    if (is_linked(app) && !asked->text[0])
        return peer_ask(app, ASKS_REMATCH, reply);
    return (!asked->text[0] || read_setup(asked->text, &setup, reply)) &&
                   start_new_game(app, &setup, app->prefs.choices[SETTING_ALTERNATE], reply)
               ? SHOWN
               : REFUSED;
}

bool change_players(session *app, const player_id players[SIDES], message *reply) {
    const int number = referee_look(app->judge)->open.number;
    if (!session_permits(app, DEED_OTHER_GAME, reply) ||
        !referee_set_players(app->judge, players, reply))
        return false;
    if (is_aside(app) && referee_look(app->judge)->open.number != number)
        session_tell(app, NEWS_NOTE,
                     say("A new game waits behind the %s; u there brings the old one back.",
                         session_mode(app)->kind->name));
    return true;
}

static bool put_player(session *app, side_id side, const player_id *who, message *reply) {
    game_setup setup = *setup_of(app);
    setup.players[side] = *who;
    return change_players(app, setup.players, reply);
}

static bool is_called(const player_id *who, const player_id *named) {
    return named->name[0] && strcmp(who->name, named->name) == 0;
}

side_id second_side(const session *app) {
    const game_setup *setup = setup_of(app);
    const player_id *x = &setup->players[SIDE_X];
    const bool have_changed_sides = !is_called(x, &app->prefs.person) &&
                                    (is_called(&setup->players[SIDE_O], &app->prefs.person) ||
                                     is_called(x, &app->prefs.opponent));
    return people_here(setup) == SIDES && have_changed_sides ? SIDE_X : opponent_side(setup);
}

bool name_second_person(session *app, const char *name, message *reply) {
    player_id who = NAMELESS_HUMAN;
    if (app->prefs.opponent.kind == PLAYER_HUMAN)
        return change_setting(app, SETTING_OPPONENT,
                              name[0] ? say("human:%s", name).text : who.word, reply);
    return player_set_name(&who, name, reply) && put_player(app, second_side(app), &who, reply);
}

bool change_setting(session *app, setting_id id, const char *value, message *reply) {
    settings next = app->prefs;
    const side_id own = other_side(second_side(app));
    if (!setting_set(&next, id, value, reply))
        return fail(reply, "Not changed: %s.", reply->text);
    if (id == SETTING_OPPONENT && !put_player(app, other_side(own), &next.opponent, reply))
        return false;
    /* In a friend's game a name counts from the next. */
    if (id == SETTING_NAME && setup_of(app)->players[own].kind == PLAYER_HUMAN)
        put_player(app, own, &next.person, &(message){0});
    app->prefs = next;
    count_rows_from_bottom(next.choices[SETTING_ROWS_FROM]);
    setting_store(&next, id, reply);
    return true;
}

outcome_kind change_level(session *app, const command *asked, message *reply) {
    const int number = session_look(app)->open.number;
    const player_id *opponent = &setup_of(app)->players[opponent_side(setup_of(app))];
    const int present =
        is_auto(opponent) ? (int)lround(progress_auto_level(app)) : player_level(opponent);
    const int level =
        asked->value != 0 ? present + asked->value : number_up_to(asked->text, TTT_LEVELS);
    if (asked->value == 0 && level < 1)
        return fail(reply, "Give a level from 1 to %d.", TTT_LEVELS);
    if (asked->value != 0 && present == 0)
        return fail(reply, "Your opponent has no level; the options can change that.");
    if (level < 1 || level > TTT_LEVELS)
        return fail(reply, "That is the %s level already.", level < 1 ? "easiest" : "hardest");
    if (!change_setting(app, SETTING_OPPONENT, player_at_level(level).word, reply))
        return REFUSED;
    if (!said(reply))
        *reply = say("Your opponent is now level %d of %d.", level, TTT_LEVELS);
    return session_look(app)->open.number == number ? DONE : SHOWN;
}

outcome_kind choose_easy(session *app, const command *asked, message *reply) {
    (void)asked;
    const message level = say("%d", TTT_EASY_LEVEL);
    return change_level(app, &(command){.text = level.text}, reply);
}

outcome_kind set_option(session *app, const command *asked, message *reply) {
    const char *value = asked->text;
    const message key = take_word(&value);
    player_id who;
    bool done = false;
    if (strcasecmp(key.text, "x") == 0 || strcasecmp(key.text, "o") == 0)
        done = ((player_parse(unquoted(value).text, &who, reply) && player_loads(&who, reply)) ||
                fail(reply, "Not changed: %s.", reply->text)) &&
               (who.kind != PLAYER_ENGINE || fail(reply, "Name an engine on the command line.")) &&
               put_player(app, side_of((ttt_mark)toupper(key.text[0])), &who, reply);
    else if (setting_named(key.text) < SETTINGS)
        done = change_setting(app, setting_named(key.text), unquoted(value).text, reply);
    else
        *reply = say("Set one of these: %s", settings_in_words(setup_of(app), &app->prefs).text);
    if (done && !said(reply))
        *reply = say("Now %s is %s.", key.text, value[0] ? value : "empty");
    return done;
}

outcome_kind toggle_numbers(session *app, const command *asked, message *reply) {
    (void)asked;
    return change_setting(app, SETTING_NUMBERS, app->prefs.choices[SETTING_NUMBERS] ? "no" : "yes",
                          reply);
}

outcome_kind set_clock(session *app, const command *asked, message *reply) {
    game_setup setup = *setup_of(app);
    if (!asked->text[0]) {
        *reply = clocks_on_show(app) ? clocks_in_words(clocks_on_show(app))
                                     : say("There is no clock; clock 5+3 starts a game with one.");
        return DONE;
    }
    setup.clock = (time_control){0};
    if (word_index(asked->text, (const char *const[]){"none", "off", NULL}) < 0 &&
        !time_control_read(asked->text, &setup.clock, reply))
        return fail(reply, "No new game: %s.", reply->text);
    return start_new_game(app, &setup, false, reply) ? SHOWN : REFUSED;
}

outcome_kind host_game(session *app, const command *asked, message *reply) {
    const invitation plan = {asked->text[0] ? asked->text : ":0", SIDE_X, app->prefs.person,
                             !is_blank(&referee_look(app->judge)->open), NULL};
    return connection_host(app, &plan, reply) ? SHOWN : fail(reply, "Not hosted: %s.", reply->text);
}

outcome_kind join_game(session *app, const command *asked, message *reply) {
    const char *code = asked->text;
    const message address = take_word(&code);
    if (!code[0])
        return fail(reply, "Give the address and the code that the host shows.");
    return connection_join(app, address.text, code, reply) ||
           fail(reply, "Not joined: %s.", reply->text);
}
