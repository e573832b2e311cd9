#include "support/games.h"

#include "ui/tui/layout.h"

static board_shape plain(ttt_rules rules) {
    return (board_shape){.rules = rules, .group = rules};
}

static const board_shape SHAPES[] = {{{6, 7, 4}, {6, 7, 4}, MADE_OF_COLUMNS, true, true, 0},
                                     {{9, 9, 3}, {3, 3, 3}, MADE_OF_BOARDS, true, false, 0},
                                     {{3, 9, 3}, {3, 3, 3}, MADE_OF_LAYERS, true, false, 0},
                                     {{4, 16, 4}, {4, 4, 4}, MADE_OF_LAYERS, true, false, 0},
                                     {{5, 25, 5}, {5, 5, 5}, MADE_OF_LAYERS, true, false, 0}};

static layout plan_for(int width, int height, int side) {
    return layout_plan((area){0, 0, height, width}, plain((ttt_rules){side, side, 1}), false,
                       (ttt_cell){-1, -1}, (ttt_cell){0, 0});
}

TEST(cells_shrink_then_lose_their_rules_then_scroll) {
    CHECK_EQUAL(plan_for(80, 24, 3).cell_height, 5);
    CHECK(plan_for(200, 60, 3).cell_height > 5);
    CHECK(plan_for(80, 24, 10).style == GRID_RULED && plan_for(80, 24, 10).cell_height == 1);
    CHECK_EQUAL(plan_for(80, 24, 19).style, GRID_FRAMED);
    CHECK_EQUAL(plan_for(80, 24, 20).style, GRID_OPEN);
    CHECK_EQUAL(plan_for(80, 24, 26).style, GRID_SCROLLING);
    CHECK_EQUAL(plan_for(40, 12, 3).style, GRID_RULED);
    CHECK(plan_for(19, 24, 3).too_small && plan_for(80, 7, 3).too_small);
}

TEST(at_80x24_every_shape_is_whole_with_its_frames_and_its_rule) {
    for (int i = 0; i < 2 * COUNT(SHAPES); i++) {
        const layout plan = layout_plan((area){0, 0, 24, 80}, SHAPES[i / 2], i % 2,
                                        (ttt_cell){-1, -1}, (ttt_cell){0, 0});
        CHECK(plan.style <= GRID_FRAMED && plan.rule_y >= 0 && plan.notice.height >= 2);
        CHECK(plan.has_panels || i % 2 == 0 || plan.below.height > 0);
    }
}

static bool overlap(area a, area b) {
    return a.y < b.y + b.height && b.y < a.y + a.height && a.x < b.x + b.width &&
           b.x < a.x + a.width;
}

TEST(on_any_screen_the_parts_fit_and_a_click_finds_the_cell_under_it) {
    uint64_t seed = 10;
    for (int i = 0; i < 20000; i++) {
        board_shape shape =
            i % 3 ? plain(random_rules(&seed, TTT_MAX_SIDE, 1)) : SHAPES[i % COUNT(SHAPES)];
        const ttt_rules rules = shape.rules;
        const ttt_cell cursor = {random_between(&seed, 0, rules.rows - 1),
                                 random_between(&seed, 0, rules.columns - 1)};
        const int height = random_between(&seed, LEAST_HEIGHT, 70);
        const int width = random_between(&seed, LEAST_WIDTH, 200);
        shape.extra_words = i % 7 == 0 ? random_between(&seed, 1, height / 4) : 0;
        const layout plan =
            layout_plan((area){0, 0, height, width}, shape, i % 2, (ttt_cell){25, 0}, cursor);
        const area board = {plan.grid.y - 1, plan.grid.x - 3, plan.grid.height + 1,
                            plan.grid.width + 3};
        CHECK(board.y >= 0 && board.x >= 0 && board.x + board.width <= width);
        CHECK(plan.notice.y >= board.y + board.height &&
              plan.notice.y + plan.notice.height < height);
        CHECK(plan.rule_y < board.y && plan.titles_y < board.y && !overlap(plan.below, board) &&
              !overlap(plan.below, plan.notice));
        if (plan.has_panels) {
            CHECK(plan.rule_y < plan.right.y);
            CHECK(!overlap(plan.left, board) && !overlap(plan.right, board) &&
                  !overlap(plan.left, plan.notice) && !overlap(plan.right, plan.notice));
            CHECK(plan.right.y >= 0 && plan.right.height >= 12);
            CHECK(plan.left.x >= 0 && plan.right.x + plan.right.width <= width);
        }
        const area cell = layout_cell(&plan, cursor);
        ttt_cell hit;
        CHECK(layout_hit(&plan, cell.y + cell.height - 1, cell.x, &hit));
        const bool is_column = shape.kind == MADE_OF_COLUMNS;
        CHECK((hit.row == cursor.row || is_column) && hit.column == cursor.column);
        CHECK(layout_hit(&plan, plan.grid.y - 1, cell.x, &hit) == is_column &&
              !layout_hit(&plan, cell.y, plan.grid.x, &hit));
    }
}
