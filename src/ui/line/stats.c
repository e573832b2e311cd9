#include "ui/line/stats.h"

void print_own_stats(session *app, bool spoken) {
    (void)app, (void)spoken;
}
