#include "ui/board_actions.h"

#include "app/cell_names.h"
#include "app/jobs/coach.h"
#include "app/os/words.h"
#include "app/peer/peer.h"
#include "ui/wording.h"

#include <ctype.h>

static referee *judge_of(const session *app) {
    return session_mode(app)->judge;
}

outcome_kind place(session *app, const command *asked, message *reply) {
    return session_permits(app, DEED_MOVE, reply) &&
                   referee_play(judge_of(app), asked->cells, asked->count, reply)
               ? PLACED
               : REFUSED;
}

outcome_kind play_on(session *app, const command *asked, message *reply) {
    if (asked->count > 0 && !is_computers_turn(session_look(app)))
        return place(app, asked, reply);
    referee_set_play(judge_of(app), PLAY_GOES_ON);
    return DONE;
}

outcome_kind choose(session *app, const command *asked, message *reply) {
    return referee_choose(judge_of(app), (swap2_choice)asked->value, reply);
}

outcome_kind resign(session *app, const command *asked, message *reply) {
    (void)asked;
    return referee_resign(judge_of(app), reply);
}

outcome_kind undo(session *app, const command *asked, message *reply) {
    (void)asked;
    if (is_linked(app))
        return peer_ask(app, ASKS_UNDO, reply);
    return referee_undo(judge_of(app), reply) ? UNDONE : REFUSED;
}

outcome_kind redo(session *app, const command *asked, message *reply) {
    (void)asked;
    return referee_redo(judge_of(app), reply) ? SHOWN : REFUSED;
}

outcome_kind step(session *app, const command *asked, message *reply) {
    (void)reply;
    referee_browse(judge_of(app), ttt_game_ply(session_look(app)->game) + asked->value);
    return SHOWN;
}

outcome_kind switch_branch(session *app, const command *asked, message *reply) {
    return referee_switch_branch(judge_of(app), asked->value, reply) ? SHOWN : REFUSED;
}

outcome_kind close_mode(session *app, const command *asked, message *reply) {
    (void)asked;
    if (coach_follows(app))
        return coach_follow(app, false, reply);
    if (is_aside(app))
        *reply = say("The %s is closed.", session_mode(app)->kind->name);
    session_pop(app);
    return SHOWN;
}

outcome_kind describe_row(session *app, const command *asked, message *reply) {
    const ttt_game *game = session_look(app)->game;
    const int row = number_up_to(asked->text, ttt_game_rules(game).rows);
    if (row < 1)
        return fail(reply, "Give a row from 1 to %d.", ttt_game_rules(game).rows);
    *reply = marks_in_words(game, as_counted(game, (ttt_cell){row - 1, 0}), false);
    return DONE;
}

outcome_kind describe_column(session *app, const command *asked, message *reply) {
    const ttt_game *game = session_look(app)->game;
    const int columns = ttt_game_rules(game).columns;
    const int first = tolower((unsigned char)asked->text[0]);
    const int column =
        first >= 'a' && !asked->text[1] ? first - 'a' + 1 : number_up_to(asked->text, columns);
    if (column < 1 || column > columns)
        return fail(reply, "Give a column from a to %c.", 'a' + columns - 1);
    *reply = marks_in_words(game, (ttt_cell){0, column - 1}, true);
    return DONE;
}

outcome_kind describe_score(session *app, const command *asked, message *reply) {
    (void)asked;
    *reply = score_in_words(session_look(app));
    return DONE;
}
