/* Every variant gets the same random play-through, and so do two that exist only here. */
#include "support/games.h"

#include "rules/game.h"

static ttt_cell landing(const ttt_game *game, int column) {
    ttt_cell cell = {game->rules.rows - 1, column};
    while (cell.row > 0 && ttt_game_at(game, cell) != TTT_EMPTY)
        cell.row--;
    return cell;
}

static const char *refuse_to_float(const ttt_game *game, ttt_cell cell) {
    const char *taken = ttt_in_a_row().refusal(game, cell);
    return taken || same_cell(cell, landing(game, cell.column)) ? taken : "has nothing under it";
}

static bool read_column(const ttt_game *game, bool has_row, ttt_cell *cell) {
    *cell = has_row ? *cell : landing(game, cell->column);
    return true;
}

static bool left_to_right(ttt_rules rules, int symmetry, ttt_cell *cell) {
    cell->column = symmetry ? rules.columns - 1 - cell->column : cell->column;
    return symmetry < 2;
}

static ttt_rules one_column(const ttt_game *game) {
    return (ttt_rules){game->rules.rows, 1, game->rules.k};
}

/* Changes which moves there are. */
static variant falling(void) {
    variant kind = ttt_in_a_row();
    kind.name = "falling";
    kind.engine = NO_ENGINE;
    kind.refusal = refuse_to_float;
    kind.read_move = read_column;
    kind.mirror = left_to_right;
    kind.group = one_column;
    return kind;
}

static bool turn_result(ttt_game *game) {
    game->winner = game->state == TTT_WIN ? ttt_opponent(game->winner) : TTT_EMPTY;
    return true;
}

static bool start_to_lose(ttt_game *game) {
    return ttt_in_a_row().start(game) && turn_result(game);
}

static void play_to_lose(ttt_game *game, ttt_cell cell) {
    ttt_in_a_row().play(game, cell);
    turn_result(game);
}

/* Changes who wins. */
static variant losing(void) {
    variant kind = ttt_in_a_row();
    kind.name = "losing";
    kind.engine = NO_ENGINE;
    kind.start = start_to_lose;
    kind.play = play_to_lose;
    return kind;
}

/* A game of a toy, or else of the variant `name`; NULL if it cannot have these rules. */
static ttt_game *game_of(variant_maker *toy, const char *name, ttt_rules rules, ttt_rule rule) {
    ttt_board *board = NULL;
    ttt_game *game = NULL;
    CHECK_EQUAL(ttt_board_new_mnk(&board, rules.rows, rules.columns, rules.k), TTT_OK);
    CHECK_EQUAL(ttt_board_set_variant(board, name), TTT_OK);
    board->make_variant = toy ? toy : board->make_variant;
    if (ttt_board_set_rule(board, rule) == TTT_OK)
        ttt_game_new_from(&game, board, TTT_X);
    ttt_board_free(board);
    return game;
}

