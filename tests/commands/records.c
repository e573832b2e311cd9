/* The records of other programs, and the files that hold them. */
#include "support/shell.h"

#include "app/storage/files.h"

#include <ttt/record.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static outcome shown(const char *printed, const char *format) {
    return run(text_of("printf '%s' | tictactoe show --load - %s", printed, format), "");
}

TEST(each_kind_of_record_gives_its_moves) {
    static const char *const CASES[][2] = {
        {"1. C4 d5, 2. E6\\n", "c4 d5 e6\n"},
        {"[GameType \"61,15\"]\\r\\n\\r\\n1. c12 d11 2. e10 black 3. -- f9 0-1\\r\\n",
         "c4 d5 e6 f7\n"},
        {"c4_d5\\n", "c4 d5\n"},
        {"Round 1\\nPiskvorky 15x15, 0:0, 0\\n3,4,0\\n4,5,0\\n", "c4 d5\n"},
        {"```\\nPiskvorky 15x15, 0:0, 0\\n3,4,0\\n4,5,0\\n```\\n", "c4 d5\n"},
        {"Piskvorky final\\n```psq\\nPiskvorky 15x15, 0:0, 0\\n3,4,0\\n4,5,0\\n", "c4 d5\n"},
        {"(;C[From\\nPiskvorky 9x9];B[cd];W[de])", "c4 d5\n"},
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

TEST(an_encoding_holds_for_its_own_game_alone) {
    CHECK_HAS(shown("(;CA[GB2312]C[\\272\\303])(;C[Zo\\303\\253])", "--game 2 --format sgf").out,
              "C[Zoë]");
    CHECK_HAS(shown("(;C[Zo\\303\\253])(\\n;CA[GB2312])", "--format sgf").out, "C[Zoë]");
}

TEST(every_spelling_of_Soosorv_is_renju) {
    const char *const names[] = {"Soosõrv-8", "Soosorv-8", "Soosyrv-8", "SOOS\\365RV 8"};
    for (int i = 0; i < COUNT(names); i++)
        CHECK_HAS(shown(text_of("(;RU[%s];B[hh])", names[i]), "").out, "rule: renju\n");
}

TEST(a_PSQ_warns_of_the_line_that_stops_its_moves_and_keeps_its_league_in_a_code_fence) {
    CHECK_HAS(shown("Piskvorky 9x9, 0:0, 0\\n1,1,0\\n2,2,0.5\\n3,3,0\\n", "").err, "line 3");
    CHECK_HAS(
        shown("```\\nPiskvorky 15x15\\n8,8,0\\n A \\nB\\t\\n-1\\n1,Renju\\n```\\n", "--format sgf")
            .out,
        "RU[renju]PB[A]PW[B]");
}

TEST(a_record_saved_over_itself_keeps_its_result_and_nodes_or_is_left_alone) {
    const char *command = "tictactoe --load f --save f --spoken -O human";
    write_file("f", "(;SZ[3]RE[Draw];B[aa];W[bb]N[a];N[b])");
    CHECK_EQUAL(run(command, "back\nc3\n").status, 0);
    CHECK_HAS(file_text("f"), "(;W[bb]N[a]END[Draw];N[b])");
    write_file("f", "(;GM[2]SZ[8];B[dc])");
    const outcome result = run(command, "a1\n");
    CHECK(result.status == 1 && strstr(result.err, "another game"));
    CHECK_TEXT(file_text("f"), "(;GM[2]SZ[8];B[dc])");
}

/* Writes a game of just `bytes` bytes, in the form in which we would. */
static void write_long_record(const char *path, size_t bytes) {
    const char *end = "]\n;B[bb])\n";
    char *text = malloc(bytes + 1);
    CHECK(text);
    memset(text, 'x', bytes);
    *stpcpy(text, "(;FF[4]GM[4]CA[UTF-8]AP[tictactoe:" TTT_VERSION
                  "]SZ[3]KR[3]PB[human]PW[human]DT[2026-01-01]C[") = 'x';
    stpcpy(text + bytes - strlen(end), end);
    write_file(path, text);
    free(text);
}

TEST(a_file_is_never_replaced_by_one_too_large_to_read) {
    const char *const typed[] = {"a1\nc3\n", "new\na1\n"};
    for (int i = 0; i < COUNT(typed); i++) {
        write_long_record("f", TTT_MAX_RECORD_BYTES - 2);
        const outcome result =
            run("cp f before; tictactoe --load f --save f --spoken -O human >out 2>&1", typed[i]);
        CHECK_EQUAL(result.status, 1);
        output_of("grep -q 'cannot save to f: it would be over 16 MB' out && cmp f before");
    }
    CHECK_EQUAL(file_replace("f", "", TTT_MAX_RECORD_BYTES + 1, (replacement){0}), EFBIG);
}

TEST(a_folder_that_cannot_be_made_gives_the_real_cause) {
    enum { NOBODY = 65534 }; /* root may write anywhere */
    output_of("chmod 755 . && mkdir -m 555 locked");
    const uid_t user = geteuid();
    CHECK(user != 0 || seteuid(NOBODY) == 0);
    const int error = file_replace("locked/state/tictactoe/game", "x", 1, (replacement){0});
    CHECK_EQUAL(seteuid(user), 0);
    CHECK_EQUAL(error, EACCES);
    CHECK_EQUAL(file_replace("open/state/tictactoe/game", "x", 1, (replacement){0}), 0);
}
