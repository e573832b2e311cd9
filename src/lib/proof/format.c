#include "proof/format.h"

#include "rules/game.h"

#include <ttt/notation.h>

#include <stdio.h>

enum { FORMAT = 1 }; /* as FIRST_LINE has it */

typedef enum { VARIANT, RULE, K, POSITION, TURN, WINNER, FIELDS } field;

static const char *const KEYS[FIELDS] = {"variant", "rule", "k", "position", "turn", "winner"};

typedef struct {
    char text[TTT_POSITION_CAPACITY + 1];
} value;

/* Takes a line such as "k: 5". */
static bool read_field(scanner *in, const char *key, value *out) {
    scanner ahead = *in;
    scanner line = ttt_take_line(&ahead);
    if (!ttt_scan_word(&line, key) || skip_space(&line) != ':' || !accept(&line, ':'))
        return false;
    skip_space(&line);
    while (line.end > line.at && is_one_of(line.end[-1], " \t"))
        line.end--;
    ttt_printable(out->text, sizeof out->text, line.at, (size_t)(line.end - line.at));
    *in = ahead;
    return true;
}

static ttt_mark mark_in(const value *given) {
    const int letter = given->text[0] && !given->text[1] ? (unsigned char)given->text[0] : '?';
    return is_one_of(letter, "Xx") ? TTT_X : is_one_of(letter, "Oo") ? TTT_O : TTT_EMPTY;
}

/* Passes over whatever title stands above the header. */
static ttt_status read_format(scanner *in, ttt_problem *problem) {
    ttt_scan_bytes(in, "\xef\xbb\xbf");
    if (ttt_scan_bytes(in, "\xff\xfe") || ttt_scan_bytes(in, "\xfe\xff"))
        return ttt_complain(problem, 0, "the text is UTF-16; save it as UTF-8");
    while (!at_end(in)) {
        scanner line = ttt_take_line(in);
        int format = 0;
        if (ttt_scan_word(&line, "tictactoe") && !at_end(&line) && ttt_scan_word(&line, "proof") &&
            ttt_scan_number(&line, &format) && at_end(&line))
            return format == FORMAT ? TTT_OK
                                    : ttt_complain(problem, line.line,
                                                   "the proof is in format %d, and this version "
                                                   "reads format %d",
                                                   format, FORMAT);
    }
    return ttt_complain(problem, 0, "it is no proof: no line says '" FIRST_LINE "'");
}

ttt_status ttt_read_claim(scanner *in, ttt_game **game, ttt_mark *winner, ttt_problem *problem) {
    *game = NULL;
    if (read_format(in, problem) != TTT_OK)
        return TTT_BAD_FORMAT;
    value of[FIELDS] = {0};
    for (field each = 0; each < FIELDS; each++)
        if (!read_field(in, KEYS[each], &of[each]) && each != VARIANT)
            return ttt_complain(problem, in->line, "the header's '%s:' must come here", KEYS[each]);
    const int index = ttt_variant_find(of[VARIANT].text);
    ttt_rule rule = TTT_FREESTYLE;
    int k[3];
    const bool is_known[FIELDS] = {
        index >= 0,
        ttt_rule_parse(of[RULE].text, &rule),
        ttt_scan_numbers(scanner_on(of[K].text, strlen(of[K].text)), ' ', k) == 1 && k[0] > 0,
        true,
        mark_in(&of[TURN]) != TTT_EMPTY,
        true};
    for (field each = 0; each < FIELDS; each++)
        if (!is_known[each])
            return ttt_complain(problem, 0, "the header's %s cannot be '%.20s'", KEYS[each],
                                of[each].text);
    *winner = mark_in(&of[WINNER]);
    const ttt_status status = ttt_position_parse_variant(of[POSITION].text, index, k[0], rule,
                                                         mark_in(&of[TURN]), game, problem);
    return status == TTT_BAD_ARGUMENT ? TTT_BAD_FORMAT : status;
}

static void write_number(writer *out, const char *before, int number) {
    char text[32];
    snprintf(text, sizeof text, "%s%d", before, number);
    write_text(out, text);
}

void ttt_write_claim(writer *out, const ttt_game *game, ttt_mark winner) {
    value of[FIELDS] = {[TURN] = {{(char)ttt_game_turn(game)}},
                        [WINNER] = {{(char)(winner == TTT_EMPTY ? '?' : winner)}}};
    snprintf(of[VARIANT].text, sizeof(value), "%s", game->kind.name);
    snprintf(of[RULE].text, sizeof(value), "%s", ttt_rule_name(ttt_game_rule(game)));
    snprintf(of[K].text, sizeof(value), "%d", game->rules.k);
    ttt_position_to_string(game, of[POSITION].text, sizeof(value));
    write_text(out, FIRST_LINE);
    for (field each = is_plain(game) ? RULE : VARIANT; each < FIELDS; each++) {
        write_char(out, '\n');
        write_text(out, KEYS[each]);
        write_text(out, ": ");
        write_text(out, of[each].text);
    }
    write_char(out, '\n');
}

static bool read_cell(scanner *line, ttt_rules rules, int16_t *index) {
    ttt_cell cell;
    const bool found =
        letter_index(peek(line)) >= 0 && ttt_scan_listed_move(line, &cell) && on_board(rules, cell);
    *index = (int16_t)(found ? cell_index(rules, cell) : 0);
    return found;
}

bool ttt_read_step(scanner *in, ttt_rules rules, proof_step *step) {
    *step = (proof_step){.depth = END_OF_STEPS};
    if (at_end(in) || ttt_scan_word(&(scanner){in->at, in->end, 0}, UNFINISHED))
        return true;
    scanner line = ttt_take_line(in);
    int depth = 0;
    int label = 0;
    if (!ttt_scan_number(&line, &depth) || depth < 0 || depth > TTT_MAX_CELLS)
        return false;
    step->depth = (int16_t)depth;
    if (is_one_of(peek(&line), "*-"))
        step->reply = advance(&line) == '*' ? ANY_OTHER : NO_REPLY;
    else if (!read_cell(&line, rules, &step->reply))
        return false;
    skip_blanks(&line);
    step->repeats = accept(&line, '=');
    if (!step->repeats && !read_cell(&line, rules, &step->answer))
        return false;
    if ((step->repeats || accept(&line, '#')) && !(ttt_scan_number(&line, &label) && label > 0))
        return false;
    step->label = label;
    return at_end(&line) && (step->depth == 0) == (step->reply == NO_REPLY);
}

void ttt_write_step(writer *out, ttt_rules rules, proof_step step) {
    write_number(out, "", step.depth);
    write_char(out, ' ');
    write_text(out, step.reply == ANY_OTHER  ? "*"
                    : step.reply == NO_REPLY ? "-"
                                             : ttt_cell_name(cell_at(rules, step.reply)).text);
    if (!step.repeats) {
        write_char(out, ' ');
        write_text(out, ttt_cell_name(cell_at(rules, step.answer)).text);
    }
    if (step.label > 0)
        write_number(out, step.repeats ? " =" : " #", step.label);
    write_char(out, '\n');
}
