/*
 * PlayOK's text: tags such as [GameType "61,15"], then numbered moves with row 1 at the bottom,
 * then the result. The name tags are seats, not colours, so after a swap they and the result are
 * left out.
 */
#include "formats/transcript.h"

#include <string.h>

/* Takes a line such as [Site "PlayOK"]. */
static bool take_tag(scanner *in, scanner *name, scanner *value) {
    scanner ahead = *in;
    scanner line = ttt_take_line(&ahead);
    if (!accept(&line, '['))
        return false;
    for (*name = line; letter_index(peek(&line)) >= 0;)
        advance(&line);
    ttt_skip_blanks(&line);
    if (line.at == name->at || !accept(&line, '"'))
        return false;
    for (*value = line; peek(&line) != '"' && peek(&line) != END_OF_TEXT;)
        advance(&line);
    value->end = line.at;
    *in = ahead;
    return true;
}

static bool recognises(scanner in) {
    scanner name;
    scanner value;
    return take_tag(&in, &name, &value);
}

typedef struct {
    scanner tags, moves;
} game_text;

/* Takes one game's text: its tags, and all up to the next tag. */
static game_text take_game(scanner *in) {
    game_text game = {*in, *in};
    scanner name;
    scanner value;
    while (take_tag(in, &name, &value))
        game.moves = *in;
    while (peek(in) != END_OF_TEXT && !recognises(*in))
        ttt_take_line(in);
    game.moves.end = in->at;
    return game;
}

static bool find_tag(scanner tags, const char *wanted, scanner *value) {
    for (scanner name; take_tag(&tags, &name, value);)
        if (ttt_scan_word(&name, wanted) && letter_index(peek(&name)) < 0)
            return true;
    return false;
}

/* Takes the result that ends the moves, and gives it as SGF would; NULL if none comes next. */
static const char *take_result(scanner *in) {
    static const char *const RESULTS[][2] = {
        {"1-0", "B+"}, {"0-1", "W+"}, {"1/2-1/2", "0"}, {"*", ""}};
    ttt_skip_space(in);
    for (size_t i = 0; i < sizeof RESULTS / sizeof *RESULTS; i++)
        if (ttt_begins_with(in, RESULTS[i][0])) {
            in->at += strlen(RESULTS[i][0]);
            return RESULTS[i][1];
        }
    return NULL;
}

static ttt_status read_moves(game_text game, transcript *out) {
    scanner *in = &game.moves;
    const char *result = NULL;
    bool may_have_swapped = false;
    ttt_status status = TTT_OK;
    while (status == TTT_OK && !(result = take_result(in))) {
        ttt_cell cell;
        if (ttt_scan_listed_move(in, &cell))
            status = ttt_transcript_move(
                out, TTT_EMPTY, (ttt_cell){out->rules.rows - 1 - cell.row, cell.column}, in->line);
        else if (ttt_scan_word(in, "white") || ttt_scan_word(in, "black") ||
                 ttt_scan_word(in, "--"))
            may_have_swapped = true;
        else
            break;
    }
    if (status == TTT_OK)
        status = ttt_end_of_list(in, out->problem);
    if (status != TTT_OK || may_have_swapped)
        return status;
    scanner value;
    if (find_tag(game.tags, "Black", &value))
        status = ttt_transcript_words(out, TTT_TEXT_PLAYER_X, value);
    if (status == TTT_OK && find_tag(game.tags, "White", &value))
        status = ttt_transcript_words(out, TTT_TEXT_PLAYER_O, value);
    return status == TTT_OK && result && !out->broken
               ? ttt_tree_set_text(out->tree, out->node, TTT_TEXT_RESULT, result)
               : status;
}

static ttt_status read_playok(scanner in, transcript *out) {
    game_text chosen = {in, in};
    for (out->games = 0; peek(&in) != END_OF_TEXT; out->games++) {
        const game_text game = take_game(&in);
        if (out->games == out->options[TTT_READ_GAME])
            chosen = game;
    }
    scanner type;
    int numbers[3];
    ttt_status status = TTT_OK;
    const int count =
        find_tag(chosen.tags, "GameType", &type) ? ttt_scan_numbers(type, ',', numbers) : 0;
    if (count > 1)
        status = ttt_transcript_size(out, numbers[count - 1], numbers[count - 1], type.line);
    if (status == TTT_OK)
        status = ttt_transcript_begin(out);
    return status == TTT_OK ? read_moves(chosen, out) : status;
}

const record_format ttt_playok = {recognises, read_playok};
