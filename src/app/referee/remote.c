/* A person on another machine. Each side keeps its own game, and checks every line against it. */
#include "app/cell_names.h"
#include "app/referee/referee.h"
#include "app/referee/state.h"
#include "app/storage/hosting.h"

#include <string.h>

enum { MOST_LINES_AT_ONCE = 64 };

static seat remote_seat(const referee *self) {
    return self->now.players[SEAT_X].kind == PLAYER_REMOTE ? SEAT_X : SEAT_O;
}

static const char *friend_name(const referee *self) {
    return player_label(&self->remote.friend);
}

static const ttt_game *standing(const referee *self) {
    return ttt_tree_standing(self->now.tree);
}

static bool is_friends_turn(const referee *self) {
    return !has_ended(&self->now) &&
           swap2_actor(self->now.stage, standing(self)) == remote_seat(self);
}

/* A game here is kept from its start, and neither undo nor the coach may reach into it. */
static void settle_in(referee *self) {
    self->just_begun = self->coaching.is_analysing = false;
    self->remote.facts.asked = self->remote.facts.question = ASKS_NOTHING;
    if (has_marks(standing(self)))
        stand_at(self, ttt_tree_current(self->now.tree));
}

static bool start_link(referee *self, remote_link *link, link_state state,
                       const player_id *person) {
    if (!link)
        return false;
    close_puzzle(self);
    autosave_open(&self->autosave);
    self->remote = (remote_game){.link = link,
                                 .facts = {.state = state, .is_host = state == LINK_WAITING},
                                 .person = *person,
                                 .friend = {PLAYER_REMOTE, "friend", ""},
                                 .number = -1};
    return true;
}

static void seat_friend(referee *self, seat own) {
    open_game game = self->now;
    game.players[own] = self->remote.person;
    game.players[other_seat(own)] = self->remote.friend;
    game.keeps_names = false;
    put_on_show(self, &game, &(message){0});
}

bool referee_host(referee *self, const char *address, seat own, const player_id *person,
                  const hosting *resumed, message *why) {
    if (self->remote.link)
        return fail(why, "you are playing a friend already");
    if (!start_link(self, link_host(address, resumed ? resumed->code : "", person->name, why),
                    LINK_WAITING, person))
        return false;
    self->remote.number = resumed ? resumed->number : 0;
    self->now.earlier =
        resumed ? (score){{resumed->wins[SEAT_X], resumed->wins[SEAT_O]}, resumed->draws, 0}
                : (score){0};
    self->remote.facts.join_command =
        say("tictactoe join %s %s", link_address(self->remote.link, true).text,
            link_code(self->remote.link));
    seat_friend(self, own);
    settle_in(self);
    return true;
}

bool referee_join(referee *self, const char *address, const char *code, const player_id *person,
                  message *why) {
    if (self->remote.link)
        return fail(why, "you are playing a friend already");
    return start_link(self, link_join(address, code, person->name, why), LINK_CALLING, person);
}

bool referee_hang_up(referee *self, message *why) {
    if (!self->remote.link)
        return fail(why, "You are not playing a friend.");
    link_close(self->remote.link);
    self->remote = (remote_game){0};
    for (seat place = SEAT_X; place < SEATS; place++)
        if (self->now.players[place].kind == PLAYER_REMOTE) {
            self->now.players[place].kind = PLAYER_HUMAN;
            self->now.players[place].word = NAMELESS_HUMAN.word;
            self->players[place].id = self->now.players[place];
        }
    return true;
}

bool remote_allows_move(const referee *self, message *why) {
    const remote_facts *facts = &self->remote.facts;
    if (facts->state != LINK_CONNECTED || self->remote.awaits_game)
        return fail(why, "Wait until your friend is connected.");
    if (facts->question != ASKS_NOTHING)
        return fail(why, "Answer %s first: yes or no.", friend_name(self));
    return facts->asked == ASKS_NOTHING || fail(why, "Wait for %s to answer.", friend_name(self));
}

/* The ply to which an undo by `asker` goes back: before its own latest move. -1 if there is none.
 */
static int undo_target(const referee *self, seat asker) {
    const int ply = ttt_game_ply(standing(self));
    const int target = ply - (seat_of(ttt_game_turn(standing(self))) == asker ? 2 : 1);
    return self->now.stage == SWAP2_OVER && !has_ended(&self->now) && target >= self->now.settled
               ? target
               : -1;
}

static bool can_rematch(const referee *self) {
    return has_ended(&self->now) || is_dead_draw(standing(self));
}

