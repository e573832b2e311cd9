#include "support/table.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

bool table_next(table *self) {
    if (!setting("DATA"))
        check_skip("The next one needs the test data: set DATA to its folder.");
    if (!self->file)
        self->file = fopen(text_of("%s/%s", setting("DATA"), self->name), "r");
    if (!self->file)
        FAIL("cannot read %s in %s", self->name, setting("DATA"));
    do {
        if (!fgets(self->line, sizeof self->line, self->file)) {
            fclose(self->file);
            CHECK(self->rows > 0);
            return false;
        }
    } while (strchr("#\r\n", self->line[0]));
    const char *separators = strstr(self->name, ".csv") ? ",\r\n" : "\t\r\n";
    char *rest = NULL;
    for (int i = 0; i < COUNT(self->fields); i++)
        self->fields[i] = strtok_r(i == 0 ? self->line : NULL, separators, &rest);
    self->rows++;
    return true;
}

int table_number(const table *self, int field) {
    return (int)strtol(self->fields[field], NULL, 10);
}
