/*
 * A record's bytes as UTF-8. This comes before anything is split, because in Shift-JIS, GBK and
 * Big5 the second byte of a character can be SGF's \ or ].
 */
#ifndef TTT_FORMATS_ENCODING_H
#define TTT_FORMATS_ENCODING_H

#include "formats/transcript.h"

/** The cause and the cure, where a misread character may have hidden or made a bracket. */
#define BLAME_ENCODING                                                                             \
    "the likely cause is the text's encoding: name it after the first (; with CA, such as "        \
    "CA[Shift_JIS] or CA[GBK]"

/**
 * Decodes `in` as each game's CA property says. Bytes that fit no encoding are taken for Latin-1,
 * SGF's default. `*decoded` gets new memory, which `in` then reads, unless all of it was ASCII.
 */
ttt_status ttt_decode(scanner *in, char **decoded, transcript *out);

#endif
