/*
 * A run of the program at the board: the referee, a worker, and parts that each keep their own
 * state. A part is a mode, such as play or a puzzle, of which the one on top of the stack is in
 * charge; or a service, such as saving, which is there whatever the mode.
 */
#ifndef TTT_APP_SESSION_H
#define TTT_APP_SESSION_H

#include "app/jobs/worker.h"
#include "app/os/system.h"
#include "app/referee/referee.h"
#include "app/storage/settings.h"

typedef struct session session;
typedef struct part part;

/** What a command, or a service, needs leave for. */
typedef enum {
    DEED_NONE,
    DEED_MOVE,
    DEED_PASS,
    DEED_RESIGN,
    DEED_RUN_CLOCK,
    DEED_CALL_TIME, /* end the game when a clock runs out */
    DEED_ADVICE,
    DEED_REVIEW,
    DEED_OTHER_GAME /* other players, another board, or another line of play */
} deed;

/** What the player is in the middle of: one of the first eight, and any of the rest. */
typedef enum {
    IN_PLAY = 1 << 0,
    IN_WATCHING = 1 << 1,
    IN_GAME_OVER = 1 << 2,
    IN_BROWSING = 1 << 3,
    IN_REVIEW = 1 << 4,
    IN_TASK = 1 << 5, /* a mode with a caption and a result, such as a puzzle */
    IN_SET_UP = 1 << 6,
    IN_CHOICE = 1 << 7,
    ANYWHERE = 2 * IN_CHOICE - 1,
    IN_FIRST_CHOICE = 1 << 8,
    IN_SECOND_TRY = 1 << 9,
    IN_ANALYSIS = 1 << 10,
    ASKED_FOR_UNDO = 1 << 11,
    ASKED_FOR_REMATCH = 1 << 12,
    IN_SOLVED_TASK = 1 << 13, /* and another waits */
    ASKED = ASKED_FOR_UNDO | ASKED_FOR_REMATCH
} context_flag;

/** What a part does. Any operation may be NULL. */
typedef struct {
    const char *name;     /* the word that opens a mode, or ""; NULL for a service */
    size_t size;          /* of its state, which begins with a `part` */
    context_flag context; /* holds while it is in charge; with none of the first eight, play's do */
    bool (*permits)(const part *self, deed what, message *why);
    unsigned (*contexts)(const part *self);   /* those that come and go */
    const job_kind *(*due)(const part *self); /* without this, play in the kept game goes on */
    void (*changed)(part *self,
                    const change *what); /* of its game; for a service, the one on show */
    bool (*place)(part *self, const ttt_cell *cells, int count, message *why); /* if not as moves */
    message (*caption)(const part *self); /* how a mode stands, for the player */
    void (*resume)(part *self);           /* a mode above it, on its game, is being closed */
    void (*leave)(part *self);
    void (*watch)(part *self, watch_list *list); /* adds what a service waits for */
    void (*attend)(part *self);                  /* takes it in */
    void (*release)(part *self);                 /* frees what it holds, at the end of the run */
} part_kind;

typedef enum { TASK_OPEN, TASK_SOLVED, TASK_FAILED } task_result;

struct part {
    const part_kind *kind;
    session *app;
    referee *judge;     /* of the game that it shows: the session's, unless it has its own */
    task_result result; /* of a mode that sets the player a task */
};

typedef enum {
    NEWS_MOVE,     /* the computer or the other machine has played `cell` for `side` */
    NEWS_POSITION, /* the board has changed in some other way that nobody here asked for */
    NEWS_NO_MOVE,  /* the computer could not move, and waits */
    NEWS_TIP,
    NEWS_THREATS,
    NEWS_RETRY,   /* a move was tried again, and is graded */
    NEWS_TASK,    /* one was set, solved or failed */
    NEWS_HUNG_UP, /* the link has ended for good; the text is only the cause */
    NEWS_NOTE,
    NEWS_TROUBLE
} news_kind;

/** Something that a front end should say. */
typedef struct {
    news_kind kind;
    message text; /* a sentence, if the kind does not say it all */
    ttt_mark side;
    ttt_cell cell;
} news;

enum { MOST_PARTS = 16, MOST_NEWS = 8 };

struct session {
    referee *judge; /* of the game that is played and kept */
    limits allowed;
    settings prefs;
    int pace_ms; /* a game between computers waits this long after each move */
    int wins;    /* counts the moves that completed a line */
    int ticks;   /* counts the job's reports of progress */
    part *parts[MOST_PARTS], *stack[MOST_PARTS];
    int part_count, depth;
    const job_kind *errand; /* work that was asked for once, and comes before any other */
    part *errand_owner;
    int64_t rests_until;
    bool has_slept; /* no job starts before, so that nothing delays the first paint */
    news news[MOST_NEWS];
    int news_count;
    worker worker;
};

/** Makes a session with `first` at the bottom of its stack. It takes over the game's tree. */
session *session_open(open_game game, const limits *allowed, const part_kind *first, message *why);

/** Stops all work, and frees the session. */
void session_free(session *self);

/** The state of a part; NULL if it has never been needed. */
void *session_find(const session *self, const part_kind *kind);

/** The same, made zeroed if need be; NULL, with the cause, if memory is short. */
void *session_part(session *self, const part_kind *kind, message *why);

/** Puts a mode in charge, anew if it is open. The session takes over its `own` referee, if any. */
void session_push(part *mode, referee *own);

/** Closes a mode, wherever it is in the stack. One on the kept game closes when that is replaced.
 */
void session_close(part *mode);

/** Closes the mode in charge, unless it is the only one. */
void session_pop(session *self);

/** Closes every mode but the one at the bottom. */
void session_unwind(session *self);

/** Whether the services and the mode in charge all allow a deed. */
bool session_permits(const session *self, deed what, message *why);

/** The contexts that hold now. */
unsigned context_of(const session *app);

/** Has a job done before any other. A change of the game on show calls it off. */
void session_ask(part *owner, const job_kind *kind);

/** The job that is running, or is about to; or NULL. */
const job_kind *session_job(const session *self);

/** Starts whatever work is due, and adds what there is to wait for. */
void session_watch(session *self, watch_list *list);

/** Takes in what the worker and the services have to say. It does not wait. */
void session_attend(session *self);

/** Adds news, and returns it to be filled in further. */
news *session_tell(session *self, news_kind kind, message text);

/** Takes the oldest news; false if there is none. */
bool session_news(session *self, news *out);

/** The mode in charge. */
static inline part *session_mode(const session *self) {
    return self->stack[self->depth - 1];
}

/** How things stand in the game on show. */
static inline const snapshot *session_look(const session *self) {
    return referee_look(session_mode(self)->judge);
}

/** What the mode in charge says of how it stands; or nothing. */
static inline message session_caption(const session *self) {
    const part *mode = session_mode(self);
    return mode->kind->caption ? mode->kind->caption(mode) : (message){0};
}

/** Whether the game on show is a mode's own, which is not kept. */
static inline bool is_aside(const session *self) {
    return session_mode(self)->judge != self->judge;
}

#endif
