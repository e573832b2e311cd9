#include "engine/cube/cube.h"

enum { FEW_CELLS = 64 };

engine ttt_cube_engine(void) {
    engine table = ttt_general_engine();
    table.few_cells = FEW_CELLS;
    table.has_book = true;
    table.prove = ttt_cube_prove;
    table.search = ttt_cube_search;
    return table;
}