bool remote_ask(referee *self, request_kind request, message *why) {
    if (request == self->remote.facts.question && request == ASKS_REMATCH)
        return referee_answer(self, true, why);
    if (!remote_allows_move(self, why))
        return false;
    if (request == ASKS_UNDO && undo_target(self, other_seat(remote_seat(self))) < 0)
        return fail(why, "There is no move of yours to undo.");
    if (request == ASKS_REMATCH && !can_rematch(self))
        return fail(why, "Finish or resign this game first.");
    self->remote.facts.asked = request;
    self->remote.may_have_undone |= request == ASKS_UNDO;
    if (request == ASKS_UNDO)
        link_send(self->remote.link, "undo %d", ttt_game_ply(standing(self)));
    else
        link_send(self->remote.link, "rematch");
    tell(self, NEWS_NOTE,
         say("Asking %s for %s.", friend_name(self),
             request == ASKS_UNDO ? "an undo" : "a rematch"));
    return true;
}

static void send_game(referee *self) {
    const open_game *now = &self->now;
    char text[TTT_SGF_CAPACITY];
    ttt_record_to_sgf(standing(self), NULL, text, sizeof text);
    for (char *end = text; (end = strchr(end, '\n'));)
        *end = ' ';
    const bool resigned = now->resigned == ttt_tree_current(now->tree);
    link_send(self->remote.link, "game %d %d %d %d %d %d %d %d %s", self->remote.number,
              (int)remote_seat(self), (int)now->stage, now->settled, now->earlier.wins[SEAT_X],
              now->earlier.wins[SEAT_O], now->earlier.draws,
              resigned ? 1 + (ttt_tree_claim(now->tree, now->resigned).winner == TTT_X) : 0, text);
}

static void start_rematch(referee *self) {
    self->remote.facts.asked = self->remote.facts.question = ASKS_NOTHING;
    self->remote.awaits_game = !self->remote.facts.is_host;
    message why;
    const game_setup setup = referee_look(self)->setup;
    if (self->remote.awaits_game)
        return;
    if (!begin_empty_game(self, &setup, true, &why)) {
        link_reject(self->remote.link, "cannot be given a new game");
        return;
    }
    self->remote.number++;
    settle_in(self);
    send_game(self);
    tell(self, NEWS_POSITION,
         say("A rematch: you play %c.", side_at(other_seat(remote_seat(self)))));
}

static void stand_at_ply(referee *self, int ply) {
    show_node(self, ttt_tree_current(self->now.tree));
    stand_at(self, self->shown.nodes[ply]);
}

static void grant(referee *self, request_kind request, seat asker) {
    if (request == ASKS_REMATCH) {
        start_rematch(self);
        return;
    }
    stand_at_ply(self, undo_target(self, asker));
    tell(self, NEWS_POSITION, say("The move is taken back."));
}

bool referee_answer(referee *self, bool agrees, message *why) {
    const request_kind question = self->remote.facts.question;
    if (question == ASKS_NOTHING)
        return fail(why, "Nothing has been asked.");
    self->remote.facts.question = ASKS_NOTHING;
    link_send(self->remote.link, agrees ? "yes" : "no");
    if (agrees)
        grant(self, question, remote_seat(self));
    return true;
}

/* How many moves of the guest's own line, from the start, the host's game has too; -1 for another
 * game. */
static int shared_moves(const referee *self, const ttt_tree *sent) {
    const ttt_game *theirs = ttt_tree_standing(sent);
    ttt_tree *start = NULL;
    const bool same_start = ttt_tree_new(&start, ttt_tree_start(sent)) == TTT_OK &&
                            ttt_tree_contains(self->now.tree, start);
    ttt_tree_free(start);
    int shared = 0;
    while (shared < ttt_game_ply(theirs) && shared < ttt_game_ply(standing(self)) &&
           is_cell(ttt_game_move(theirs, shared), ttt_game_move(standing(self), shared)))
        shared++;
    return same_start ? shared : -1;
}

/* After a drop, the guest's last move or resignation may not have got through; else the host's game
 * stands. */
