/* SGF: finds the chosen game, and makes a tree of its moves and of all that is said about them. */
#include "formats/sgf_header.h"
#include "rules/allocate.h"
#include "rules/lines.h"
#include "rules/tree.h"

#include <string.h>

/* Standard properties that may look like a point without being a stone. */
#define NO_STONES                                                                                  \
    " AR CR DD L LB LN M MA SL SQ TB TR TW VW N GN GC EV RO PC SO US AN CP ON OT BR WR BT WT TE "

static const struct {
    const char *name;
    ttt_text kind;
} TEXTS[] = {{"C", TTT_TEXT_COMMENT},  {"PB", TTT_TEXT_PLAYER_X}, {"PW", TTT_TEXT_PLAYER_O},
             {"DT", TTT_TEXT_DATE},    {"RU", TTT_TEXT_RULE},     {"RE", TTT_TEXT_RESULT},
             {"END", TTT_TEXT_RESULT}, {"SEATS", TTT_TEXT_SEATS}, {"SWAP", TTT_TEXT_SWAP2}};

typedef struct {
    ttt_node node;
    bool broken;
} fork_point;

typedef struct {
    transcript *out;
    char *text; /* room for any value */
    size_t capacity;
    sgf_cursor result; /* these two speak of the main line's end, which comes later */
    ttt_cell undone[TTT_MAX_CELLS];
    int undone_count;
    fork_point forks[TTT_MAX_RECORD_DEPTH + 1];
} builder;

static ttt_status read_moves(const sgf_cursor *at, transcript *out) {
    const ttt_cell nowhere = {-1, -1};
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
            ttt_transcript_refuse(out, nowhere, "is not a point", value.line);
        } else if (is_empty || (same_cell(cell, (ttt_cell){19, 19}) && out->rules.rows < 20 &&
                                out->rules.columns < 20)) {
            ttt_transcript_refuse(out, nowhere, "is a pass", value.line);
        }
        status = ttt_transcript_move(out, is_list ? TTT_EMPTY : side, cell, value.line);
    } while (status == TTT_OK && accept(&value, ','));
    return status;
}

/* One that replaces another is not kept; but comments join. */
static ttt_status keep_text(builder *self, const sgf_cursor *at, ttt_node node, ttt_text kind) {
    transcript *out = self->out;
    out->drops |=
        !ttt_sgf_text(at->value, kind == TTT_TEXT_COMMENT, self->text + 1, self->capacity - 1);
    const bool has_text = ttt_tree_text(out->tree, node, kind)[0];
    self->text[0] = '\n';
    if (kind == TTT_TEXT_COMMENT)
        return ttt_tree_add_text(out->tree, node, kind, self->text + !(has_text && self->text[1]));
    out->drops |= has_text;
    return ttt_tree_set_text(out->tree, node, kind, self->text + 1);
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
    return ttt_tree_add_text(out->tree, out->node, TTT_TEXT_OTHER, self->text);
}

static ttt_status read_description(builder *self, const sgf_cursor *at) {
    transcript *out = self->out;
    scanner value = at->value;
    /* FF, GM, CA and AP describe the file, so writing our own in their place drops nothing. */
    if (ttt_sgf_is(at, " FF GM CA AP ") || ttt_sgf_is(at, SGF_MOVES) || ttt_sgf_is(at, SGF_SETUP) ||
        ttt_sgf_is(at, SGF_HEADER))
        return TTT_OK;
    if (ttt_sgf_is(at,
                   " UN ")) { /* the name is private, so another program may mean something else */
        const bool ours = !out->in_variation && self->undone_count < TTT_MAX_CELLS &&
                          ttt_sgf_point(&value, &self->undone[self->undone_count]) &&
                          ttt_sgf_is_done(&value);
        self->undone_count += ours;
        out->drops |= !ours;
        return TTT_OK;
    }
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
        if (strcmp(at->name, TEXTS[i].name) != 0)
            continue;
        const bool of_node = ttt_sgf_is(at, " C END ");
        out->drops |=
            (!of_node && out->in_variation) || (ttt_sgf_is(at, " RE ") && self->result.name[0]);
        if (!out->in_variation && ttt_sgf_is(at, " RE "))
            self->result = *at;
        else if (of_node || !out->in_variation)
            return keep_text(self, at, of_node ? out->node : TTT_ROOT, TEXTS[i].kind);
        return TTT_OK;
    }
    return keep_other(self, at);
}

/* Whatever order a node has, the rest of it speaks of the position after its move. */
static ttt_status read_node(builder *self, sgf_cursor *at, sgf_token *token) {
    transcript *out = self->out;
    const ttt_node before = out->node;
    ttt_status status = TTT_OK;
    sgf_cursor again = *at;
    for (; *token == SGF_VALUE && status == TTT_OK; *token = ttt_sgf_next(at)) {
        scanner value = at->value;
        if (ttt_sgf_is(at, SGF_MOVES))
            status = read_moves(at, out);
        else if (ttt_sgf_is(at, SGF_SETUP) && (out->node != TTT_ROOT || out->in_variation) &&
                 !ttt_sgf_is_done(&value))
            ttt_transcript_refuse(out, (ttt_cell){-1, -1},
                                  "sets up stones in the middle of the game", value.line);
    }
    const bool is_kept = !out->broken || out->node != before || before == TTT_ROOT;
    for (sgf_token next = SGF_VALUE; next == SGF_VALUE && status == TTT_OK && is_kept;
         next = ttt_sgf_next(&again))
        status = read_description(self, &again);
    return status;
}

static ttt_status end_main_line(builder *self) {
    transcript *out = self->out;
    out->in_variation = true;
    ttt_status status = self->result.name[0] && !out->broken
                            ? keep_text(self, &self->result, out->node, TTT_TEXT_RESULT)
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
            self->forks[at.depth - 1] = (fork_point){out->node, out->broken};
        if (token == SGF_CLOSE && !out->in_variation)
            status = end_main_line(self);
        if (at.depth == 0)
            break;
        if (token == SGF_CLOSE) {
            for (; out->node != self->forks[at.depth].node;
                 out->node = ttt_tree_parent(out->tree, out->node))
                ttt_game_undo(out->game);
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
    ttt_release(self);
    if (status == TTT_OK && out->rule != own_rule)
        status = ttt_tree_set_text(out->tree, TTT_ROOT, TTT_TEXT_RULE, "");
    return status;
}

static bool recognises(scanner in) {
    while (peek(&in) != END_OF_TEXT && !ttt_sgf_at_game(in))
        advance(&in);
    return peek(&in) != END_OF_TEXT;
}

const record_format ttt_sgf = {recognises, read_sgf};
