/* What the levels overlook, and how they fare against `auto`, for the tests and the bench. */
#ifndef TTT_TESTS_LEVELS_H
#define TTT_TESTS_LEVELS_H

/** A position in which O must answer a threat. */
typedef struct {
    const char *name;
    const char *moves;
    const char *answers; /* each with a space after it */
} posed_threat;

/** Two threats, of which a person would miss the second more often. */
typedef struct {
    const char *variant; /* "" is gomoku */
    int last_level;      /* that misses them */
    posed_threat plain, hidden;
} threat_pair;

static const threat_pair THREAT_PAIRS[] = {
    {"",
     4,
     {"a straight four", "f8 e8 g8 a1 h8 o1 i8", "j8 "},
     {"a diagonal one", "f6 e5 g7 a15 h8 o1 i9", "j10 "}},
    {"",
     4,
     {"a solid four", "f8 e8 g8 a1 h8 o1 i8", "j8 "},
     {"a split one", "f8 e8 g8 a1 i8 o1 j8", "h8 "}},
    {"",
     5,
     {"a straight three", "g8 a1 h8 o1 i8", "e8 f8 j8 k8 "},
     {"a diagonal one", "g7 a15 h8 o1 i9", "e5 f6 j10 k11 "}},
    {"",
     5,
     {"a solid three", "g8 a1 h8 o1 i8", "e8 f8 j8 k8 "},
     {"a split one", "f8 a1 g8 o1 i8", "e8 h8 j8 "}},
    {"",
     5,
     {"a three just made", "c13 a1 g8 o1 h8 o15 i8", "e8 f8 j8 k8 "},
     {"one far from the last move", "g8 a1 h8 o1 i8 o15 c13", "e8 f8 j8 k8 "}},
    {"gravity",
     4,
     {"a row in gravity", "a6 g6 b6 g5 c6", "d6 "},
     {"a diagonal", "a6 b6 b5 c6 d6 c5 g6 d5 d4 g5 c4", "d3 "}},
    {"cube",
     4,
     {"a line in a layer of the cube", "a2 p4 b2 i1 c2", "d2 "},
     {"one through the layers", "a2 p4 e2 j1 i2", "m2 "}},
};

/** How often a level fails to answer, over so many seeds. */
double percent_missed(int level, const char *variant, posed_threat threat, int seeds);

/** A level's score over the 100 games after its first 20 against `auto`, with these options. */
double score_against_auto(int level, const char *options);

#endif