static void catch_up(referee *self, const ttt_game *theirs, int shared, const open_game *sent) {
    const ttt_game *own = standing(self);
    const seat own_seat = other_seat(remote_seat(self));
    const bool has_resigned =
        self->now.resigned == ttt_tree_current(self->now.tree) &&
        ttt_tree_claim(self->now.tree, self->now.resigned).winner != side_at(own_seat);
    const bool was_lost = shared == ttt_game_ply(theirs) && shared + 1 == ttt_game_ply(own) &&
                          !self->remote.may_have_undone && sent->stage == SWAP2_OVER &&
                          seat_of(ttt_game_turn(theirs)) == own_seat;
    if (was_lost) {
        link_send(self->remote.link, "move %d %s", shared + 1, ttt_cell_name(last_move(own)).text);
    } else {
        if (shared < ttt_game_ply(own) && !self->remote.may_have_undone)
            tell(self, NEWS_NOTE,
                 say("The host's game differs from move %d on; yours is kept as a branch.",
                     shared + 1));
        self->now.stage = sent->stage;
        self->now.settled = sent->settled;
        self->now.resigned = TTT_NO_NODE;
        if (sent->players[own_seat].kind == PLAYER_REMOTE)
            seat_friend(self, other_seat(own_seat));
        ttt_node node = TTT_ROOT;
        for (int i = 0; i < ttt_game_ply(theirs); i++)
            ttt_tree_add(self->now.tree, node, ttt_game_move(theirs, i), &node);
        if (node != ttt_tree_current(self->now.tree) || ttt_game_ply(own) > 0)
            stand_at(self, node);
    }
    if (has_resigned && !has_ended(&self->now))
        referee_resign(self, &(message){0});
    else if (has_resigned)
        link_send(self->remote.link, "resign %d", ttt_game_ply(own));
}

static bool take_game(referee *self, const wire_line *line) {
    const int *numbers = line->numbers;
    ttt_record sent;
    ttt_tree *tree = NULL;
    if (self->remote.awaits_game &&
        ttt_record_parse(line->rest, strlen(line->rest), (ttt_record_choice){0}, &sent, NULL) ==
            TTT_OK) {
        const bool fits = numbers[GAME_GUEST_SEAT] < SEATS && numbers[GAME_STAGE] < SWAP2_STAGES &&
                          numbers[GAME_RESIGNED] <= SEATS;
        if (fits && !sent.warning.text[0] && ttt_tree_new(&tree, sent.game) == TTT_OK)
            ttt_tree_set_text(tree, TTT_ROOT, TTT_TEXT_SWAP2, SWAP2_NAMES[numbers[GAME_STAGE]]);
        ttt_game_free(sent.game);
    }
    if (!tree)
        return false;
    player_id players[SEATS] = {self->remote.friend, self->remote.friend};
    players[numbers[GAME_GUEST_SEAT]] = self->remote.person;
    open_game next = game_of(tree, players);
    next.settled = numbers[GAME_SETTLED];
    next.earlier = (score){{numbers[GAME_X_WINS], numbers[GAME_O_WINS]}, numbers[GAME_DRAWS], 0};
    const int shared = numbers[GAME_NUMBER] == self->remote.number ? shared_moves(self, tree) : -1;
    self->remote.number = numbers[GAME_NUMBER];
    self->remote.awaits_game = false;
    if (shared >= 0) {
        catch_up(self, ttt_tree_standing(tree), shared, &next);
        ttt_tree_free(tree);
    } else if (begin_game(self, next, &(message){0})) {
        settle_in(self);
    } else {
        return false;
    }
    if (numbers[GAME_RESIGNED] > 0 && !has_ended(&self->now))
        make_resignation(self, side_at((seat)(numbers[GAME_RESIGNED] - 1)));
    self->remote.may_have_undone = false;
    self->remote.facts.state = LINK_CONNECTED;
    tell(self, NEWS_POSITION,
         say("You play %c against %s.", side_at(other_seat(remote_seat(self))), friend_name(self)));
    return true;
}

static bool take_move(referee *self, const wire_line *line) {
    const ttt_game *game = standing(self);
    const ttt_mark side = ttt_game_turn(game);
    message why;
    if (self->now.resigned == ttt_tree_current(self->now.tree)) /* it crossed our resignation */
        return true;
    if (!is_friends_turn(self) || swap2_is_choosing(self->now.stage) ||
        line->numbers[0] != ttt_game_ply(game) + 1 || !move_is_allowed(game, line->cell, &why) ||
        !make_move(self, ttt_tree_current(self->now.tree), line->cell, &why))
        return false;
    self->remote.facts.asked = self->remote.facts.question = ASKS_NOTHING;
    self->remote.may_have_undone = false;
    news *moved = tell(self, NEWS_MOVE, (message){0});
    moved->side = side;
    moved->cell = line->cell;
    return true;
}

