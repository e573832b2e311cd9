/* The page of progress. */
#include "ui/tui/controller/dialogs.h"

void stats_open(ui *self) {
    (void)self;
}
