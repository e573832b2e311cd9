/* The players that are other people's programs: engines and plug-ins. */
#include "app/players/players.h"

#include "app/gomocup/external.h"
#include "app/os/words.h"
#include "app/storage/files.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static int compare_words(const void *a, const void *b) {
    return strcmp(a, b);
}

/* A player_id is copied freely, so its word is kept, once, for the whole run. */
static bool name_program(player_id *out, player_kind kind, const char *word, message *why) {
    static void *kept;
    char *copy = strdup(word);
    char *const *found = copy ? tsearch(copy, &kept, compare_words) : NULL;
    if (!found || *found != copy)
        free(copy);
    if (found)
        *out = (player_id){kind, *found, ""};
    return found || fail(why, "out of memory");
}

/* What follows a program's prefix, which a plug-in may lack. */
static const char *command_of(const player_id *who) {
    const char *prefix = who->kind == PLAYER_ENGINE ? ENGINE_PREFIX : PLUGIN_PREFIX;
    return who->word + (starts_with(who->word, prefix) ? strlen(prefix) : 0);
}

player_id from_anywhere(const player_id *who) {
    player_id found = *who;
    char *path =
        who->kind == PLAYER_PLUGIN ? realpath(path_as_typed(command_of(who)).text, NULL) : NULL;
    if (path)
        name_program(&found, who->kind, say("%s%s", PLUGIN_PREFIX, path).text, &(message){0});
    free(path);
    return found;
}

/* A file alone will do, so that a shell's *.so names a class. A source file is told to be built. */
bool names_program(const char *text) {
    const char *suffix = strrchr(text, '.');
    return starts_with(text, ENGINE_PREFIX) || starts_with(text, PLUGIN_PREFIX) ||
           (suffix && (strcmp(suffix, ".so") == 0 || strcmp(suffix, ".c") == 0));
}

bool program_parse(const char *text, player_id *out, message *why) {
    command_line command;
    if (strcmp(text, PLUGIN_PREFIX) == 0)
        return fail(why, "a file must follow, as in " PLUGIN_PREFIX "mine.so");
    if (!starts_with(text, ENGINE_PREFIX))
        return name_program(out, PLAYER_PLUGIN, text, why);
    return command_line_split(&command, text + strlen(ENGINE_PREFIX), why)
               ? name_program(out, PLAYER_ENGINE, text, why)
               : fail(why, "player '%s': %s", text, why->text);
}

ttt_status program_open(ttt_strategy *out, const player_id *who, const limits *allowed,
                        bool asks_name) {
    return external_open(out, &(external_plan){who->word, command_of(who),
                                               who->kind == PLAYER_PLUGIN, asks_name,
                                               allowed->grace_ms, allowed->seed, allowed->log});
}

bool player_try_out(player_id *who, const ttt_game *game, const limits *allowed, message *why) {
    player trial = {.id = *who};
    const bool is_fit = program_open(&trial.strategy, who, allowed, true) == TTT_OK
                            ? player_admit(&trial, game, why)
                            : fail(why, "out of memory");
    if (is_fit && who->kind == PLAYER_ENGINE)
        player_set_name(who, external_name(&trial.strategy), &(message){0});
    ttt_strategy_free(&trial.strategy);
    return is_fit;
}

bool player_loads(const player_id *who, message *why) {
    player_id tried = *who;
    ttt_game *game = NULL;
    const bool loads =
        who->kind != PLAYER_PLUGIN || (ttt_game_new(&game, (ttt_rules){1, 1, 1}) == TTT_OK
                                           ? player_try_out(&tried, game, &(limits){0}, why)
                                           : fail(why, "out of memory"));
    ttt_game_free(game);
    return loads;
}

message player_remark(const player *self) {
    return is_external(&self->id) && external_prints_unseen(&self->strategy)
               ? say("%s prints; add --log FILE to keep that.", self->id.word)
               : (message){0};
}
