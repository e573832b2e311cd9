/* SGF: finds the chosen game, and makes a tree of its moves and of all that is said about them. */
#include "formats/sgf_header.h"
#include "rules/allocate.h"
#include "rules/lines.h"
#include "rules/tree.h"

#include <string.h>

/* Standard properties that may look like a point without being a stone. */
#define NO_STONES                                                                                  \
    " AR CR DD L LB LN M MA SL SQ TB TR TW VW N GN GC EV RO PC SO US AN CP ON OT BR WR BT WT TE "

/* These speak of the whole game, so they are written in its first node. */
#define OF_THE_GAME " FF GM CA AP SZ KR PL AB AW AE UN PB PW DT RU RE SIDES SWAP "

/* Asides may fork without a move, and must leave room for a variation at every move to come. */
enum { DEEPEST_ASIDE = TTT_MAX_RECORD_DEPTH - TTT_MAX_CELLS - 2 };

static const struct {
    const char *name;
    ttt_text kind;
} TEXTS[] = {{"PB", TTT_TEXT_PLAYER_X},
             {"PW", TTT_TEXT_PLAYER_O},
             {"DT", TTT_TEXT_DATE},
             {"SIDES", TTT_TEXT_SEATS},
             {"SWAP", TTT_TEXT_SWAP2}};

typedef struct {
    ttt_node node;
    int ply;
    bool broken;
} fork_point;

typedef struct {
    transcript *out;
    char *text; /* room for any value */
    size_t capacity;
    bool needs_aside;  /* the node in hand has no move, and nothing of it is kept yet */
    sgf_cursor result; /* these two speak of the main line's end, which comes later */
    ttt_cell undone[TTT_MAX_CELLS];
    int undone_count;
    fork_point forks[TTT_MAX_RECORD_DEPTH + 1];
} builder;

static ttt_status read_moves(const sgf_cursor *at, transcript *out) {
    const bool is_list = ttt_sgf_is(at, " QPR ");
    const ttt_mark side = strchr(at->name, 'W') ? TTT_O : TTT_X;
    scanner value = at->value;
    ttt_status status = TTT_OK;
    do {
        ttt_cell cell = {19, 19}; /* tt, which is a pass where it is not a cell */
        const bool is_empty = ttt_sgf_is_done(&value);
        if (!is_empty && (!ttt_sgf_point(&value, &cell) ||
                          !(ttt_sgf_is_done(&value) || (is_list && peek(&value) == ',')))) {
            if (!out->in_variation)
                return ttt_sgf_bad_value(at, "a point such as hh");
            ttt_transcript_refuse(out, NO_MOVE, "is not a point", value.line);
        } else if (is_empty || (same_cell(cell, (ttt_cell){19, 19}) && out->rules.rows < 20 &&
                                out->rules.columns < 20)) {
            ttt_transcript_refuse(out, NO_MOVE, "is a pass", value.line);
        }
        status = ttt_transcript_move(out, is_list ? TTT_EMPTY : side, cell, value.line);
    } while (status == TTT_OK && accept(&value, ','));
    return status;
}

/* One that replaces another is not kept. */
static ttt_status keep_text(builder *self, scanner value, ttt_node node, ttt_text kind) {
    transcript *out = self->out;
    out->drops |= !ttt_sgf_text(value, false, self->text, self->capacity) ||
                  ttt_tree_text(out->tree, node, kind)[0];
    return ttt_tree_set_text(out->tree, node, kind, self->text);
}

/* Adds `self->text` to the node in hand. An empty node gets no aside, as (;) only ends a line. */
static ttt_status join_text(builder *self, const sgf_cursor *at, ttt_text kind) {
    transcript *out = self->out;
    ttt_status status = TTT_OK;
    if (self->needs_aside && at->depth > DEEPEST_ASIDE) {
        ttt_transcript_drop(out, at->value.line,
                            "a node without a move is nested too deep to be kept");
        return TTT_OK;
    }
    if (self->needs_aside)
        status = ttt_tree_append(out->tree, out->node, NO_MOVE, &out->node);
    self->needs_aside = false;
    return status == TTT_OK ? ttt_tree_join_text(out->tree, out->node, kind, self->text) : status;
}

