#include "ui/board_actions.h"

#include "app/jobs/coach.h"
#include "app/peer/peer.h"

static referee *judge_of(const session *app) {
    return session_mode(app)->judge;
}

outcome_kind place(session *app, const command *asked, message *reply) {
    part *mode = session_mode(app);
    bool is_allowed = session_permits(app, DEED_MOVE, reply);
    for (int i = 0; i < asked->count && is_allowed; i++)
        is_allowed = !ttt_is_pass(asked->cells[i]) || session_permits(app, DEED_PASS, reply);
    return is_allowed && (mode->kind->place
                              ? mode->kind->place(mode, asked->cells, asked->count, reply)
                              : referee_play(mode->judge, asked->cells, asked->count, reply))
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
