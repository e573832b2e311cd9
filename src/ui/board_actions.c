#include "ui/board_actions.h"

#include "app/cell_names.h"
#include "app/jobs/coach.h"
#include "app/os/words.h"
#include "app/peer/peer.h"
#include "ui/wording.h"

#include <ctype.h>

static referee *judge_of(const session *table) {
    return session_mode(table)->judge;
}

outcome_kind place(session *table, const command *asked, message *reply) {
    return session_permits(table, DEED_MOVE, reply) &&
                   referee_play(judge_of(table), asked->cells, asked->count, reply)
               ? PLACED
               : REFUSED;
}

outcome_kind play_on(session *table, const command *asked, message *reply) {
    if (asked->count > 0 && !is_computers_turn(session_look(table)))
        return place(table, asked, reply);
    referee_set_play(judge_of(table), PLAY_GOES_ON);
    return DONE;
}

outcome_kind choose(session *table, const command *asked, message *reply) {
    return referee_choose(judge_of(table), (swap2_choice)asked->value, reply);
}

outcome_kind resign(session *table, const command *asked, message *reply) {
    (void)asked;
    return session_permits(table, DEED_RESIGN, reply) && referee_resign(judge_of(table), reply);
}

outcome_kind undo(session *table, const command *asked, message *reply) {
    (void)asked;
    if (is_linked(table))
        return peer_ask(table, ASKS_UNDO, reply);
    return referee_undo(judge_of(table), reply) ? UNDONE : REFUSED;
}

outcome_kind redo(session *table, const command *asked, message *reply) {
    (void)asked;
    return referee_redo(judge_of(table), reply) ? SHOWN : REFUSED;
}

outcome_kind step(session *table, const command *asked, message *reply) {
    (void)reply;
    referee_browse(judge_of(table), ttt_game_ply(session_look(table)->game) + asked->value);
    return SHOWN;
}

outcome_kind switch_branch(session *table, const command *asked, message *reply) {
    return referee_switch_branch(judge_of(table), asked->value, reply) ? SHOWN : REFUSED;
}

outcome_kind close_mode(session *table, const command *asked, message *reply) {
    (void)asked;
    if (coach_follows(table))
        return coach_follow(table, false, reply);
    if (is_aside(table))
        *reply = say("Back to the game.");
    session_pop(table);
    return SHOWN;
}

outcome_kind describe_row(session *table, const command *asked, message *reply) {
    const ttt_game *game = session_look(table)->game;
    const int row = number_up_to(asked->text, ttt_game_rules(game).rows);
    if (row < 1)
        return fail(reply, "Give a row from 1 to %d.", ttt_game_rules(game).rows);
    *reply = marks_in_words(game, as_counted(game, (ttt_cell){row - 1, 0}), false);
    return DONE;
}

outcome_kind describe_column(session *table, const command *asked, message *reply) {
    const ttt_game *game = session_look(table)->game;
    const int columns = ttt_game_rules(game).columns;
    const int first = tolower((unsigned char)asked->text[0]);
    const int column =
        first >= 'a' && !asked->text[1] ? first - 'a' + 1 : number_up_to(asked->text, columns);
    if (column < 1 || column > columns)
        return fail(reply, "Give a column from a to %c.", 'a' + columns - 1);
    *reply = marks_in_words(game, (ttt_cell){0, column - 1}, true);
    return DONE;
}

outcome_kind describe_score(session *table, const command *asked, message *reply) {
    (void)asked;
    *reply = score_in_words(session_look(table));
    return DONE;
}
