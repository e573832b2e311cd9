/* The rows of a file in the folder that DATA names. */
#ifndef TTT_TESTS_TABLE_H
#define TTT_TESTS_TABLE_H

#include <stdbool.h>
#include <stdio.h>

/** Start it as `{.name = "file.tsv"}`. */
typedef struct {
    const char *name;
    FILE *file;
    char line[4096];
    const char *fields[12];
    int rows; /* read so far */
} table;

/** Reads the next row, split at tabs, or in a .csv at commas. A line that starts with # is skipped.
 */
bool table_next(table *self);

/** A field as a number. */
int table_number(const table *self, int field);

#endif
