#include "app/storage/game_folder.h"

#include <ttt/variant.h>

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int KEPT_GAMES[] = {[UNFINISHED] = 20, [FINISHED] = 1000};
static const char PREFIX[] = "game-";
static const char SYNCED[] = ".sgf";
static const char DRAFT[] = ".draft";

path_name game_folder(folder_kind kind) {
    return path_of(own_folder("XDG_STATE_HOME", "/.local/state").text, "",
                   kind == FINISHED ? "/finished" : "");
}

path_name game_slot(folder_kind kind, const char *name) {
    return path_of(game_folder(kind).text, "/", name);
}

path_name slot_synced(const path_name *slot) {
    return path_of(slot->text, "", SYNCED);
}

path_name slot_draft(const path_name *slot) {
    return path_of(slot->text, "", DRAFT);
}

path_name slot_file(const path_name *slot) {
    if (access(slot_draft(slot).text, F_OK) == 0)
        return slot_draft(slot);
    return access(slot_synced(slot).text, F_OK) == 0 ? slot_synced(slot) : (path_name){""};
}

/* A running game deletes its draft only after syncing it, so in this order one copy is found. */
ttt_status slot_load(const path_name *slot, const record_choice *choice, record *out,
                     message *why) {
    message of_draft;
    const ttt_status status = record_load(slot_draft(slot).text, choice, out, &of_draft);
    if (status == TTT_OK || status == TTT_BAD_ARGUMENT ||
        (status == TTT_BAD_FORMAT && access(slot_synced(slot).text, F_OK) != 0)) {
        *why = status == TTT_OK ? *why : of_draft;
        return status;
    }
    return record_load(slot_synced(slot).text, choice, out, why);
}

ttt_status listed_load(const listed_game *listed, record *out, message *why) {
    const path_name slot = game_slot(listed->folder, listed->name);
    const path_name filed = game_slot(FINISHED, listed->name);
    const ttt_status status = slot_load(&slot, NULL, out, why);
    return status == TTT_OK || slot_file(&slot).text[0] ? status
                                                        : slot_load(&filed, NULL, out, why);
}

void slot_remove(const path_name *slot) {
    unlink(slot_synced(slot).text);
    unlink(slot_draft(slot).text);
}

static int newest_first(const void *first, const void *second) {
    const listed_game *a = first;
    const listed_game *b = second;
    if (a->changed != b->changed)
        return a->changed > b->changed ? -1 : 1;
    return strcmp(b->name, a->name);
}

/* Fills in `out` if `file` is a copy in a slot. Other files in the folder are not ours. */
static bool list_file(const path_name *folder, const char *file, listed_game *out) {
    const size_t length = strcspn(file, ".");
    if (strncmp(file, PREFIX, strlen(PREFIX)) != 0 || length >= sizeof out->name ||
        (strcmp(file + length, DRAFT) != 0 && strcmp(file + length, SYNCED) != 0))
        return false;
    snprintf(out->name, sizeof out->name, "%.*s", (int)length, file);
    const path_name slot = path_of(folder->text, "/", out->name);
    struct stat facts;
    if (stat(slot_draft(&slot).text, &facts) != 0 && stat(slot_synced(&slot).text, &facts) != 0)
        return false;
    out->changed = changed_at(&facts);
    return S_ISREG(facts.st_mode);
}

/* Adds up to `most` games. A slot with both its copies comes twice in a row, and stays once. */
static game_list add_folder(game_list list, folder_kind kind, int most) {
    const path_name folder = game_folder(kind);
    DIR *listing = opendir(folder.text);
    listed_game found = {.folder = kind};
    for (const struct dirent *entry = NULL;
         listing && list.count < most && (entry = readdir(listing));) {
        listed_game *games = list_file(&folder, entry->d_name, &found)
                                 ? realloc(list.games, ((size_t)list.count + 1) * sizeof found)
                                 : NULL;
        if (games)
            (list.games = games)[list.count++] = found;
    }
    if (listing)
        closedir(listing);
    if (list.games)
        qsort(list.games, (size_t)list.count, sizeof found, newest_first);
    int kept = 0;
    for (int i = 0; i < list.count; i++)
        if (kept == 0 || newest_first(&list.games[i], &list.games[kept - 1]) != 0)
            list.games[kept++] = list.games[i];
    list.count = kept;
    return list;
}

static game_list list_folder(folder_kind kind) {
    return add_folder((game_list){NULL, 0}, kind, INT_MAX);
}

bool has_unfinished_games(void) {
    const game_list list = add_folder((game_list){NULL, 0}, UNFINISHED, 1);
    free(list.games);
    return list.count > 0;
}

game_list list_kept_games(void) {
    return add_folder(list_folder(UNFINISHED), FINISHED, INT_MAX);
}

bool find_unfinished_game(int variant, path_name *slot, message *skipped) {
    const game_list list = list_folder(UNFINISHED);
    bool found = false;
    for (int i = 0; i < list.count && !found; i++) {
        *slot = game_slot(UNFINISHED, list.games[i].name);
        record game;
        message why = {0};
        if (slot_load(slot, NULL, &game, &why) != TTT_OK)
            say_more(skipped, "%sskipped a damaged game: %s", said(skipped) ? "; " : "", why.text);
        found = game.tree && !record_is_finished(game.tree) &&
                (variant == 0 || ttt_game_variant(ttt_tree_start(game.tree)) == variant);
        ttt_tree_free(game.tree);
    }
    free(list.games);
    return found;
}

int64_t newest_time(folder_kind kind) {
    enum { MILLISECOND = MICROSECONDS / 1000 };
    const int64_t now = date_now();
    const game_list list = list_folder(kind);
    const int64_t newest = list.count > 0 ? list.games[0].changed : 0;
    free(list.games);
    return newest < now ? now : newest + MILLISECOND;
}

void prune_folder(folder_kind kind) {
    const game_list list = list_folder(kind);
    for (int i = KEPT_GAMES[kind]; i < list.count; i++) {
        const path_name slot = game_slot(kind, list.games[i].name);
        if (!file_is_held(slot_draft(&slot).text) && !file_is_held(slot_synced(&slot).text))
            slot_remove(&slot);
    }
    free(list.games);
}
