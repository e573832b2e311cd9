#include "app/peer/link.h"

#include "app/os/words.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PING_MS = 3000, SILENCE_MS = 10000, DIAL_MS = 5000, REDIAL_MS = 500, GOODBYE_MS = 200 };

static const char LACKS_VARIANT[] = "your version cannot play ";

static void prepare(remote_link *self, bool is_host, const char *code, const char *name) {
    *self = (remote_link){
        .is_host = is_host, .name = say("%s", name), .reader.fd = -1, .door.listener = -1};
    for (size_t i = 0; code[i] && i + 1 < CODE_CAPACITY; i++)
        self->code[i] = (char)(code[i] > ' ' ? code[i] : '-');
}

bool link_host(remote_link *self, const char *address, const char *code, const char *name,
               message *why) {
    prepare(self, true, code, name);
    if (!code[0] && !code_make(self->code))
        return fail(why, "the system gives no random numbers for a code");
    return address_listen(address, &self->door.listener, why);
}

bool link_join(remote_link *self, const char *address, const char *code, const char *name,
               message *why) {
    prepare(self, false, code, name);
    self->called = say("%s", address);
    self->address = self->addresses = address_resolve(address, false, why);
    return self->addresses;
}

static void enter(remote_link *self, link_phase next) {
    self->now = next;
    self->heard_at = self->spoke_at = milliseconds();
}

/* A guest that has never got through gives up once it has tried every address. */
static void drop(remote_link *self, link_event event, message reason) {
    const bool was_connected = self->now == CONNECTED;
    close_fd(&self->reader.fd);
    if (self->in_doubt)
        reason = say("it seems that your friend's version cannot play %s", self->in_doubt);
    self->in_doubt = NULL;
    if (!self->is_host && !was_connected && !(self->address = self->address->ai_next)) {
        self->address = self->addresses;
        if (!self->was_up && event != LINK_REFUSED) {
            event = LINK_REFUSED;
            reason = say("cannot reach %s: %s", self->called.text, reason.text);
        }
    }
    enter(self, event == LINK_REFUSED ? GIVEN_UP : IDLE);
    if (self->address != self->addresses && !self->was_up)
        self->spoke_at -= REDIAL_MS;
    if (was_connected || event == LINK_REFUSED) {
        self->pending = event;
        self->reason = reason;
    }
}

void link_send(remote_link *self, const char *line) {
    if (self->now != CONNECTED && self->now != GREETING)
        return;
    self->spoke_at = milliseconds();
    if (dprintf(self->reader.fd, "%s\n", line) < 0)
        drop(self, LINK_DOWN, say("it takes no more"));
}

void link_require(remote_link *self, const char *variant) {
    self->in_doubt = self->now == CONNECTED ? variant : NULL;
    link_send(self, say("tictactoe %d refuse %s%s", WIRE_VERSION, LACKS_VARIANT, variant).text);
}

void link_reject(remote_link *self, const char *why) {
    link_send(self, say("tictactoe %d refuse rules", WIRE_VERSION).text);
    self->now = CONNECTED;
    drop(self, self->is_host ? LINK_DOWN : LINK_REFUSED, say("the other side %s", why));
}

static int64_t next_deadline(const remote_link *self) {
    if (self->now == IDLE)
        return self->spoke_at + REDIAL_MS;
    return self->heard_at + (self->now == DIALLING ? DIAL_MS : SILENCE_MS);
}

void link_watch(const remote_link *self, watch_list *list) {
    if (self->is_host)
        lobby_watch(&self->door, list);
    watch_fd(list, self->reader.fd, self->now == DIALLING ? POLLOUT : POLLIN);
    if (self->now != GIVEN_UP && (self->now != IDLE || !self->is_host))
        watch_until(list, next_deadline(self));
    if (self->now == CONNECTED)
        watch_until(list, self->spoke_at + PING_MS);
    const char *unread = self->reader.buffer + self->reader.start;
    if (self->pending != LINK_QUIET ||
        (self->reader.fd >= 0 && memchr(unread, '\n', self->reader.end - self->reader.start)))
        watch_until(list, 0);
}

static void dial(remote_link *self) {
    if (self->now == IDLE) {
        self->reader = (line_reader){0};
        enter(self, DIALLING);
        if (!address_dial(self->address, &self->reader.fd)) {
            drop(self, LINK_DOWN, say("%s", strerror(errno)));
            return;
        }
    }
    if (poll(&(struct pollfd){.fd = self->reader.fd, .events = POLLOUT}, 1, 0) <= 0)
        return;
    int error = 0;
    getsockopt(self->reader.fd, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof error});
    enter(self, GREETING);
    if (error != 0)
        drop(self, LINK_DOWN, say("%s", strerror(error)));
    link_send(self, say("tictactoe %d join %s %s", WIRE_VERSION, self->code[0] ? self->code : "-",
                        self->name.text)
                        .text);
}

