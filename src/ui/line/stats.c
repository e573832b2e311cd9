#include "ui/line/stats.h"

#include "ui/progress_words.h"

void print_own_stats(session *app, bool spoken) {
    write_own_progress(&(progress_sheet){stdout, spoken ? 0 : PRINTED_GRAPH_WIDTH, false}, app);
}
