#include "app/peer/connection.h"

#include "app/storage/game_folder.h"

#include <ctype.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static path_name note_path(bool is_host, const char *code) {
    message name = say(is_host ? "host-" : "guest-");
    for (; *code; code++)
        say_more(&name, "%.*s", isalnum((unsigned char)*code) != 0, code);
    return game_slot(UNFINISHED, name.text);
}

path_name note_slot(const peer_note *note) {
    for (folder_kind kind = UNFINISHED; kind <= FINISHED; kind++) {
        const path_name slot = game_slot(kind, note->slot);
        if (slot_file(&slot).text[0])
            return slot;
    }
    return (path_name){""};
}

/* Release 1.1.0 had the host's side, the game's number and the score in place of the last two. */
static bool read_note(const char *path, peer_note *out) {
    char *text = file_read(path, sizeof *out, &(size_t){0});
    char flag[2] = "";
    char number[16];
    int used = 0;
    bool is_read = text && sscanf(text, "%63s %255s %63s %1s %n", out->slot, out->address,
                                  out->code, flag, &used) == 4;
    char *name = is_read ? strchr(text, '\n') : NULL;
    snprintf(out->name, sizeof out->name, "%s", name ? name + 1 : "");
    if (name)
        *name = '\0';
    const char *rest = is_read ? text + used : "";
    const bool is_old = sscanf(rest, "%15[0-9] %n", number, &used) == 1;
    if (is_old)
        snprintf(out->game.text, sizeof out->game.text, "game %s %d 0 0 %s 0", number,
                 flag[0] == '0', rest + used);
    else
        snprintf(out->game.text, sizeof out->game.text, "%s", rest);
    out->may_have_undone = is_read && !is_old && flag[0] == '1';
    free(text);
    return is_read && wire_parse(out->game.text).word == WIRE_GAME;
}

/* On the way it deletes the notes of games that have gone, or went on without the friend. */
bool note_find(bool is_host, const char *code_or_address, peer_note *out) {
    const path_name wanted = note_path(false, code_or_address);
    int64_t newest = 0;
    DIR *listing = opendir(game_folder(UNFINISHED).text);
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));) {
        const path_name path = game_slot(UNFINISHED, entry->d_name);
        const bool of_host = strncmp(entry->d_name, "host", strlen("host")) == 0;
        peer_note note;
        struct stat facts;
        if ((!of_host && strncmp(entry->d_name, "guest-", strlen("guest-")) != 0) ||
            file_is_held(path.text) || stat(path.text, &facts) != 0 || !read_note(path.text, &note))
            continue;
        if (strcmp(note.slot, "-") != 0 && !note_slot(&note).text[0]) {
            unlink(path.text);
        } else if (changed_at(&facts) > newest &&
                   (is_host ? of_host && (!code_or_address[0] ||
                                          strcmp(note.address, code_or_address) == 0)
                            : strcmp(path.text, wanted.text) == 0)) {
            newest = changed_at(&facts);
            *out = note;
        }
    }
    if (listing)
        closedir(listing);
    return newest > 0;
}

void note_store(bool is_host, const peer_note *note, int *held) {
    char text[sizeof *note + 8];
    snprintf(text, sizeof text, "%s %s %s %d %s\n%s", note->slot, note->address, note->code,
             note->may_have_undone, note->game.text, note->name);
    file_replace(note_path(is_host, note->code).text, text, strlen(text),
                 (replacement){.is_private = true, .held = held});
}

void note_remove(const peer_note *note) {
    unlink(note_path(true, note->code).text);
}
