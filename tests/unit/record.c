#include "support/games.h"
#include "support/shell.h"

#include <stdlib.h>
#include <string.h>

static ttt_record parsed(const char *text, ttt_record_choice choice) {
    ttt_record record;
    ttt_problem problem;
    if (ttt_record_parse(text, strlen(text), choice, &record, &problem) != TTT_OK)
        FAIL("%s\nline %d: %s", text, problem.line, problem.text);
    return record;
}

static ttt_problem refused(const char *text, size_t length, ttt_record_choice choice) {
    ttt_record record;
    ttt_problem problem;
    if (ttt_record_parse(text, length, choice, &record, &problem) == TTT_OK)
        FAIL("this was taken for a record: %.200s", text);
    CHECK(!record.game);
    return problem;
}

TEST(records_load_with_the_quirks_of_real_files) {
    static const struct {
        const char *text, *position;
        bool whole;
    } CASES[] = {
        {"(;FF[4]GM[4]SZ[3]KR[3];B[bb];W[aa])", "O../.X./...", true},
        {"\xef\xbb\xbf(;SZ[3]\r\n;B[bb]\r\n)\r\n", ".../.X./...", true},
        {"(;SZ[3]B[bb]W[aa];;)", "O../.X./...", true},
        {"(;SZ[4:2];B[db])", "..../...X", true},
        {"(;SZ[3]AB[aa:bb]AE[bb]AW[cc]PL[W];W[ca])", "XXO/X../..O", true},
        {"(;SZ[3]AB[]AW[cc:bb])", ".../.OO/.OO", true},
        {"(;SZ[3]UN[not ours];B[bb])", ".../.X./...", false},
        {"(;SZ[3];W[aa];B[bb])", "O../.X./...", true},
        {"mail header\n(;SZ[3];B[bb])", ".../.X./...", false},
        {"(;SZ[3]C[a \\] and a ( inside];B[bb])", ".../.X./...", false},
        {"(;SZ[3];B[bb](;W[aa];B[cc])(;W[ab]))", "O../.X./..X", false},
        {"(;SZ[3];B[bb])(;SZ[3];B[aa])", ".../.X./...", false},
        {"(;SZ[3]RE[W+R];B[bb])", ".../.X./...", false},
        {"(;SZ[3]PB[\xff\033];B[bb])", ".../.X./...", false},
        {"(;SZ[3]GM[1];B[bb])trailing words", ".../.X./...", false},
        {"(;SiZe[3];Black[bb])", ".../.X./...", true},
        {"Piskvorky 4x3, 11:11, 0\r\n1,1,20\r\n4,3\r\npbrain-a.exe\r\n2,Freestyle1\r\n",
         "X.../..../...O", false},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        const ttt_record record = parsed(CASES[i].text, (ttt_record_choice){0});
        CHECK_TEXT(position_of(record.game), CASES[i].position);
        CHECK_TEXT(record.warning.text, "");
        if (record.whole != CASES[i].whole)
            FAIL("%s should %sbe whole", CASES[i].text, record.whole ? "not " : "");
        ttt_game_free(record.game);
    }
}

TEST(a_record_that_breaks_the_rules_loads_up_to_that_move) {
    static const struct {
        const char *text, *warning;
        int moves;
    } CASES[] = {
        {"(;SZ[3];B[bb];W[bb];B[aa])", "move 2 (b2) is on an occupied cell", 1},
        {"(;SZ[3];B[bb];W[dd])", "move 2 (d4) is off the board", 1},
        {"(;SZ[3];B[bb];W[AA])", "move 2", 1},
        {"(;SZ[3];B[bb];W[])", "move 2 is a pass", 1},
        {"(;SZ[19];B[tt])", "is a pass", 0},
        {"(;SZ[3];B[bb];B[aa])", "move 2 (a1) is out of turn", 1},
        {"(;SZ[3]KR[1];B[bb];W[aa])", "after the end", 1},
        {"(;SZ[3];B[bb];AW[aa];W[cc])", "sets up stones", 1},
        {"(;SZ[3];B[bb])(;SZ[3];B[a", "game 2", 1},
        {"Piskvorky 5x5, 0:0, 0\n1,1\n0,9\n", "move 2", 1},
        {"Piskvorky 5x5, 0:0, 0\n1,1\n2;2\n", "move 2 is not", 1},
        {"Piskvorky 5x5, 0:0, 0\n1,1\npause\n2,2\n", "move 2 is not", 1},
        {"Ann\nBo\n1,1,0\n2,2,0.5\n3,3,0\n", "move 2 is not", 1},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        const ttt_record record = parsed(CASES[i].text, (ttt_record_choice){0});
        CHECK_HAS(record.warning.text, CASES[i].warning);
        CHECK(ttt_game_ply(record.game) == CASES[i].moves && !record.whole);
        ttt_game_free(record.game);
    }
}

