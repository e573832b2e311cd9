/* SGF: finds the chosen game, and makes a tree of its moves and of all that is said about them. */
#include "formats/sgf.h"
#include "rules/allocate.h"

#include <string.h>

/* Standard properties that may look like a point without being a stone. */
#define NO_STONES                                                                                  \
    " AR CR DD L LB LN M MA SL SQ TB TR TW VW N GN GC EV RO PC SO US AN CP ON OT BR WR BT WT TE "

/* These speak of the whole game, so they are written in its first node. */
#define OF_THE_GAME " FF GM CA AP SZ KR PL AB AW AE UN PB PW DT RU RE SEATS SWAP "

/* Asides may fork without a move, and must leave room for a variation at every move to come. */
enum { DEEPEST_ASIDE = TTT_MAX_RECORD_DEPTH - TTT_MAX_CELLS - 2 };

static const struct {
    const char *name;
    ttt_text kind;
} TEXTS[] = {{"PB", TTT_TEXT_PLAYER_X},
             {"PW", TTT_TEXT_PLAYER_O},
             {"DT", TTT_TEXT_DATE},
             {"SEATS", TTT_TEXT_SEATS},
             {"SWAP", TTT_TEXT_SWAP2}};

typedef struct {
    transcript *out;
    bool needs_aside;  /* the node in hand has no move, and nothing of it is kept yet */
    sgf_cursor result; /* these two speak of the main line's end, which comes later */
    ttt_cell undone[TTT_MAX_CELLS];
    int undone_count;
    fork_point forks[TTT_MAX_RECORD_DEPTH + 1];
    size_t capacity;
    char text[]; /* room for any value */
} builder;

static void read_moves(const sgf_cursor *at, transcript *out) {
    const bool is_list = ttt_sgf_is(at, " QPR ");
    const ttt_mark side = strchr(at->name, 'W') ? TTT_O : TTT_X;
    scanner value = at->value;
    do {
        ttt_cell cell = {19, 19}; /* tt, which is a pass where it is not a cell */
        const bool is_empty = at_end(&value);
        if (!is_empty && (!ttt_sgf_point(&value, &cell) ||
                          !(at_end(&value) || (is_list && peek(&value) == ',')))) {
            if (!out->in_variation)
                ttt_sgf_bad_value(at, "a point such as hh", out);
            ttt_transcript_refuse(out, NO_MOVE, "is not a point", value.line);
        } else if (is_empty || (same_cell(cell, (ttt_cell){19, 19}) && out->rules.rows < 20 &&
                                out->rules.columns < 20)) {
            cell = ttt_pass();
        }
        ttt_transcript_move(out, is_list ? TTT_EMPTY : side, cell, value.line);
    } while (accept(&value, ','));
}

/* One that replaces another is not kept. */
static void keep_text(builder *self, scanner value, ttt_node node, ttt_text kind) {
    transcript *out = self->out;
    out->drops |= !ttt_sgf_text(value, false, self->text, self->capacity) ||
                  ttt_tree_text(out->tree, node, kind)[0];
    ttt_transcript_text(out, node, kind, self->text);
}

/* Adds `self->text` to the node in hand. An empty node gets no aside, as (;) only ends a line. */
static void join_text(builder *self, const sgf_cursor *at, ttt_text kind) {
    transcript *out = self->out;
    if (self->needs_aside && at->depth > DEEPEST_ASIDE) {
        ttt_transcript_drop(out, at->value.line,
                            "a node without a move is nested too deep to be kept");
        return;
    }
    if (self->needs_aside)
        out->status = ttt_tree_append(out->tree, out->node, NO_MOVE, &out->node);
    self->needs_aside = false;
    if (is_sound(out))
        out->status = ttt_tree_join_text(out->tree, out->node, kind, self->text);
}

static bool holds_points(scanner value, ttt_rules rules) {
    ttt_cell cell;
    return ttt_sgf_point(&value, &cell) && on_board(rules, cell) &&
           (at_end(&value) || accept(&value, ','));
}

