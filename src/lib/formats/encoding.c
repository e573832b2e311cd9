/*
 * A record's bytes as UTF-8. This comes before anything is split, because in Shift-JIS, GBK and
 * Big5 the second byte of a character can be SGF's \ or ].
 */
#include <ttt/notation.h>

#include "formats/sgf.h"
#include "rules/allocate.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_CHARACTER = 4, MOST_GROWTH = 3, NAME_CAPACITY = 32 };

typedef struct {
    char name[NAME_CAPACITY]; /* as declared; empty for UTF-8 */
    bool is_open;
    iconv_t converter;
} encoding;

/* The files that declare the first of these are in truth mostly in the larger second. */
static const char *true_name(const char *name) {
    static const char *const SUPERSETS[][2] = {{"Shift_JIS", "CP932"},
                                               {"Shift-JIS", "CP932"},
                                               {"SJIS", "CP932"},
                                               {"GB2312", "GBK"},
                                               {"EUC-KR", "CP949"}};
    for (size_t i = 0; i < sizeof SUPERSETS / sizeof *SUPERSETS; i++)
        if (strcasecmp(name, SUPERSETS[i][0]) == 0)
            return SUPERSETS[i][1];
    return name;
}

static void switch_to(encoding *now, const char *name) {
    if (strcmp(name, now->name) == 0)
        return;
    if (now->is_open)
        iconv_close(now->converter);
    memcpy(now->name, name, strlen(name) + 1);
    if (name[0])
        now->converter = iconv_open("UTF-8", true_name(name));
    now->is_open = name[0] && (intptr_t)now->converter != -1;
}

static bool take_declaration(scanner *in) {
    skip_space(in);
    if (!ttt_scan_bytes(in, "CA"))
        return false;
    skip_space(in);
    return accept(in, '[');
}

/* Looks for a game's CA up to the next variation or game: ( is never part of a wider character. */
static void follow_declaration(scanner in, encoding *now) {
    bool found = false;
    do {
        const int byte = advance(&in);
        found = (byte == '(' || byte == ';' || byte == ']') && take_declaration(&in);
    } while (!found && peek(&in) != END_OF_TEXT && !ttt_sgf_at_game(in));
    skip_blanks(&in);
    char name[NAME_CAPACITY] = "";
    for (size_t i = 0; found && i < sizeof name - 1 && peek(&in) > ' ' && peek(&in) < 0x7f &&
                       !strchr("]/", peek(&in));
         i++)
        name[i] = (char)advance(&in);
    switch_to(now, strcasecmp(name, "UTF-8") == 0 || strcasecmp(name, "UTF8") == 0 ? "" : name);
}

/* One character at a time, so that plain ASCII is never converted: some tables make \ a yen. */
static bool convert_one(const encoding *now, scanner *in, char **to) {
    const size_t available = (size_t)(in->end - in->at);
    for (size_t length = 1; length <= LONGEST_CHARACTER && length <= available; length++) {
        char bytes[LONGEST_CHARACTER + 1];
        size_t made = 0;
        if (now->is_open) {
            memcpy(bytes, in->at, length);
            char *from = bytes;
            char *end = *to;
            size_t left = length;
            size_t room = MOST_GROWTH * length;
            if (iconv(now->converter, &from, &left, &end, &room) != (size_t)-1 &&
                iconv(now->converter, NULL, NULL, &end, &room) != (size_t)-1)
                made = (size_t)(end - *to);
        } else if (ttt_printable(bytes, sizeof bytes, in->at, length)) {
            memcpy(*to, bytes, made = length);
        }
        if (made > 0) {
            in->at += length;
            *to += made;
            return true;
        }
    }
    return false;
}

/* Returns false if the byte fits no character, and so is taken for Latin-1. */
static bool decode_one(const encoding *now, scanner *in, char **to, transcript *out) {
    if (now->name[0] && !now->is_open)
        ttt_transcript_warn(out, in->line,
                            "the encoding '%s' is not known, so the text may be wrong", now->name);
    if (convert_one(now, in, to))
        return true;
    const unsigned byte = (unsigned)advance(in);
    *(*to)++ = (char)(0xc0 | byte >> 6);
    *(*to)++ = (char)(0x80 | (byte & 0x3f));
    out->drops |= now->name[0] != '\0';
    return false;
}

/* Enough of SGF's syntax to tell a game's start from a variation, or from words in a comment. */
typedef struct {
    int depth;
    bool in_value, is_escaped;
} nesting;

static nesting after_next_byte(nesting at, const scanner *in) {
    const int byte = peek(in);
    if (at.in_value)
        return (nesting){at.depth, at.is_escaped || byte != ']', !at.is_escaped && byte == '\\'};
    if (at.depth == 0)
        return (nesting){.depth = ttt_sgf_at_game(*in)};
    return (nesting){at.depth + (byte == '(') - (byte == ')'), byte == '[', false};
}

/* After a byte that fits no character, \ [ or ] may be the rest of it rather than syntax. */
static void suspect_next_byte(const scanner *in, bool in_chosen_game, transcript *out) {
    scanner ahead = *in;
    if (!out->misread_line && (accept(&ahead, '\\') || accept(&ahead, '[') ||
                               (accept(&ahead, ']') && !ttt_sgf_can_follow_value(ahead))))
        out->misread_line = in->line;
    if (peek(in) != '\\' || !in_chosen_game || out->warning_is_final)
        return;
    ttt_complain(&out->warning, in->line, "moves or text may be lost; " BLAME_ENCODING);
    out->drops = out->warning_is_final = true;
}

void ttt_decode(scanner *in, char **decoded, transcript *out) {
    const char *plain = in->at;
    while (plain < in->end && (unsigned char)*plain < 0x80)
        plain++;
    if (plain == in->end)
        return;
    char *to = *decoded = ttt_allocate(MOST_GROWTH * (size_t)(in->end - in->at));
    if (!to) {
        out->status = TTT_NO_MEMORY;
        return;
    }
    encoding now = {0};
    int game = -1;
    for (nesting at = {0}; peek(in) != END_OF_TEXT;) {
        if (at.depth == 0 && ttt_sgf_at_game(*in)) {
            follow_declaration(*in, &now);
            game++;
        }
        at = after_next_byte(at, in);
        if (peek(in) < 0x80)
            *to++ = (char)advance(in);
        else if (!decode_one(&now, in, &to, out) && at.depth > 0)
            suspect_next_byte(in, game == out->options[TTT_READ_GAME], out);
    }
    switch_to(&now, "");
    *in = scanner_on(*decoded, (size_t)(to - *decoded));
}
