/* Tells the formats apart, and hands the text to the right one. */
#include <ttt/record.h>

#include "formats/sgf.h"
#include "rules/allocate.h"

#include <string.h>

/* Of the formats that are text. SGF may follow any text, so those with a header come first. */
static record_reader *const FORMATS[] = {ttt_read_psq, ttt_read_playok, ttt_read_sav,
                                         ttt_read_sgf, ttt_read_rec,    ttt_read_move_list};

struct ttt_reader {
    int options[READING_OPTIONS];
    transcript found;
};

ttt_status ttt_reader_new(ttt_reader **out) {
    *out = ttt_allocate(sizeof **out);
    for (int option = TTT_READ_GAME + 1; *out && option < READING_OPTIONS; option++)
        (*out)->options[option] = UNSET;
    return *out ? TTT_OK : TTT_NO_MEMORY;
}

void ttt_reader_free(ttt_reader *reader) {
    ttt_release(reader);
}

void ttt_reader_set(ttt_reader *reader, ttt_read_option option, int value) {
    if ((unsigned)option < READING_OPTIONS)
        reader->options[option] = value;
}

int ttt_reader_games(const ttt_reader *reader) {
    return reader->found.games;
}

bool ttt_reader_whole(const ttt_reader *reader) {
    return reader->found.games == 1 && !reader->found.drops;
}

const ttt_problem *ttt_reader_warning(const ttt_reader *reader) {
    return &reader->found.warning;
}

static bool is_utf16(scanner in) {
    if (ttt_scan_bytes(&in, "\xff\xfe") || ttt_scan_bytes(&in, "\xfe\xff"))
        return true;
    const char *at = in.at; /* without a mark, every second byte of plain letters is zero */
    return in.end - at >= 4 && !at[0] == !at[2] && !at[1] == !at[3] && !at[0] != !at[1];
}

static bool is_renju_net(scanner in) {
    if (peek(&in) != '<')
        return false;
    while (!ttt_scan_bytes(&in, "<database"))
        if (advance(&in) == END_OF_TEXT)
            return false;
    return true;
}

static void read_text(scanner in, transcript *out) {
    if (at_end(&in))
        ttt_transcript_fail(out, 1, "it is empty; a record is SGF, PSQ or a list of moves");
    if (is_renju_net(in))
        ttt_transcript_fail(
            out, 1, "it is a renju.net database, which is not read; export the game as SGF");
    for (size_t i = 0; is_sound(out) && i < sizeof FORMATS / sizeof FORMATS[0]; i++)
        if (FORMATS[i](in, out)) {
            out->drops |= FORMATS[i] != ttt_read_sgf; /* SGF is all that can be written */
            return;
        }
    ttt_transcript_fail(out, 1,
                        "it is not a game record: SGF, PSQ, a list of moves, PlayOK's text, .sav, "
                        ".pos, .rec or .lib");
}

static void read_bytes(const char *text, size_t length, transcript *out) {
    scanner in = scanner_on(text, length);
    if (length > TTT_MAX_RECORD_BYTES)
        ttt_transcript_fail(out, 0, "it is over 16 MB, the limit for a record");
    if (!is_sound(out) || ttt_read_renlib(in, out) || ttt_read_pos(in, out))
        return;
    if (is_utf16(in))
        ttt_transcript_fail(out, 1, "the text is UTF-16; save it as UTF-8");
    ttt_scan_bytes(&in, "\xef\xbb\xbf");
    char *decoded = NULL;
    if (is_sound(out))
        ttt_decode(&in, &decoded, out);
    read_text(in, out);
    ttt_release(decoded);
    if (out->status == TTT_BAD_FORMAT && out->misread_line > 0 &&
        out->misread_line <= out->problem->line)
        ttt_complain(out->problem, out->problem->line, "%.120s; " BLAME_ENCODING,
                     out->problem->text);
}

/* Makes play stand at the end of the main line, and holds the result that is claimed to it. */
static void finish(transcript *found) {
    const ttt_node end = found->main_end;
    const ttt_claim claim = ttt_tree_claim(found->tree, end);
    ttt_tree_set_current(found->tree, end);
    const ttt_game *game = ttt_tree_standing(found->tree);
    if (claim.how != TTT_NO_CLAIM && ttt_game_state(game) != TTT_CONTINUE &&
        claim.winner != ttt_game_winner(game))
        ttt_transcript_warn(found, 0, "its result, %.20s, contradicts its moves as judged under %s",
                            ttt_tree_text(found->tree, end, TTT_TEXT_RESULT),
                            ttt_rule_name(found->rule));
}

ttt_status ttt_reader_parse(ttt_reader *reader, const char *text, size_t length, ttt_tree **out,
                            ttt_problem *problem) {
    transcript *found = &reader->found;
    ttt_problem unwanted;
    *found = (transcript){.options = reader->options,
                          .problem = problem ? problem : &unwanted,
                          .first_mover = TTT_EMPTY,
                          .before_first = NO_MOVE,
                          .rules = {CLUB_SIDE, CLUB_SIDE, 0},
                          .games = 1};
    read_bytes(text, length, found);
    if (is_sound(found))
        finish(found);
    else
        ttt_tree_free(found->tree);
    ttt_game_free(found->game);
    found->problem = NULL;
    *out = is_sound(found) ? found->tree : NULL;
    return found->status;
}
