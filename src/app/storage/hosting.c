#include "app/storage/hosting.h"

#include "app/storage/game_folder.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_NOTE = 1000, LARGEST_COUNT = 999999 };

void hosting_store(const hosting *note) {
    const path_name folder = game_folder(UNFINISHED);
    const path_name path = game_slot(UNFINISHED, "hosting");
    const message text =
        say("%s %s %s %d %d %d %d %d", note->game, note->address, note->code, (int)note->own_seat,
            note->number, note->wins[SEAT_X], note->wins[SEAT_O], note->draws);
    make_folder(&folder);
    const int fd =
        open(path.text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600); /* a replacement keeps this mode */
    if (fd >= 0 && close(fd) == 0)
        file_replace(path.text, text.text, strlen(text.text), (replacement){0});
}

static int take_number(char **text, int most) {
    const long number = strtol(*text, text, 10);
    return number >= 0 && number <= most ? (int)number : 0;
}

bool hosting_load(hosting *note) {
    size_t length = 0;
    char *text = file_read(game_slot(UNFINISHED, "hosting").text, LARGEST_NOTE, &length);
    int used = 0;
    const bool found = text && sscanf(text, "%63s %255s %63s%n", note->game, note->address,
                                      note->code, &used) == 3;
    if (found) {
        char *rest = text + used;
        note->own_seat = (seat)take_number(&rest, SEAT_O);
        note->number = take_number(&rest, LARGEST_COUNT);
        note->wins[SEAT_X] = take_number(&rest, LARGEST_COUNT);
        note->wins[SEAT_O] = take_number(&rest, LARGEST_COUNT);
        note->draws = take_number(&rest, LARGEST_COUNT);
    }
    free(text);
    return found;
}
