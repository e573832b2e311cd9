/* The records of other programs, through `show`. */
#include "support/shell.h"

static outcome shown(const char *printed, const char *format) {
    return run(text_of("printf '%s' | tictactoe show --load - %s", printed, format), "");
}

TEST(each_kind_of_record_gives_its_moves) {
    static const char *const CASES[][2] = {
        {"1. C4 d5, 2. E6\\n", "c4 d5 e6\n"},
        {"[GameType \"61,15\"]\\r\\n\\r\\n1. c12 d11 2. e10 black 3. -- f9 0-1\\r\\n",
         "c4 d5 e6 f7\n"},
        {"15\\n15\\n2\\n3 2\\n4 3\\n", "c4 d5\n"},
        {"\\002\\041\\061", "c4 d5\n"},
        {"Ann\\nBo\\n2,3,10\\n3,4,10\\n-1\\n", "c4 d5\n"},
        {"(;SZ[15]CA[Shift_JIS];B[cd]C[\\225\\134];W[de])", "c4 d5\n"},
        {"(;SZ[15]CA[GBK];B[cd]C[\\201\\135];W[de])", "c4 d5\n"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        const outcome result = shown(CASES[i][0], "--format moves");
        CHECK_TEXT(result.err, "");
        CHECK_TEXT(result.out, CASES[i][1]);
    }
}

TEST(a_stray_dash_in_PlayOKs_text_hides_no_move) {
    CHECK_HAS(shown("[GameType \"61,15\"]\\n1. c12 -d11\\n", "").err, "-d11");
}

TEST(a_rule_a_result_and_a_name_survive_a_round_trip) {
    const char *record = "(;GM[4]SZ[15]RU[Renju]RE[W+T]PB[M\\374ller];B[hh])";
    const char *again = shown(record, "--format sgf").out;
    CHECK_HAS(again, "PB[M\303\274ller]");
    const char *out = run("tictactoe show --load -", text_of("%s", again)).out;
    CHECK_HAS(out, "rule: renju\n");
    CHECK_HAS(out, "result: O wins on time\n");
}

TEST(only_the_start_of_a_game_names_its_encoding) {
    CHECK_HAS(
        shown("(;CA[UTF-8]C[(;CA[GBK\\\\]](;B[aa]C[CA[GBK\\\\] Zo\\303\\253]))", "--format sgf")
            .out,
        "Zo\303\253");
}

TEST(an_unknown_rule_a_game_of_Go_and_a_false_result_are_warned_of) {
    CHECK_HAS(shown("(;GM[4]SZ[15]RU[Pente];B[hh])", "").err, "Pente");
    CHECK_HAS(shown("(;GM[1]SZ[19]KM[6.5]RU[Japanese];B[hh])", "").err, "Go");
    CHECK_HAS(shown("(;SZ[3]KR[1]RE[W+];B[aa])", "").err, "result");
}

TEST(databases_are_refused_by_name) {
    CHECK_HAS(shown("\\377RenLib\\377\\003\\004", "").err, "RenLib");
    CHECK_HAS(shown("<?xml version=\"1.0\"?>\\n<database>", "").err, "renju.net");
}
