/* The lines of a board, and what each cell has to do with them. Rows count from the bottom. */
#include "engine/gravity/lineset.inc"

enum { MOST_COLUMNS = IF_USUAL(USUAL_COLUMNS, TTT_MAX_SIDE) };

/* Only a typedef can lower a vector's alignment to what calloc gives. */
typedef uint64_t two_linesets __attribute__((vector_size(16 * WORDS), aligned(16)));

/**
 * The lines through empty cells, by where those lie. Counted from the top, the cells of a column
 * make pairs of an upper and a lower one. An odd one left at the bottom is a base.
 */
typedef union {
    struct {
        lineset playable, next, far; /* how high above the marks: on them, a cell more, or more */
        lineset base, upper, lower;
    };
    two_linesets two_at_once[3];
} survey;

typedef struct {
    survey column[2]; /* when a mark would land here; in [1] each pair is shifted down a cell */
    lineset higher;   /* the lines through any cell above this one */
    uint64_t key[2];  /* for the left and the right half of the board */
    int in_column;
} cell_facts;

typedef struct {
    int row, column; /* of its first cell */
    int up, right;
} line_facts;

typedef struct {
    int rows, columns, k, cells;
    lineset all, upright;
    line_facts lines[64 * WORDS];
    cell_facts at[MOST_COLUMNS][TTT_MAX_SIDE + 2]; /* those over the top are on no line */
} grid;

#define EACH_COLUMN(board, column)                                                                 \
    UNROLLED for (int(column) = 0; (column) < IF_USUAL(USUAL_COLUMNS, (board)->columns); (column)++)

/** Runs through the cells of a line, as `row` and `column`, from the bottom. */
#define EACH_CELL(board, line)                                                                     \
    UNROLLED for (int step = 0, row = (line).row, column = (line).column;                          \
                  step < IF_USUAL(USUAL_K, (board)->k);                                            \
                  step++, row += (line).up, column += (line).right)

static inline lineset through(const grid *board, int column, int row) {
    return board->at[column][row].column[0].playable;
}

static void add_line(grid *board, int index, line_facts line) {
    board->lines[index] = line;
    board->all |= only(index);
    board->upright |= lines_if(line.right == 0, only(index));
    EACH_CELL(board, line) {
        board->at[column][row].column[0].playable |= only(index);
    }
}

/* Level lines, then slanting, then upright. One that is its own mirror image is listed twice. */
static void list_lines(grid *board) {
    const int reach = board->k - 1;
    int pairs = 0;
    for (int way = 0; way < 3; way++) {
        const int up = way > 0, right = way < 2;
        const int starts = board->columns - reach * right;
        for (int row = 0; row + reach * up < board->rows; row++)
            for (int column = 0; column < (up && right ? starts : (starts + 1) / 2); column++) {
                const int index = pairs / 64 * 128 + pairs % 64;
                add_line(board, index, (line_facts){row, column, up, right});
                add_line(board, index + 64,
                         (line_facts){row, board->columns - 1 - column, up, -right});
                pairs++;
            }
    }
}

/** Fills in `board`, which is all zeros. */
static void make_grid(grid *board, ttt_rules rules) {
    board->rows = rules.rows;
    board->columns = rules.columns;
    board->k = rules.k;
    board->cells = rules.rows * rules.columns;
    list_lines(board);
    for (int column = 0; column < board->columns; column++)
        for (int row = board->rows - 1; row >= 0; row--) {
            cell_facts *cell = &board->at[column][row];
            const lineset own = through(board, column, row);
            cell->higher = cell[1].higher | through(board, column, row + 1);
            for (int shift = 0; shift < 2; shift++) {
                const survey *above = &cell[1].column[shift];
                const bool is_base = (board->rows - row + shift) % 2 == 1;
                cell->column[shift] = (survey){.playable = own,
                                               .next = above->playable,
                                               .far = cell[1].higher,
                                               .base = lines_if(is_base, own),
                                               .upper = above->upper | above->base,
                                               .lower = above->lower | lines_if(!is_base, own)};
            }
            cell->in_column = column;
            const int mirrored = board->columns - 1 - column;
            cell->key[0] = column <= mirrored ? scramble((uint64_t)(column << 8 | row)) : 0;
            cell->key[1] = column >= mirrored ? scramble((uint64_t)(mirrored << 8 | row)) : 0;
        }
}
