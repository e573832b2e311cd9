#include "app/peer/link.h"

#include "app/os/line_reader.h"
#include "app/peer/address.h"
#include "app/peer/lobby.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PING_MS = 3000, SILENCE_MS = 10000, DIAL_MS = 5000, REDIAL_MS = 500, GOODBYE_MS = 200 };

/* Only a guest dials and greets. */
typedef enum { IDLE, DIALLING, GREETING, CONNECTED, GIVEN_UP } phase;

struct remote_link {
    bool is_host;
    lobby door;
    address_list addresses;
    int address; /* the one being tried */
    char code[CODE_CAPACITY];
    message name, called;
    phase now;
    bool was_up;
    line_reader reader;
    text_line text;
    int64_t heard_at, spoke_at; /* or when the phase began */
    link_event pending;
    message reason;
};

static remote_link *link_new(bool is_host, const char *code, const char *name, message *why) {
    remote_link *self = calloc(1, sizeof *self);
    if (!self) {
        fail(why, "out of memory");
        return NULL;
    }
    self->is_host = is_host;
    for (size_t i = 0; code[i] && i + 1 < CODE_CAPACITY; i++)
        self->code[i] = (char)(code[i] > ' ' ? code[i] : '-');
    self->name = say("%s", name);
    self->reader.fd = self->door.listener = -1;
    return self;
}

remote_link *link_host(const char *address, const char *code, const char *name, message *why) {
    remote_link *self = link_new(true, code, name, why);
    if (self && !code[0] && !code_make(self->code))
        fail(why, "the system gives no random numbers for a code");
    else if (self && address_listen(address, &self->door.listener, why))
        return self;
    free(self);
    return NULL;
}

remote_link *link_join(const char *address, const char *code, const char *name, message *why) {
    remote_link *self = link_new(false, code, name, why);
    if (!self || !address_resolve(address, false, &self->addresses, why)) {
        free(self);
        return NULL;
    }
    self->called = say("%s", address);
    return self;
}

message link_address(const remote_link *self, bool guest) {
    return address_of(self->door.listener, guest);
}

const char *link_code(const remote_link *self) {
    return self->code;
}

static void enter(remote_link *self, phase next) {
    self->now = next;
    self->heard_at = self->spoke_at = milliseconds();
}

/* A guest that has never got through gives up once it has tried every address. */
static void drop(remote_link *self, link_event event, message reason) {
    const bool was_connected = self->now == CONNECTED;
    close_fd(&self->reader.fd);
    if (!self->is_host && !was_connected && ++self->address == self->addresses.count) {
        self->address = 0;
        if (!self->was_up && event != LINK_REFUSED) {
            event = LINK_REFUSED;
            reason = say("cannot reach %s: %s", self->called.text, reason.text);
        }
    }
    enter(self, event == LINK_REFUSED ? GIVEN_UP : IDLE);
    if (self->address > 0 && !self->was_up)
        self->spoke_at -= REDIAL_MS;
    if (was_connected || event == LINK_REFUSED) {
        self->pending = event;
        self->reason = reason;
    }
}

void link_send(remote_link *self, const char *format, ...) {
    if (self->now != CONNECTED && self->now != GREETING)
        return;
    char text[LINE_CAPACITY];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text - 1, format, values);
    va_end(values);
    const size_t length = strlen(text);
    text[length] = '\n';
    self->spoke_at = milliseconds();
    if (write(self->reader.fd, text, length + 1) != (ssize_t)length + 1)
        drop(self, LINK_DOWN, say("it takes no more"));
}

void link_reject(remote_link *self, const char *why) {
    link_send(self, "tictactoe %d refuse rules", WIRE_VERSION);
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
        if (!address_dial(&self->addresses, self->address, &self->reader.fd)) {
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
    link_send(self, "tictactoe %d join %s %s", WIRE_VERSION, self->code[0] ? self->code : "-",
              self->name.text);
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
    link_send(self, "tictactoe %d welcome %s", WIRE_VERSION, self->name.text);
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

static link_event take_line(remote_link *self, wire_line *line) {
    *line = wire_parse(self->text.text);
    self->heard_at = milliseconds();
    if (line->word == WIRE_REFUSAL || line->word == WIRE_OTHER_VERSION) {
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
    if (!self)
        return;
    link_send(self, "bye");
    /* Closing with input unread would reset the connection, and might lose the last move. */
    for (const int64_t end = milliseconds() + GOODBYE_MS;
         self->now == CONNECTED && milliseconds() < end;)
        if (wait_for_input(self->reader.fd, GOODBYE_MS) &&
            read(self->reader.fd, self->text.text, LINE_CAPACITY) <= 0)
            break;
    close_fd(&self->reader.fd);
    lobby_close(&self->door);
    free(self);
}