/* Whoever has the code is the guest: the link that is there may be dead without our knowing yet. */
static void admit(remote_link *self) {
    const int fd = lobby_admit(&self->door, self->code, &self->reason);
    if (fd < 0)
        return;
    if (self->reader.fd >= 0)
        dprintf(self->reader.fd, "tictactoe %d refuse replaced\n", WIRE_VERSION);
    close_fd(&self->reader.fd);
    self->reader = (line_reader){.fd = fd};
    enter(self, CONNECTED);
    self->pending = LINK_UP;
    link_send(self, say("tictactoe %d welcome %s", WIRE_VERSION, self->name.text).text);
}

static message refusal_in_words(const wire_line *line) {
    if (line->word == WIRE_OTHER_VERSION)
        return say("the other side speaks version %d of the protocol, and this program version %d; "
                   "update the older one",
                   line->numbers[0], WIRE_VERSION);
    if (strcmp(line->rest, "code") == 0)
        return say("the code is wrong; ask the host for the whole join command");
    if (strcmp(line->rest, "replaced") == 0)
        return say("the game was joined from somewhere else");
    return say("the other side has refused to go on (%.40s)", line->rest);
}

static bool is_mistaken_refusal(const wire_line *line) {
    if (line->word != WIRE_REFUSAL || !starts_with(line->rest, LACKS_VARIANT))
        return false;
    const char *lacked = line->rest + strlen(LACKS_VARIANT);
    return ttt_variant_find(lacked) > 0 || strcmp(lacked, WITH_A_CLOCK) == 0 ||
           strcmp(lacked, WITH_A_PASS) == 0;
}

static link_event take_line(remote_link *self, wire_line *line) {
    *line = wire_parse(self->text.text);
    self->heard_at = milliseconds();
    self->in_doubt = NULL;
    if (!self->is_host && is_mistaken_refusal(line)) {
        link_send(self, "ping");
    } else if (line->word == WIRE_REFUSAL || line->word == WIRE_OTHER_VERSION) {
        drop(self, self->is_host ? LINK_DOWN : LINK_REFUSED, refusal_in_words(line));
    } else if (self->now == GREETING && line->word == WIRE_WELCOME) {
        self->now = CONNECTED;
        self->was_up = true;
        return LINK_UP;
    } else if (self->now == GREETING) {
        drop(self, LINK_DOWN, say("what answers there is no game of tictactoe"));
    } else if (line->word == WIRE_BYE) {
        drop(self, LINK_LEFT, (message){0});
    } else if (line->word < WIRE_GAME) {
        link_reject(self, "sent a line that the protocol does not have");
    } else if (line->word != WIRE_PING) {
        return LINK_LINE;
    }
    return LINK_QUIET;
}

/* One read at most, so that a peer who never stops talking cannot hold the screen up. */
static link_event hear(remote_link *self, wire_line *line) {
    link_event event = LINK_QUIET;
    for (bool has_read = false; event == LINK_QUIET && self->reader.fd >= 0;) {
        if (self->reader.ended) { /* a line that was cut short is not taken: h1 may have been h12 */
            drop(self, LINK_DOWN, say("the connection closed"));
        } else if (line_reader_take(&self->reader, &self->text)) {
            event = take_line(self, line);
        } else if (!has_read) {
            line_reader_fill(&self->reader);
            has_read = true;
        } else {
            break;
        }
    }
    return event;
}

link_event link_next(remote_link *self, wire_line *line) {
    link_event event = LINK_QUIET;
    if (self->pending == LINK_QUIET && (self->now == GREETING || self->now == CONNECTED))
        event = hear(self, line);
    if (event != LINK_QUIET)
        return event;
    if (self->pending == LINK_QUIET && self->is_host)
        admit(self);
    if (self->pending == LINK_QUIET && !self->is_host &&
        (self->now == DIALLING ||
         (self->now == IDLE && (self->spoke_at == 0 || milliseconds() >= next_deadline(self)))))
        dial(self);
    if (self->reader.fd >= 0 && milliseconds() >= next_deadline(self))
        drop(self, LINK_DOWN, say("there is no answer"));
    if (self->now == CONNECTED && milliseconds() >= self->spoke_at + PING_MS)
        link_send(self, "ping");
    event = self->pending;
    self->pending = LINK_QUIET;
    *line = (wire_line){.rest = self->reason.text};
    return event;
}

void link_close(remote_link *self) {
    link_send(self, "bye");
    /* Closing with input unread would reset the connection, and might lose the last move. */
    for (const int64_t end = milliseconds() + GOODBYE_MS;
         self->now == CONNECTED && milliseconds() < end;)
        if (wait_for_input(self->reader.fd, GOODBYE_MS) &&
            read(self->reader.fd, self->text.text, LINE_CAPACITY) <= 0)
            break;
    close_fd(&self->reader.fd);
    lobby_close(&self->door);
    if (self->addresses)
        freeaddrinfo(self->addresses);
}