TEST(a_broken_record_fails_with_its_line_and_cause) {
    static const struct {
        const char *text, *cause;
        int line;
    } CASES[] = {
        {"", "empty", 1},
        {"a shopping list", "SGF", 1},
        {"(;SZ[3]\n;B[bb]\n;W[a", "cut short", 3},
        {"(;SZ[3]\r;B[bb]", "cut short", 2},
        {"(;SZ[3]\n;B)", "value", 2},
        {"(;SZ[3]\n;B[bb] 7)", "7", 2},
        {"(;SZ[3]\n;B[b])", "point", 2},
        {"(;\nSZ[27])", "1 to 26", 2},
        {"(;\nSZ[big])", "SZ", 2},
        {"(;SZ[3]\nKR[4])", "1 to 3", 2},
        {"(;SZ[3]\nKR[x])", "KR", 2},
        {"(;SZ[3]\nPL[x])", "PL", 2},
        {"(;SZ[3]\nAB[dd])", "off the", 2},
        {"(;SZ[26]\nAB[aA])", "on the board", 2},
        {"(;SZ[3]C[\\", "cut short", 1},
        {"(;SZ[3]\nAB[a])", "AB", 2},
        {"Piskvorky nonsense", "no size", 1},
        {"Piskvorky 99x99, 0:0, 0", "1 to 26", 1},
        {"\xff\xfe(", "UTF-16", 1},
        {"(;SZ[3]\n;B[aa]C[\x95\x5c])", "encoding", 2},
        {"(;SZ[3]\n;B[aa]C[\x81\x5d\xba\xc3])", "with CA", 2},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        const ttt_problem problem =
            refused(CASES[i].text, strlen(CASES[i].text), (ttt_record_choice){0});
        CHECK_HAS(problem.text, CASES[i].cause);
        CHECK_EQUAL(problem.line, CASES[i].line);
    }
    CHECK(!strstr(refused("(;PB[Zo\xeb];B[", 12, (ttt_record_choice){0}).text, "encoding"));
    CHECK_HAS(refused("(\0;\0)\0", 6, (ttt_record_choice){0}).text, "UTF-16");
}

TEST(a_choice_picks_the_game_and_overrides_K) {
    const char *text = "(;SZ[3];B[bb])\n(;SZ[4]KR[4];B[aa])";
    const ttt_record record = parsed(text, (ttt_record_choice){.index = 1, .k = 3});
    CHECK(record.games == 2 && ttt_game_rules(record.game).k == 3);
    CHECK_TEXT(position_of(record.game), "X.../..../..../....");
    ttt_game_free(record.game);
    CHECK_HAS(refused(text, strlen(text), (ttt_record_choice){.index = 2}).text, "holds 2");
    CHECK_HAS(refused(text, strlen(text), (ttt_record_choice){.k = 4}).text, "1 to 3");
}

TEST(a_record_too_deep_or_too_large_is_refused) {
    char *text = calloc(TTT_MAX_RECORD_BYTES + 1, 1);
    CHECK(text);
    for (size_t depth = TTT_MAX_RECORD_DEPTH; depth <= TTT_MAX_RECORD_DEPTH + 1; depth++) {
        for (size_t i = 0; i < depth; i++) {
            text[2 * i] = '(';
            text[2 * i + 1] = ';';
        }
        memset(text + 2 * depth, ')', depth);
        if (depth == TTT_MAX_RECORD_DEPTH)
            ttt_game_free(parsed(text, (ttt_record_choice){0}).game);
        else
            CHECK_HAS(refused(text, strlen(text), (ttt_record_choice){0}).text, "10,000");
    }
    CHECK_HAS(refused(text, TTT_MAX_RECORD_BYTES + 1, (ttt_record_choice){0}).text, "16 MB");
    free(text);
}

