#include "app/peer/connection.h"

#include "app/peer/link.h"
#include "app/storage/game_folder.h"
#include "app/storage/saving.h"

#include <stdio.h>
#include <string.h>

enum { MOST_LINES_AT_ONCE = 64 };

typedef struct {
    part base;
    remote_link link; /* open while there is a friend */
    peer *friend;
    peer_note note; /* as it was last written */
    int held;
} connection;

static void keep_note(connection *self) {
    if (!is_linked(self->base.app) || self->friend->number < 0)
        return;
    const message slot = saving_slot(self->base.app);
    peer_note note = self->note;
    snprintf(note.slot, sizeof note.slot, "%.63s", said(&slot) ? slot.text : "-");
    note.may_have_undone = self->friend->may_have_undone;
    note.game = game_line(self->friend);
    if (strcmp(note.slot, self->note.slot) != 0 ||
        strcmp(note.game.text, self->note.game.text) != 0 ||
        note.may_have_undone != self->note.may_have_undone)
        note_store(self->friend->is_host, &note, &self->held);
    self->note = note;
}

static void hear_change(void *context, const change *what) {
    if (what->kind != CHANGE_VIEW)
        keep_note(context);
}

/* What the game has that release 1.1.0 lacks; or NULL. */
static const char *novelty_of(const peer *friend) {
    const ttt_game *game = standing(friend);
    for (int i = 0; i < ttt_game_ply(game); i++)
        if (ttt_is_pass(ttt_game_move(game, i)))
            return WITH_A_PASS;
    return ttt_game_variant(game) > 0                   ? variant_of(game)
           : is_timed(shared_game(friend)->setup.clock) ? WITH_A_CLOCK
                                                        : NULL;
}

/* The other side is told nothing that a restart here would have forgotten. */
static void send_line(void *context, const char *line) {
    connection *self = context;
    keep_note(self);
    if (wire_parse(line).word == WIRE_GAME && novelty_of(self->friend))
        link_require(&self->link, novelty_of(self->friend));
    link_send(&self->link, line);
}

static void release(part *base) {
    connection *self = (connection *)base;
    if (!is_linked(base->app))
        return;
    const open_game *game = shared_game(self->friend);
    if (self->friend->is_host && (has_result(game) || is_blank(game)))
        note_remove(&self->note);
    link_close(&self->link);
    close_fd(&self->held);
}

/* A guest that was here before goes on with its own copy, which may have moves the host lacks. */
static void recall_game(connection *self, int number) {
    peer_note note;
    record kept;
    message why;
    if (!note_find(false, self->note.code, &note))
        return;
    const wire_line line = wire_parse(note.game.text);
    const path_name slot = note_slot(&note);
    if (line.numbers[GAME_NUMBER] != number || slot_load(&slot, NULL, &kept, &why) != TTT_OK)
        return;
    const open_game game = game_of(kept.tree, shared_game(self->friend)->setup.players);
    if (!saving_resume(self->base.app, on_terms(self->friend, game, line.numbers), &slot, &why))
        return;
    self->friend->number = number;
    self->friend->may_have_undone = note.may_have_undone;
    keep_note(self);
}

static void take_event(connection *self, link_event event, const wire_line *line) {
    if (event == LINK_UP) {
        peer_greet(self->friend, line->rest);
    } else if (event == LINK_REFUSED) {
        session_tell(self->base.app, NEWS_HUNG_UP, say("%s", line->rest));
        release(&self->base);
        peer_stop(self->friend);
    } else if (event != LINK_LINE) {
        peer_drop(self->friend, event == LINK_LEFT ? NULL : line->rest);
    } else {
        if (line->word == WIRE_GAME && self->friend->number < 0)
            recall_game(self, line->numbers[GAME_NUMBER]);
        if (!peer_hear(self->friend, line))
            link_reject(&self->link, line->word == WIRE_MOVE
                                         ? "sent an illegal move"
                                         : "sent a line that the game does not allow");
        keep_note(self);
    }
}

/* It stops at the first news, so that a front end sees each position that it has to announce. */
static void attend(part *base) {
    connection *self = (connection *)base;
    for (int i = 0; i < MOST_LINES_AT_ONCE && is_linked(base->app) && base->app->news_count == 0;
         i++) {
        wire_line line;
        const link_event event = link_next(&self->link, &line);
        if (event == LINK_QUIET)
            return;
        take_event(self, event, &line);
    }
}

static void watch(part *base, watch_list *list) {
    if (is_linked(base->app))
        link_watch(&((connection *)base)->link, list);
}

static const part_kind CONNECTION = {
    .size = sizeof(connection), .watch = watch, .attend = attend, .release = release};

/* Gives a link that has just been opened its friend, or closes it. */
static bool start(connection *self, const player_id *person, message *why) {
    session *app = self->base.app;
    peer *friend = peer_start(app, self->link.is_host, person, why);
    if (!friend) {
        link_close(&self->link);
        return false;
    }
    if (!self->friend)
        referee_subscribe(app->judge, hear_change, self);
    self->friend = friend;
    self->held = -1;
    self->note = (peer_note){.address = "-"};
    memcpy(self->note.code, self->link.code, CODE_CAPACITY);
    friend->send = send_line;
    friend->context = self;
    saving_switch_on(app);
    return true;
}

bool connection_host(session *app, const invitation *plan, message *why) {
    const open_game *game = &referee_look(app->judge)->open;
    const game_setup setup = game->setup;
    connection *self = session_part(app, &CONNECTION, why);
    if (!self || !link_host(&self->link, plan->address, plan->resumed ? plan->resumed->code : "",
                            plan->person.name, why))
        return false;
    if (plan->clears_board && !referee_new_game(app->judge, &setup, false, why)) {
        link_close(&self->link);
        return false;
    }
    if (!start(self, &plan->person, why))
        return false;
    const int listening = self->link.door.listener;
    memcpy(self->note.name, plan->person.name, sizeof self->note.name);
    snprintf(self->note.address, sizeof self->note.address, "%.255s",
             address_of(listening, false).text);
    wire_line terms = wire_parse(plan->resumed ? plan->resumed->game.text : "");
    terms.numbers[GAME_GUEST_SIDE] = (int)other_side(plan->own);
    if (plan->resumed)
        player_set_name(&self->friend->friend, setup.players[other_side(plan->own)].name, why);
    self->friend->number = terms.numbers[GAME_NUMBER];
    self->friend->join_command =
        say("tictactoe join %s %s", address_of(listening, true).text, self->link.code);
    session_unwind(app);
    const open_game bound = on_terms(self->friend, *game, terms.numbers);
    referee_amend(app->judge, &bound);
    referee_set_play(app->judge, PLAY_GOES_ON);
    return true;
}

bool connection_join(session *app, const char *address, const char *code, message *why) {
    const player_id *person = &app->prefs.person;
    connection *self = session_part(app, &CONNECTION, why);
    return self && link_join(&self->link, address, code, person->name, why) &&
           start(self, person, why);
}

outcome_kind connection_leave(session *app, const command *asked, message *reply) {
    connection *self = session_find(app, &CONNECTION);
    (void)asked;
    if (!self || !is_linked(app))
        return fail(reply, "You are not playing a friend.");
    release(&self->base);
    peer_stop(self->friend);
    *reply = say("You have left; the game is kept.");
    return DONE;
}