/* Keeps a property that means nothing to us as it stands, but for a ] that lacked its escape. */
static void keep_other(builder *self, const sgf_cursor *at) {
    transcript *out = self->out;
    if (!ttt_sgf_is(at, NO_STONES) && holds_points(at->value, out->rules))
        ttt_transcript_warn(
            out, at->value.line,
            "the property %s may hold stones, but is not known; they are not on the board",
            at->name);
    char *to = stpcpy(stpcpy(self->text, at->is_first_value ? at->name : ""), "[");
    for (scanner value = at->value; peek(&value) != END_OF_TEXT;) {
        if (peek(&value) == ']' || accept(&value, '\\'))
            *to++ = '\\';
        const int byte = advance(&value);
        if (byte == '\r')
            accept(&value, '\n');
        *to++ = (char)(byte == '\r' ? '\n' : byte == '\t' ? ' ' : byte > 0 ? byte : 1);
    }
    stpcpy(to, "]");
    out->drops |= !ttt_printable_lines(self->text) || at->is_name_cut;
    join_text(self, at, TTT_TEXT_OTHER);
}

static void read_of_game(builder *self, const sgf_cursor *at) {
    transcript *out = self->out;
    scanner value = at->value;
    out->drops |= !sgf_in_root(at);
    if (at->has_forked)
        ttt_transcript_warn(out, value.line,
                            "%s is in a variation, but a game has only one; it is %s", at->name,
                            out->in_variation ? "left out" : "taken for the whole game's");
    if (out->in_variation)
        return;
    if (ttt_sgf_is(at, " UN ")) {
        /* The name is private, so another program may mean something else. */
        ttt_cell cell = ttt_pass();
        const bool ours = self->undone_count < TTT_MAX_CELLS &&
                          (at_end(&value) ? out->options[TTT_READ_PASSES] == 1
                                          : ttt_sgf_point(&value, &cell) && at_end(&value));
        if (ours)
            self->undone[self->undone_count++] = cell;
        out->drops |= !ours;
    } else if (ttt_sgf_is(at, " RE ")) {
        out->drops |= self->result.name[0] != '\0';
        self->result = *at;
    }
    /* Any other is the header's, or it describes the file and we write our own. */
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        if (strcmp(at->name, TEXTS[i].name) == 0)
            keep_text(self, at->value, TTT_ROOT, TEXTS[i].kind);
}

/* The header has read the start's LAST. Another, saved before any move, would replace it. */
static void read_last_move(builder *self, const sgf_cursor *at) {
    const ttt_game *game = self->out->game;
    scanner value = at->value;
    ttt_cell cell;
    if (game->before_first.row >= 0 || (game->kind.recalls_last_move && ttt_game_ply(game) == 0))
        self->out->drops |= !ttt_sgf_point(&value, &cell) || !same_cell(cell, game->before_first);
    else
        keep_other(self, at);
}

static void read_description(builder *self, const sgf_cursor *at) {
    transcript *out = self->out;
    if (ttt_sgf_is(at, " C ")) {
        out->drops |= !ttt_sgf_text(at->value, true, self->text, self->capacity);
        join_text(self, at, TTT_TEXT_COMMENT);
    } else if (ttt_sgf_is(at, " END ") && !self->needs_aside &&
               !tree_is_aside(out->tree, out->node))
        keep_text(self, at->value, out->node, TTT_TEXT_RESULT);
    else if (ttt_sgf_is(at, OF_THE_GAME) &&
             !(ttt_sgf_is(at, " PL ") && ttt_game_ply(out->game) > 0))
        read_of_game(self, at);
    else if (ttt_sgf_is(at, " LAST "))
        read_last_move(self, at);
    else if (!ttt_sgf_is(at, SGF_MOVES))
        keep_other(self, at);
}

/*
 * Whatever order a node has, the rest of it speaks of the position after its move. A second move
 * starts another, as some files have no semicolons.
 */