static bool holds_points(scanner value, ttt_rules rules) {
    ttt_cell cell;
    return ttt_sgf_point(&value, &cell) && on_board(rules, cell) &&
           (ttt_sgf_is_done(&value) || accept(&value, ','));
}

/* Keeps a property that means nothing to us as it stands, but for a ] that lacked its escape. */
static ttt_status keep_other(builder *self, const sgf_cursor *at) {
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
    return join_text(self, at, TTT_TEXT_OTHER);
}

static ttt_status read_of_game(builder *self, const sgf_cursor *at) {
    transcript *out = self->out;
    scanner value = at->value;
    out->drops |= !sgf_in_root(at);
    if (at->has_forked)
        ttt_transcript_warn(out, value.line,
                            "%s is in a variation, but a game has only one; it is %s", at->name,
                            out->in_variation ? "left out" : "taken for the whole game's");
    if (out->in_variation)
        return TTT_OK;
    if (ttt_sgf_is(at, " UN ")) {
        /* The name is private, so another program may mean something else. */
        const bool ours = self->undone_count < TTT_MAX_CELLS &&
                          ttt_sgf_point(&value, &self->undone[self->undone_count]) &&
                          ttt_sgf_is_done(&value);
        self->undone_count += ours;
        out->drops |= !ours;
    } else if (ttt_sgf_is(at, " RE ")) {
        out->drops |= self->result.name[0] != '\0';
        self->result = *at;
    }
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        if (strcmp(at->name, TEXTS[i].name) == 0)
            return keep_text(self, at->value, TTT_ROOT, TEXTS[i].kind);
    return TTT_OK; /* the header has it, or it describes the file and we write our own */
}

static ttt_status read_description(builder *self, const sgf_cursor *at) {
    transcript *out = self->out;
    if (ttt_sgf_is(at, SGF_MOVES))
        return TTT_OK;
    if (ttt_sgf_is(at, " C ")) {
        out->drops |= !ttt_sgf_text(at->value, true, self->text, self->capacity);
        return join_text(self, at, TTT_TEXT_COMMENT);
    }
    if (ttt_sgf_is(at, " END ") && !self->needs_aside && !ttt_tree_is_aside(out->tree, out->node))
        return keep_text(self, at->value, out->node, TTT_TEXT_RESULT);
    if (ttt_sgf_is(at, OF_THE_GAME) && !(ttt_sgf_is(at, " PL ") && ttt_game_ply(out->game) > 0))
        return read_of_game(self, at);
    return keep_other(self, at);
}

/*
 * Whatever order a node has, the rest of it speaks of the position after its move. A second move
 * starts another, as some files have no semicolons.
 */
static ttt_status read_node(builder *self, sgf_cursor *at, sgf_token *token) {
    transcript *out = self->out;
    const ttt_node before = out->node;
    ttt_status status = TTT_OK;
    sgf_cursor again = *at;
    int values = 0;
    for (bool has_move = false; *token == SGF_VALUE && status == TTT_OK;
         *token = ttt_sgf_next(at), values++) {
        scanner value = at->value;
        if (ttt_sgf_is(at, SGF_MOVES)) {
            if (has_move)
                break;
            has_move = true;
            status = read_moves(at, out);
        } else if (ttt_sgf_is(at, SGF_SETUP) &&
                   (ttt_game_ply(out->game) > 0 || out->in_variation) && !ttt_sgf_is_done(&value)) {
            ttt_transcript_refuse(out, NO_MOVE, "sets up stones in the middle of the game",
                                  value.line);
        }
    }
    self->needs_aside = out->node == before && !sgf_in_root(&again);
    if (self->needs_aside && out->broken)
        return status;
    for (; values > 0 && status == TTT_OK; values--, ttt_sgf_next(&again))
        status = read_description(self, &again);
    return status;
}