static ttt_game *random_game_from_a_position(uint64_t *seed) {
    const ttt_rules rules = random_rules(seed, TTT_MAX_SIDE, TTT_MAX_SIDE);
    const int cells = rules.rows * rules.columns;
    ttt_game *start = game_after(rules, "");
    if (random_between(seed, 0, 1))
        play_at_random(start, random_between(seed, 0, cells), seed);
    ttt_game *game = NULL;
    CHECK_EQUAL(
        ttt_game_new_from(&game, ttt_game_board(start), random_between(seed, 0, 3) ? TTT_X : TTT_O),
        TTT_OK);
    ttt_game_free(start);
    play_at_random(game, random_between(seed, 0, 1) * random_between(seed, 0, cells), seed);
    ttt_game_seek(game, random_between(seed, 0, 2 * ttt_game_length(game)));
    return game;
}

TEST(random_games_on_random_boards_survive_a_round_trip) {
    uint64_t seed = 2;
    const ttt_record_info info = {"a ] b \\ (;", "Zo\xc3\xab", "2026-01-02", false};
    for (int i = 0; i < 200; i++) {
        ttt_game *game = random_game_from_a_position(&seed);
        char text[TTT_SGF_CAPACITY];
        CHECK(ttt_record_to_sgf(game, &info, text, sizeof text) < sizeof text);
        const ttt_record record = parsed(text, (ttt_record_choice){0});
        CHECK(record.whole && ttt_game_ply(record.game) == ttt_game_ply(game));
        CHECK_EQUAL(ttt_game_rules(record.game).k, ttt_game_rules(game).k);
        CHECK_TEXT(record.info.player_x, info.player_x);
        CHECK_TEXT(record.info.player_o, info.player_o);
        for (int ply = 0; ply <= TTT_MAX_CELLS; ply += 1 + ply) {
            ttt_game_seek(game, ply);
            ttt_game_seek(record.game, ply);
            CHECK_TEXT(position_of(record.game), position_of(game));
            CHECK_EQUAL(ttt_game_turn(record.game), ttt_game_turn(game));
        }
        ttt_game_free(record.game);
        ttt_game_free(game);
    }
}

TEST(the_result_is_written_for_wins_draws_and_forfeits) {
    const char *const cases[][2] = {{"a1a2b1b2c1", "RE[B+]"},
                                    {"a1a2b1b2c3c2", "RE[W+]"},
                                    {"a1b2c3b1b3a3c1c2a2", "RE[0]"},
                                    {"a1", "RE[B+F]"},
                                    {"", "RE[W+F]"}};
    for (int i = 0; i < COUNT(cases); i++) {
        ttt_game *game = game_after((ttt_rules){3, 3, 3}, cases[i][0]);
        char text[TTT_SGF_CAPACITY];
        ttt_record_to_sgf(game, &(ttt_record_info){.mover_forfeits = true}, text, sizeof text);
        CHECK_HAS(text, cases[i][1]);
        ttt_game_free(game);
    }
}

/* The file must never change: every later version has to open it. */
TEST(a_game_saved_by_version_1_opens_whole) {
    const ttt_record record =
        parsed(file_text(text_of("%s/tests/data/saved-by-1.0.0.sgf", setting("TTT_SOURCE"))),
               (ttt_record_choice){0});
    CHECK(record.whole && ttt_game_rules(record.game).k == 4 && ttt_game_ply(record.game) == 3);
    CHECK_TEXT(position_of(record.game), "X....../...O.../...X.../....O../.......");
    CHECK_TEXT(record.info.player_x, "human");
    CHECK_TEXT(record.info.player_o, "human");
    CHECK_TEXT(record.info.date, "2026-12-25");
    ttt_game_seek(record.game, 5);
    CHECK_TEXT(position_of(record.game), "X....../...O.../...X.../....O../X.....O");
    ttt_game_free(record.game);
}
