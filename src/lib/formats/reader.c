/* Tells the formats apart, and hands the text to the right one. */
#include <ttt/record.h>

#include "formats/encoding.h"
#include "rules/allocate.h"

#include <string.h>

/* Of the formats that are text. SGF may follow any text, so those with a header come first. */
static const record_format *const FORMATS[] = {&ttt_psq, &ttt_playok, &ttt_sav,
                                               &ttt_sgf, &ttt_rec,    &ttt_move_list};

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

static bool is_utf16(const scanner *in) {
    if (ttt_begins_with(in, "\xff\xfe") || ttt_begins_with(in, "\xfe\xff"))
        return true;
    const char *at = in->at; /* without a mark, every second byte of plain letters is zero */
    return in->end - at >= 4 && !at[0] == !at[2] && !at[1] == !at[3] && !at[0] != !at[1];
}

static bool is_renju_net(scanner in) {
    ttt_skip_space(&in);
    if (peek(&in) != '<')
        return false;
    while (peek(&in) != END_OF_TEXT && !ttt_begins_with(&in, "<database"))
        advance(&in);
    return peek(&in) != END_OF_TEXT;
}

static ttt_status read_text(scanner in, transcript *out) {
    ttt_skip_space(&in);
    if (peek(&in) == END_OF_TEXT)
        return ttt_complain(out->problem, 1,
                            "it is empty; a record is SGF, PSQ or a list of moves");
    if (is_renju_net(in))
        return ttt_complain(
            out->problem, 1,
            "it is a renju.net database, which is not read; export the game as SGF");
    for (size_t i = 0; i < sizeof FORMATS / sizeof FORMATS[0]; i++)
        if (FORMATS[i]->recognises(in)) {
            out->drops |= FORMATS[i] != &ttt_sgf; /* SGF is all that can be written */
            return FORMATS[i]->read(in, out);
        }
    return ttt_complain(
        out->problem, 1,
        "it is not a game record: SGF, PSQ, a list of moves, PlayOK's text, .sav, .pos or .rec");
}

static ttt_status read_bytes(scanner in, transcript *out) {
    if (ttt_begins_with(&in, "\xffRenLib"))
        return ttt_complain(out->problem, 0,
                            "it is a RenLib library, which is not read; export the game as SGF");
    if (ttt_pos.recognises(in))
        return ttt_pos.read(in, out);
    if (is_utf16(&in))
        return ttt_complain(out->problem, 1, "the text is UTF-16; save it as UTF-8");
    if (ttt_begins_with(&in, "\xef\xbb\xbf"))
        in.at += 3;
    char *decoded = NULL;
    ttt_status status = ttt_decode(&in, &decoded, out);
    if (status == TTT_OK)
        status = read_text(in, out);
    ttt_release(decoded);
    if (status == TTT_BAD_FORMAT && out->misread_line > 0 &&
        out->misread_line <= out->problem->line)
        ttt_complain(out->problem, out->problem->line, "%.120s; " BLAME_ENCODING,
                     out->problem->text);
    return status;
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
                          .rules = {CLUB_SIDE, CLUB_SIDE, 0},
                          .games = 1};
    const ttt_status status =
        length > TTT_MAX_RECORD_BYTES
            ? ttt_complain(problem, 0, "it is over 16 MB, the limit for a record")
            : read_bytes(scanner_on(text, length), found);
    if (status == TTT_OK)
        finish(found);
    else
        ttt_tree_free(found->tree);
    ttt_game_free(found->game);
    found->problem = NULL;
    *out = status == TTT_OK ? found->tree : NULL;
    return status;
}