static void check_moves(const ttt_game *game) {
    ttt_cell legal[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(game, legal);
    CHECK_EQUAL(count > 0, ttt_game_state(game) == TTT_CONTINUE);
    int listed = 0;
    for (int index = 0; index < game->rules.rows * game->rules.columns; index++) {
        const ttt_cell cell = cell_at(game->rules, index);
        const bool is_listed = listed < count && same_cell(legal[listed], cell);
        ttt_problem why;
        CHECK_EQUAL(ttt_game_is_legal(game, cell, NULL, &why), is_listed);
        CHECK_EQUAL(!why.text[0], is_listed);
        ttt_cell read;
        CHECK(ttt_move_parse(game, ttt_cell_name(cell).text, &read) == TTT_OK &&
              same_cell(read, cell));
        listed += is_listed;
    }
    CHECK_EQUAL(listed, count);
}

static bool check_line_of_x(void *context, open_line line) {
    const ttt_game *game = context;
    for (int i = 0; i < game->rules.k; i++) {
        const ttt_cell cell = cell_of_line(line, i);
        CHECK(on_board(game->rules, cell) && ttt_game_at(game, cell) != TTT_O);
        line.marks -= ttt_game_at(game, cell) == TTT_X;
    }
    return line.marks == 0;
}

static void check_alike(const ttt_game *game, const ttt_game *other) {
    CHECK_TEXT(ttt_game_variant(other), ttt_game_variant(game));
    CHECK(other->state == game->state && other->winner == game->winner);
    CHECK_EQUAL(ttt_game_legal_moves(other, NULL), ttt_game_legal_moves(game, NULL));
}

/* The same game must come of its mirror images, its tree and, but for a foul, its last board. */
static void check_end(const ttt_game *game, bool fouled) {
    ttt_cell cells[TTT_MAX_CELLS];
    const int line = ttt_game_winning_line(game, cells);
    CHECK(game->state == TTT_WIN && !fouled ? line >= game->rules.k : line == 0);
    ttt_game *other = NULL;
    CHECK_EQUAL(ttt_game_copy(&other, game), TTT_OK);
    for (int symmetry = 0; game->kind.mirror(game->rules, symmetry, &(ttt_cell){0, 0});
         symmetry++) {
        ttt_game_seek(other, 0);
        for (int i = 0; i < game->ply; i++) {
            ttt_cell image = game->moves[i];
            game->kind.mirror(game->rules, symmetry, &image);
            CHECK_EQUAL(ttt_game_play(other, image), TTT_OK);
        }
        check_alike(game, other);
    }
    ttt_game_free(other);
    CHECK_EQUAL(ttt_game_new_from(&other, &game->board, ttt_game_turn(game)), TTT_OK);
    if (!fouled)
        check_alike(game, other);
    ttt_game_free(other);
    ttt_tree *tree = NULL;
    CHECK_EQUAL(ttt_tree_new(&tree, game), TTT_OK);
    check_alike(game, ttt_tree_standing(tree));
    CHECK_TEXT(ttt_game_variant(ttt_tree_start(tree)), ttt_game_variant(game));
    ttt_tree_free(tree);
}

static void play_through(ttt_game *game, uint64_t *seed) {
    ttt_strategy players[4];
    ttt_strategy_first(&players[0]);
    ttt_strategy_random(&players[1]);
    ttt_strategy_random(&players[2]);
    ttt_strategy_medium(&players[3]);
    const ttt_rules group = ttt_game_group(game);
    CHECK(game->rules.rows % group.rows == 0 && game->rules.columns % group.columns == 0);
    bool fouled = false;
    for (check_moves(game); game->state == TTT_CONTINUE; check_moves(game)) {
        CHECK(game->kind.open_lines(game, TTT_X, check_line_of_x, game));
        ttt_report report;
        const ttt_strategy *player = &players[random_between(seed, 0, COUNT(players) - 1)];
        CHECK_EQUAL(ttt_strategy_choose(player, game, &(ttt_request){.seed = *seed}, &report),
                    TTT_OK);
        CHECK(ttt_game_is_legal(game, report.move, NULL, NULL));
        fouled = ttt_game_foul(game, report.move) != TTT_NO_FOUL;
        ttt_game *before = NULL;
        CHECK_EQUAL(ttt_game_copy(&before, game), TTT_OK);
        CHECK_EQUAL(ttt_game_play(game, report.move), TTT_OK);
        CHECK_EQUAL(ttt_game_at(game, report.move), ttt_game_turn(before));
        CHECK_EQUAL(ttt_game_undo(game), TTT_OK);
        CHECK_TEXT(position_of(game), position_of(before));
        check_alike(before, game);
        CHECK_EQUAL(ttt_game_redo(game), TTT_OK);
        ttt_game_free(before);
    }
    check_end(game, fouled);
}

static void check_record(const ttt_game *game) {
    char text[TTT_SGF_CAPACITY];
    const size_t length = ttt_record_to_sgf(game, NULL, text, sizeof text);
    ttt_record read;
    CHECK_EQUAL(ttt_record_parse(text, length, (ttt_record_choice){0}, &read, NULL), TTT_OK);
    CHECK(read.whole && ttt_game_rule(read.game) == ttt_game_rule(game));
    check_alike(game, read.game);
    ttt_game_free(read.game);
}

static void play_many(variant_maker *toy, const char *name, ttt_rule rule) {
    uint64_t seed = 1;
    for (int played = 0; played < repetitions(30);) {
        ttt_game *game = game_of(toy, name, random_rules(&seed, 9, 5), rule);
        if (game)
            play_through(game, &seed);
        if (game && !toy) /* a reader knows only the listed variants */
            check_record(game);
        played += game != NULL;
        ttt_game_free(game);
    }
}

TEST(every_variant_and_rule_plays_through_to_a_sound_end) {
    for (int index = 0; ttt_variant_name(index); index++)
        play_many(NULL, ttt_variant_name(index), TTT_FREESTYLE);
    for (ttt_rule rule = TTT_EXACT; ttt_rule_name(rule); rule++)
        play_many(NULL, "", rule);
    play_many(falling, "", TTT_FREESTYLE);
    play_many(losing, "", TTT_FREESTYLE);
}

TEST(a_variant_decides_the_moves_their_text_and_the_engine) {
    ttt_game *game = game_of(falling, "", (ttt_rules){3, 4, 3}, TTT_FREESTYLE);
    ttt_problem why;
    CHECK(!ttt_game_is_legal(game, cell_named("b1"), "b1", &why));
    CHECK_TEXT(why.text, "b1 has nothing under it.");
    CHECK_EQUAL(ttt_game_play(game, cell_named("b1")), TTT_ILLEGAL_MOVE);
    ttt_cell cell;
    CHECK(ttt_move_parse(game, " B ", &cell) == TTT_OK && ttt_game_play(game, cell) == TTT_OK);
    CHECK(ttt_move_parse(game, "2", &cell) == TTT_OK && ttt_game_play(game, cell) == TTT_OK);
    CHECK_EQUAL(ttt_move_parse(game, "b-", &cell), TTT_BAD_FORMAT);
    CHECK_TEXT(position_of(game), "..../.O../.X..");
    for (int level = 1; level <= TTT_LEVELS; level++) {
        ttt_strategy player;
        ttt_report report;
        CHECK_EQUAL(ttt_strategy_level(&player, level), TTT_OK);
        CHECK_EQUAL(ttt_strategy_choose(&player, game, &(ttt_request){0}, &report), TTT_OK);
        ttt_strategy_free(&player);
    }
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    CHECK_EQUAL(ttt_solve(solver, game, &(ttt_request){0}, &(ttt_report){0}), TTT_BAD_ARGUMENT);
    ttt_solver_free(solver);
    ttt_game_free(game);
}

TEST(a_variant_decides_who_wins) {
    ttt_game *game = game_of(losing, "", (ttt_rules){3, 3, 3}, TTT_FREESTYLE);
    CHECK_EQUAL(ttt_opening_play(game, "a1 a2 b1 b2 c1", NULL), TTT_OK);
    CHECK_EQUAL(ttt_game_winner(game), TTT_O);
    char text[TTT_SGF_CAPACITY];
    ttt_record_to_sgf(game, NULL, text, sizeof text);
    CHECK_HAS(text, "RU[losing]RE[W+]");
    ttt_game_free(game);
}

TEST(the_plain_variant_is_one_group_needs_whole_cells_and_shows_every_line_that_won) {
    ttt_game *game = game_at("XXX/XOO/XOO", 3);
    ttt_cell cells[TTT_MAX_CELLS];
    CHECK_EQUAL(ttt_game_winning_line(game, cells), 5);
    CHECK_TEXT(ttt_cell_name(cells[3]).text, "a2");
    CHECK(ttt_game_group(game).rows == 3 && ttt_game_group(game).columns == 3);
    CHECK_EQUAL(ttt_move_parse(game, "b", cells), TTT_BAD_FORMAT);
    CHECK_TEXT(ttt_game_variant(game), "");
    CHECK(ttt_board_set_variant(&game->board, "chess") == TTT_BAD_ARGUMENT &&
          !ttt_variant_name(-1));
    ttt_game_free(game);
}
