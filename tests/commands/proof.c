/* solve --proof, and verify. */
#include "support/shell.h"

#define LONG_SOLVE "tictactoe solve --gomoku --moves 'h8 a1 i9 a15' --proof p"

TEST(a_proof_is_written_and_verified_for_the_position_that_show_prints) {
    const char *const games[][2] = {{"4 -k 3", "X"},
                                    {"--moves 'b2 b1 a1'", "X"},
                                    {"--moves 'a1 b2 b1 c1 c2'", "O"},
                                    {"--moves 'a1 a2 b1 b2 c1'", "X"},
                                    {"misere --moves a1", "O"},
                                    {"gravity --moves 4455", "X"},
                                    {"cube 3", "X"},
                                    {"renju --moves 'h8 a1 i8 o1 j9 a15'", "X"},
                                    {"--position X../.../... --turn x", "X"}};
    for (int i = 0; i < COUNT(games); i++) {
        CHECK_HAS(output_of(text_of("rm -f p; tictactoe solve %s --proof p", games[i][0])),
                  text_of("value: %s wins\n", games[i][1]));
        CHECK_TEXT(output_of(text_of(
                       "tictactoe show %s | grep ^position: >shown; tictactoe verify p >said; "
                       "grep ^position: said | cmp - shown && tail -n 1 said",
                       games[i][0])),
                   text_of("verified: %s wins\n", games[i][1]));
    }
}

TEST(a_proof_reads_the_same_however_it_was_saved) {
    output_of("tictactoe solve 6 -k 4 --proof p");
    const char *const changes[] = {"sed 's/$/\\r/'",
                                   "tr '\\n' '\\r'",
                                   "tr a-z A-Z",
                                   "sed G",
                                   "tr ' ' '\\t'",
                                   "sed 's/^/  /; s/$/ /'",
                                   "{ printf '\\357\\273\\277'; cat; }",
                                   "{ echo tictactoe proof 6x6, by me; cat; }"};
    for (int i = 0; i < COUNT(changes); i++)
        CHECK_HAS(output_of(text_of("cat p | %s | tictactoe verify -", changes[i])),
                  "verified: X wins");
}

TEST(verify_names_what_is_wrong) {
    output_of("tictactoe solve 6 -k 4 --proof p");
    expect_error("sed '$d' p | tictactoe verify -", 1, "has no answer");
    expect_error("sed 's/^k: 4/k: 5/' p >q; tictactoe verify q", 1, "q, line ");
    expect_error("sed 's/^winner: X/winner: O/' p | tictactoe verify -", 1, "standard input");
    expect_error("sed 's/freestyle/chess/' p | tictactoe verify -", 1, "rule cannot be 'chess'");
    expect_error("sed '/^turn/d' p | tictactoe verify -", 1, "line 5: the header's 'turn:'");
    expect_error("sed 's/proof 1/proof 2/' p | tictactoe verify -", 1, "format 2");
    expect_error("printf '\\377\\376t' | tictactoe verify -", 1, "UTF-16");
    expect_error("echo hello | tictactoe verify -", 1, "it is no proof");
    expect_error("tictactoe verify /dev/zero --memory 1", 1, "more than 1 MB");
    expect_error("tictactoe verify nothing", 1, "cannot read nothing");
    expect_error("tictactoe verify", 2, "needs a FILE");
}

TEST(solve_replaces_no_file_but_its_own_work) {
    write_file("notes", "my notes\n");
    expect_error("tictactoe solve 4 -k 3 --proof notes", 1, "notes: it is no proof");
    CHECK_TEXT(file_text("notes"), "my notes\n");
    output_of("tictactoe solve 4 -k 3 --proof p; cp p before");
    expect_error("tictactoe solve 5 -k 3 --proof p", 1, "another position");
    CHECK_HAS(output_of("cat notes p >q; cp q before; tictactoe solve 4 -k 3 --proof q --nodes 1 "
                        "&& cmp q before"),
              "X wins");
    expect_error("sed '$d' before >q; tictactoe solve 4 -k 3 --proof q", 1, "has more in it");
    expect_error("mkfifo pipe; tictactoe solve 4 -k 3 --proof pipe; test -p pipe && exit 1", 1,
                 "no ordinary file");
    expect_error("tictactoe solve 4 -k 3 --proof no/folder", 1, "cannot write no/folder");
    expect_error("tictactoe solve --proof p --all", 2, "takes no");
    expect_error("tictactoe solve --proof -", 2, "needs a file");
    expect_error("tictactoe solve gravity 4x5 --moves 1 --proof big --memory 1", 1,
                 "O wins, but the proof has more than");
}

TEST(a_proof_that_outgrows_its_memory_goes_on_with_more) {
    CHECK_HAS(
        output_of(
            "solve() { tictactoe solve gravity 4x5 --moves 1 --proof p \"$@\"; }; "
            "solve --memory 1 2>/dev/null; grep -q '^winner: O' p && solve && tictactoe verify p"),
        "verified: O wins");
}

TEST(a_proof_is_not_taken_for_the_same_board_after_a_pass_which_another_would_draw) {
    output_of("tictactoe solve 9 renju --moves 'd5 a1 e5 a9 f5 i1 g5' --proof p");
    expect_error("tictactoe solve 9 renju --moves 'd5 a1 e5 a9 f5 pass g5 i1 pass' --proof p", 1,
                 "another position");
}

TEST(a_draw_has_no_proof_and_leaves_no_file) {
    CHECK_HAS(
        run("tictactoe solve 4x7 -k 4 --nodes 5000 --proof p && test -f p && echo kept", "").out,
        "kept");
    const outcome result = run("tictactoe solve 4x7 -k 4 --proof p && test ! -e p", "");
    CHECK_EQUAL(result.status, 0);
    CHECK_HAS(result.out, "value: draw\n");
    CHECK_HAS(result.err, "no proof to write");
}

TEST(the_same_command_goes_on_until_the_proof_is_whole) {
    const outcome first = run(LONG_SOLVE " --nodes 20000", "");
    CHECK_HAS(first.out, "value: unknown\n");
    CHECK_HAS(first.err, "p keeps the work");
    expect_error("tictactoe verify p", 1, "unfinished");
    CHECK_HAS(output_of("until " LONG_SOLVE
                        " --nodes 20000 2>&1 | grep -q wins; do :; done; tictactoe verify p"),
              "verified: X wins");
}

TEST(a_killed_solve_has_left_its_work) {
    output_of("exec 2>/dev/null; tictactoe solve --gomoku --threads 1 --time 600000 --proof p & "
              "until test -f p; do sleep 0.1; done; kill -9 $!; wait; :");
    CHECK_HAS(output_of("grep -A 1000 unfinished p | wc -l"), "1001");
    CHECK_HAS(run("tictactoe solve --gomoku --nodes 1 --proof p", "").err, "keeps the work");
    CHECK_HAS(output_of("grep -A 1000 unfinished p | wc -l"), "1001");
}

TEST(more_threads_do_not_lose_a_proof) {
    for (int threads = 1; threads <= 4; threads *= 2)
        CHECK_HAS(output_of(text_of(
                      "tictactoe solve --rule renju --threads %d --nodes 200000 --moves 'a5 a10 e7 "
                      "f7 f8 g9 d8 g7 g6 e6 d5 d7 e5 c5 f5 f6 e4 h7 d3 c2'",
                      threads)),
                  "X wins");
}