static void take_resignation(referee *self, int ply) {
    const bool crossed_our_move = ply + 1 == ttt_game_ply(standing(self)) &&
                                  self->now.stage == SWAP2_OVER &&
                                  seat_of(ttt_game_turn(standing(self))) == remote_seat(self);
    if (has_ended(&self->now))
        return;
    if (crossed_our_move)
        stand_at_ply(self, ply);
    make_resignation(self, side_at(remote_seat(self)));
    tell(self, NEWS_NOTE, say("%s resigns.", friend_name(self)));
}

/* A question that crossed a move is stale, and the move answers it. Two that cross settle each
 * other. */
static void take_question(referee *self, const wire_line *line) {
    remote_facts *facts = &self->remote.facts;
    const request_kind asked = facts->asked;
    facts->asked = ASKS_NOTHING;
    if (line->word == WIRE_REMATCH && asked == ASKS_REMATCH)
        start_rematch(self);
    else if (asked != ASKS_NOTHING)
        tell(self, NEWS_NOTE, say("You both asked at once; ask again."));
    else if (line->word == WIRE_REMATCH && can_rematch(self))
        facts->question = ASKS_REMATCH;
    else if (line->word == WIRE_UNDO && line->numbers[0] == ttt_game_ply(standing(self)) &&
             undo_target(self, remote_seat(self)) >= 0)
        facts->question = ASKS_UNDO;
    else
        link_send(self->remote.link, "no");
}

/* Returns whether the line was one that the game allows. */
static bool take_line(referee *self, const wire_line *line) {
    const request_kind asked = self->remote.facts.asked;
    const swap2_stage stage = self->now.stage;
    if (line->word == WIRE_GAME || self->remote.awaits_game)
        return line->word == WIRE_GAME && take_game(self, line);
    switch (line->word) {
    case WIRE_MOVE:
        return take_move(self, line);
    case WIRE_CHOOSE:
        if (!is_friends_turn(self) || !swap2_is_choosing(stage) ||
            line->numbers[0] >= SWAP2_CHOICES ||
            (line->numbers[0] == PLACES_MARKS && stage != SWAP2_FIRST_CHOICE))
            return has_ended(&self->now);
        make_choice(self, (swap2_choice)line->numbers[0]);
        return true;
    case WIRE_RESIGN:
        take_resignation(self, line->numbers[0]);
        return true;
    case WIRE_UNDO:
    case WIRE_REMATCH:
        take_question(self, line);
        return true;
    default:
        self->remote.facts.asked = ASKS_NOTHING;
        if (asked != ASKS_NOTHING && line->word == WIRE_YES)
            grant(self, asked, other_seat(remote_seat(self)));
        else if (asked != ASKS_NOTHING)
            tell(self, NEWS_NOTE, say("%s says no.", friend_name(self)));
        self->remote.may_have_undone = false;
        return true;
    }
}

static void greet(referee *self, const char *name) {
    remote_game *remote = &self->remote;
    player_set_name(&remote->friend, say("%.*s", NAME_CAPACITY - 1, name).text, &(message){0});
    remote->awaits_game = !remote->facts.is_host;
    if (remote->awaits_game)
        return;
    remote->facts.state = LINK_CONNECTED;
    self->now.players[remote_seat(self)] = remote->friend;
    send_game(self);
    tell(self, NEWS_NOTE, say("%s has joined.", friend_name(self)));
}

static void take_change(referee *self, link_event event, const char *detail) {
    remote_facts *facts = &self->remote.facts;
    const bool has_played = facts->state != LINK_CALLING;
    facts->asked = facts->question = ASKS_NOTHING;
    if (event == LINK_UP) {
        greet(self, detail);
    } else if (event == LINK_REFUSED) {
        tell(self, NEWS_HUNG_UP, say("%s", detail));
        referee_hang_up(self, &(message){0});
    } else if (has_played) {
        facts->state = event == LINK_LEFT ? LINK_GONE : LINK_LOST;
        tell(self, NEWS_NOTE,
             event == LINK_LEFT ? say("%s has left.", friend_name(self))
                                : say("The link is lost: %s.", detail));
    }
}

/* It stops at the first news, so that a front end sees each position that it has to announce. */
void remote_attend(referee *self) {
    for (int i = 0; i < MOST_LINES_AT_ONCE && self->remote.link && self->news_count == 0; i++) {
        wire_line line;
        const link_event event = link_next(self->remote.link, &line);
        if (event == LINK_QUIET)
            return;
        if (event != LINK_LINE)
            take_change(self, event, line.rest);
        else if (!take_line(self, &line))
            link_reject(self->remote.link, line.word == WIRE_MOVE
                                               ? "sent an illegal move"
                                               : "sent a line that the game does not allow");
    }
}