static void read_node(builder *self, sgf_cursor *at, sgf_token *token) {
    transcript *out = self->out;
    const ttt_node before = out->node;
    sgf_cursor again = *at;
    int values = 0;
    for (bool has_move = false; *token == SGF_VALUE; *token = ttt_sgf_next(at), values++) {
        scanner value = at->value;
        if (ttt_sgf_is(at, SGF_MOVES)) {
            if (has_move)
                break;
            has_move = true;
            read_moves(at, out);
        } else if (ttt_sgf_is(at, SGF_SETUP) &&
                   (ttt_game_ply(out->game) > 0 || out->in_variation) && !at_end(&value)) {
            ttt_transcript_refuse(out, NO_MOVE, "sets up stones in the middle of the game",
                                  value.line);
        }
    }
    self->needs_aside = out->node == before && !sgf_in_root(&again);
    if (self->needs_aside && out->broken)
        return;
    for (; values > 0 && is_sound(out); values--, ttt_sgf_next(&again))
        read_description(self, &again);
}

static void end_main_line(builder *self) {
    transcript *out = self->out;
    out->in_variation = true;
    if (self->result.name[0] && !out->broken)
        keep_text(self, self->result.value, out->main_end, TTT_TEXT_RESULT);
    for (int i = 0; i < self->undone_count && !out->broken; i++) {
        out->drops |= out->broken = ttt_game_check(out->game, self->undone[i]) != TTT_OK;
        ttt_transcript_move(out, TTT_EMPTY, self->undone[i], 0);
    }
}

static void build(builder *self, sgf_cursor at) {
    transcript *out = self->out;
    for (sgf_token token = ttt_sgf_next(&at); is_sound(out);) {
        if (token == SGF_VALUE) {
            read_node(self, &at, &token);
            continue;
        }
        if (token == SGF_OPEN)
            self->forks[at.depth - 1] = place_of_reading(out);
        if (token == SGF_CLOSE && !out->in_variation)
            end_main_line(self);
        if (at.depth == 0)
            break;
        if (token == SGF_CLOSE)
            return_to(out, self->forks[at.depth]);
        token = ttt_sgf_next(&at);
    }
}

/* Checks the syntax of every game, counts them, and finds the chosen one's text. */
static void survey(scanner in, transcript *out, scanner *chosen) {
    const int index = out->options[TTT_READ_GAME];
    for (out->games = 0; !at_end(&in);) {
        if (!ttt_sgf_at_game(in)) {
            advance(&in);
            out->drops = true;
            continue;
        }
        ttt_problem fault = {0};
        sgf_cursor at = {.in = in, .problem = &fault, .warned = out->games == index ? out : NULL};
        while (ttt_sgf_next(&at) != SGF_FAULT && at.depth > 0)
            continue;
        if (fault.text[0] && (out->games <= index || at.depth > TTT_MAX_RECORD_DEPTH))
            ttt_transcript_fail(out, fault.line, "%s", fault.text);
        if (fault.text[0]) { /* in a later game, which is no reason to withhold the one asked for */
            ttt_transcript_drop(out, fault.line, "game %d is broken: %s", out->games + 1,
                                fault.text);
            return;
        }
        if (out->games++ == index)
            *chosen = (scanner){in.at, at.in.at, in.line};
        in = at.in;
    }
}

bool ttt_read_sgf(scanner in, transcript *out) {
    for (scanner ahead = in; !ttt_sgf_at_game(ahead);)
        if (advance(&ahead) == END_OF_TEXT)
            return false;
    sgf_cursor at = {0};
    survey(in, out, &at.in);
    if (at.in.at)
        ttt_sgf_read_header(at, out);
    const ttt_rule own_rule = out->rule;
    const int own_variant = out->variant;
    ttt_transcript_begin(out);
    if (!is_sound(out))
        return true;
    const size_t capacity = 2 * (size_t)(at.in.end - at.in.at) + sizeof at.name;
    builder *self = ttt_allocate(sizeof *self + capacity);
    if (!self) {
        out->status = TTT_NO_MEMORY;
        return true;
    }
    self->out = out;
    self->capacity = capacity;
    build(self, at);
    if (out->rule_words.at && out->rule == own_rule && out->variant == own_variant)
        keep_text(self, out->rule_words, TTT_ROOT, TTT_TEXT_RULE);
    if (out->label)
        ttt_transcript_text(out, TTT_ROOT, TTT_TEXT_GAME, out->label);
    ttt_release(self);
    return true;
}
