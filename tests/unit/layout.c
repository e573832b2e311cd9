#include "support/games.h"

#include "ui/tui/layout.h"

static layout plan_for(int width, int height, int side) {
    return layout_plan((area){0, 0, height, width}, (ttt_rules){side, side, 1}, false,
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

static bool overlap(area a, area b) {
    return a.y < b.y + b.height && b.y < a.y + a.height && a.x < b.x + b.width &&
           b.x < a.x + a.width;
}

TEST(on_any_screen_the_parts_fit_and_a_click_finds_the_cell_under_it) {
    uint64_t seed = 10;
    for (int i = 0; i < 20000; i++) {
        const ttt_rules rules = random_rules(&seed, TTT_MAX_SIDE, 1);
        const ttt_cell cursor = {random_between(&seed, 0, rules.rows - 1),
                                 random_between(&seed, 0, rules.columns - 1)};
        const int height = random_between(&seed, LEAST_HEIGHT, 70);
        const int width = random_between(&seed, LEAST_WIDTH, 200);
        const layout plan =
            layout_plan((area){0, 0, height, width}, rules, i % 2, (ttt_cell){25, 0}, cursor);
        const area board = {plan.grid.y - 1, plan.grid.x - 3, plan.grid.height + 1,
                            plan.grid.width + 3};
        CHECK(board.y >= 0 && board.x >= 0 && board.x + board.width <= width);
        CHECK(plan.notice.y >= board.y + board.height &&
              plan.notice.y + plan.notice.height < height);
        if (plan.has_panels) {
            CHECK(!overlap(plan.left, board) && !overlap(plan.right, board) &&
                  !overlap(plan.left, plan.notice) && !overlap(plan.right, plan.notice));
            CHECK(plan.right.y >= 0 && plan.right.height >= 12);
            CHECK(plan.left.x >= 0 && plan.right.x + plan.right.width <= width);
        }
        const area cell = layout_cell(&plan, cursor);
        ttt_cell hit;
        CHECK(layout_hit(&plan, cell.y + cell.height - 1, cell.x, &hit));
        CHECK(hit.row == cursor.row && hit.column == cursor.column);
        CHECK(!layout_hit(&plan, plan.grid.y - 1, cell.x, &hit) &&
              !layout_hit(&plan, cell.y, plan.grid.x, &hit));
    }
}