static ttt_status end_main_line(builder *self) {
    transcript *out = self->out;
    out->in_variation = true;
    ttt_status status = self->result.name[0] && !out->broken
                            ? keep_text(self, self->result.value, out->main_end, TTT_TEXT_RESULT)
                            : TTT_OK;
    for (int i = 0; i < self->undone_count && status == TTT_OK && !out->broken; i++) {
        out->drops |= out->broken = ttt_game_check(out->game, self->undone[i]) != TTT_OK;
        status = ttt_transcript_move(out, TTT_EMPTY, self->undone[i], 0);
    }
    return status;
}

static ttt_status build(builder *self, sgf_cursor at) {
    transcript *out = self->out;
    ttt_status status = TTT_OK;
    for (sgf_token token = ttt_sgf_next(&at); status == TTT_OK;) {
        if (token == SGF_VALUE) {
            status = read_node(self, &at, &token);
            continue;
        }
        if (token == SGF_OPEN)
            self->forks[at.depth - 1] =
                (fork_point){out->node, ttt_game_ply(out->game), out->broken};
        if (token == SGF_CLOSE && !out->in_variation)
            status = end_main_line(self);
        if (at.depth == 0)
            break;
        if (token == SGF_CLOSE) {
            ttt_game_seek(out->game, self->forks[at.depth].ply);
            out->node = self->forks[at.depth].node;
            out->broken = self->forks[at.depth].broken;
        }
        token = ttt_sgf_next(&at);
    }
    return status;
}

/* Checks the syntax of every game, counts them, and finds the chosen one's text. */
static ttt_status survey(scanner in, transcript *out, scanner *chosen) {
    const int index = out->options[TTT_READ_GAME];
    out->games = 0;
    for (ttt_skip_space(&in); peek(&in) != END_OF_TEXT; ttt_skip_space(&in)) {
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
            return ttt_complain(out->problem, fault.line, "%s", fault.text);
        if (fault.text[0]) { /* which is no reason to withhold the game asked for */
            ttt_transcript_warn(out, fault.line, "game %d is broken: %s", out->games + 1,
                                fault.text);
            out->drops = true;
            break;
        }
        if (out->games++ == index)
            *chosen = (scanner){in.at, at.in.at, in.line};
        in = at.in;
    }
    return TTT_OK;
}

static ttt_status read_sgf(scanner in, transcript *out) {
    sgf_cursor at = {.problem = out->problem};
    ttt_status status = survey(in, out, &at.in);
    if (status == TTT_OK && at.in.at)
        status = ttt_sgf_read_header(at, out);
    const ttt_rule own_rule = out->rule;
    if (status == TTT_OK)
        status = ttt_transcript_begin(out);
    if (status != TTT_OK)
        return status;
    const size_t capacity = 2 * (size_t)(at.in.end - at.in.at) + sizeof at.name;
    builder *self = ttt_allocate(sizeof *self + capacity);
    if (!self)
        return TTT_NO_MEMORY;
    self->out = out;
    self->text = (char *)(self + 1);
    self->capacity = capacity;
    status = build(self, at);
    if (status == TTT_OK && out->rule_words.at && out->rule == own_rule)
        status = keep_text(self, out->rule_words, TTT_ROOT, TTT_TEXT_RULE);
    ttt_release(self);
    if (status == TTT_OK && out->label)
        status = ttt_tree_set_text(out->tree, TTT_ROOT, TTT_TEXT_GAME, out->label);
    return status;
}

static bool recognises(scanner in) {
    while (peek(&in) != END_OF_TEXT && !ttt_sgf_at_game(in))
        advance(&in);
    return peek(&in) != END_OF_TEXT;
}

const record_format ttt_sgf = {recognises, read_sgf};
