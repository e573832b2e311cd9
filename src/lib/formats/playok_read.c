/*
 * PlayOK's text: tags such as [GameType "61,15"], then numbered moves with row 1 at the bottom,
 * then the result. The name tags are seats, not colours, so after a swap they and the result are
 * left out.
 */
#include "formats/transcript.h"

#include <string.h>

/* Takes a line such as [Site "PlayOK"]. If that is the `wanted` tag, `value` gets what it says. */
static bool take_tag(scanner *in, const char *wanted, scanner *value) {
    scanner ahead = *in;
    scanner line = ttt_take_line(&ahead);
    if (!accept(&line, '['))
        return false;
    scanner name = line;
    while (letter_index(peek(&line)) >= 0)
        advance(&line);
    skip_blanks(&line);
    if (line.at == name.at || !accept(&line, '"'))
        return false;
    if (wanted && ttt_scan_word(&name, wanted) && letter_index(peek(&name)) < 0) {
        const char *quote = memchr(line.at, '"', (size_t)(line.end - line.at));
        *value = (scanner){line.at, quote ? quote : line.end, line.line};
    }
    *in = ahead;
    return true;
}

static bool at_tag(scanner in) {
    return take_tag(&in, NULL, NULL);
}

/* The value of a tag; empty if the game has no such tag. */
static scanner find_tag(scanner game, const char *wanted) {
    scanner value = {0};
    while (!value.at && take_tag(&game, wanted, &value))
        continue;
    return value.at ? value : scanner_on("", 0);
}

/* Takes one game's text: its tags, and all up to the next tag. Returns the part after its tags. */
static scanner take_game(scanner *in) {
    while (at_tag(*in))
        ttt_take_line(in);
    const scanner moves = *in;
    while (peek(in) != END_OF_TEXT && !at_tag(*in))
        ttt_take_line(in);
    return (scanner){moves.at, in->at, moves.line};
}

/* Takes the result that ends the moves, and gives it as SGF would; NULL if none comes next. */
static const char *take_result(scanner *in) {
    static const char *const RESULTS[][2] = {
        {"1-0", "B+"}, {"0-1", "W+"}, {"1/2-1/2", "0"}, {"*", ""}};
    skip_space(in);
    for (size_t i = 0; i < sizeof RESULTS / sizeof *RESULTS; i++)
        if (ttt_scan_bytes(in, RESULTS[i][0]))
            return RESULTS[i][1];
    return NULL;
}

static void read_game(scanner tags, transcript *out) {
    const scanner type = find_tag(tags, "GameType");
    int numbers[3];
    const int count = ttt_scan_numbers(type, ',', numbers);
    if (count > 1)
        ttt_transcript_size(out, numbers[count - 1], numbers[count - 1], type.line);
    ttt_transcript_begin(out);
    scanner rest = tags;
    scanner in = take_game(&rest);
    const char *result = NULL;
    bool may_have_swapped = false;
    for (ttt_cell cell; !(result = take_result(&in));)
        if (ttt_scan_listed_move(&in, &cell))
            ttt_transcript_move(out, TTT_EMPTY,
                                (ttt_cell){out->rules.rows - 1 - cell.row, cell.column}, in.line);
        else if (ttt_scan_word(&in, "white") || ttt_scan_word(&in, "black") ||
                 ttt_scan_word(&in, "--"))
            may_have_swapped = true;
        else
            break;
    if (is_sound(out))
        out->status = ttt_end_of_list(&in, out->problem);
    if (may_have_swapped)
        return;
    ttt_transcript_name(out, TTT_TEXT_PLAYER_X, find_tag(tags, "Black"));
    ttt_transcript_name(out, TTT_TEXT_PLAYER_O, find_tag(tags, "White"));
    if (result && !out->broken)
        ttt_transcript_text(out, out->node, TTT_TEXT_RESULT, result);
}

bool ttt_read_playok(scanner in, transcript *out) {
    if (!at_tag(in))
        return false;
    scanner chosen = in;
    for (out->games = 0; peek(&in) != END_OF_TEXT; take_game(&in))
        if (out->games++ == out->options[TTT_READ_GAME])
            chosen = in;
    read_game(chosen, out);
    return true;
}
