#include "app/storage/game_folder.h"

#include "app/storage/files.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { KEPT_GAMES = 20, MOST_LISTED = 64, NAME_CAPACITY = 64 };

static const char PREFIX[] = "game-";
static const char SYNCED[] = ".sgf";
static const char DRAFT[] = ".draft";

typedef struct {
    char name[NAME_CAPACITY]; /* without a suffix */
    struct timespec changed;
} listed_slot;

/* Too long a path becomes an empty one, which nothing can open. */
static path_name joined(const char *first, const char *between, const char *last) {
    path_name path;
    const int length = snprintf(path.text, sizeof path.text, "%s%s%s", first, between, last);
    if (length < 0 || (size_t)length >= sizeof path.text || first[0] == '\0')
        path.text[0] = '\0';
    return path;
}

path_name shelf_folder(void) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && state[0] == '/') /* the XDG rules say to ignore a relative one */
        return joined(state, "/", "tictactoe");
    return joined(home ? home : "", "/.local/state/", "tictactoe");
}

void shelf_make(const path_name *folder) {
    path_name above = *folder;
    for (char *slash = above.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(above.text, 0700);
        *slash = '/';
    }
    mkdir(folder->text, 0700);
}

path_name shelf_slot(const path_name *folder, const char *run, int number) {
    return joined(folder->text, "/", say("%s%s-%06d", PREFIX, run, number).text);
}

path_name shelf_synced(const path_name *slot) {
    return joined(slot->text, "", SYNCED);
}

path_name shelf_draft(const path_name *slot) {
    return joined(slot->text, "", DRAFT);
}

bool shelf_wants(const ttt_game *game) {
    return ttt_game_ply(game) > 0 && ttt_game_state(game) == TTT_CONTINUE;
}

static int latest_first(const void *first, const void *second) {
    const listed_slot *a = first;
    const listed_slot *b = second;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec > b->changed.tv_sec ? -1 : 1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec > b->changed.tv_nsec ? -1 : 1;
    return strcmp(b->name, a->name);
}

/* Fills in `out` if `file` is a copy in a slot. Other files in the folder are not ours. */
static bool list_file(const path_name *folder, const char *file, listed_slot *out) {
    const size_t length = strcspn(file, ".");
    if (strncmp(file, PREFIX, strlen(PREFIX)) != 0 || length >= NAME_CAPACITY ||
        (strcmp(file + length, DRAFT) != 0 && strcmp(file + length, SYNCED) != 0))
        return false;
    snprintf(out->name, sizeof out->name, "%.*s", (int)length, file);
    const path_name slot = joined(folder->text, "/", out->name);
    struct stat facts;
    if (stat(shelf_draft(&slot).text, &facts) != 0 && stat(shelf_synced(&slot).text, &facts) != 0)
        return false;
    out->changed = facts.st_mtim;
    return S_ISREG(facts.st_mode);
}

static bool is_listed(const listed_slot *slots, size_t count, const char *name) {
    while (count > 0 && strcmp(slots[count - 1].name, name) != 0)
        count--;
    return count > 0;
}

/* Lists the latest slots, latest first; or only any one. */
static size_t list_slots(const path_name *folder, listed_slot slots[MOST_LISTED], bool any_one) {
    DIR *listing = opendir(folder->text);
    if (!listing)
        return 0;
    size_t count = 0;
    for (const struct dirent *entry = NULL;
         !(any_one && count > 0) && (entry = readdir(listing));) {
        if (!list_file(folder, entry->d_name, &slots[count]) ||
            is_listed(slots, count, slots[count].name))
            continue;
        qsort(slots, ++count, sizeof *slots, latest_first);
        count -= count == MOST_LISTED;
    }
    closedir(listing);
    return count;
}

bool shelf_has_games(void) {
    const path_name folder = shelf_folder();
    listed_slot slots[MOST_LISTED];
    return list_slots(&folder, slots, true) > 0;
}

/* A running game deletes its draft only after syncing it, so in this order one copy is found. */
ttt_status shelf_load(const path_name *slot, ttt_record_choice choice, ttt_record *out,
                      message *why) {
    const ttt_status status = record_load(shelf_draft(slot).text, choice, out, &(message){0});
    return status == TTT_OK ? status : record_load(shelf_synced(slot).text, choice, out, why);
}

bool shelf_latest(path_name *slot) {
    const path_name folder = shelf_folder();
    listed_slot slots[MOST_LISTED];
    const size_t count = list_slots(&folder, slots, false);
    for (size_t i = 0; i < count; i++) {
        *slot = joined(folder.text, "/", slots[i].name);
        ttt_record record;
        shelf_load(slot, (ttt_record_choice){0}, &record, &(message){0});
        const bool wanted = record.game && shelf_wants(record.game);
        ttt_game_free(record.game);
        if (wanted)
            return true;
    }
    return false;
}

void shelf_remove(const path_name *slot) {
    unlink(shelf_synced(slot).text);
    unlink(shelf_draft(slot).text);
}

void shelf_prune(const path_name *folder) {
    listed_slot slots[MOST_LISTED];
    for (size_t count = list_slots(folder, slots, false); count > KEPT_GAMES; count--) {
        const path_name slot = joined(folder->text, "/", slots[count - 1].name);
        shelf_remove(&slot);
    }
}
