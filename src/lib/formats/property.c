/* The properties that a tree keeps as SGF, such as labels and clocks, one at a time. */
#include "formats/sgf.h"
#include "rules/allocate.h"

#include <string.h>

/* Moves `at` past the next value, and says whether that is one of property `name`. */
static bool take_value(const char **at, const char *name, bool was_named, scanner *value) {
    const size_t letters = strcspn(*at, "[");
    const bool is_named =
        letters == 0 ? was_named : letters == strlen(name) && strncmp(*at, name, letters) == 0;
    const char *start = *at + letters + ((*at)[letters] == '[');
    const char *end = start;
    while (*end && *end != ']')
        end += 1 + (end[0] == '\\' && end[1]);
    *value = scanner_on(start, (size_t)(end - start));
    *at = end + (*end == ']');
    return is_named;
}

bool ttt_tree_property(const ttt_tree *tree, ttt_node node, const char *name, int index,
                       char *buffer, size_t capacity) {
    const char *at = ttt_tree_text(tree, node, TTT_TEXT_OTHER);
    scanner value;
    for (bool is_named = false; *at && capacity > 0;)
        if ((is_named = take_value(&at, name, is_named, &value)) && index-- == 0) {
            ttt_sgf_text(value, false, buffer, capacity);
            return true;
        }
    return false;
}

ttt_status ttt_tree_set_property(ttt_tree *tree, ttt_node node, const char *name,
                                 const char *value) {
    const char *old = ttt_tree_text(tree, node, TTT_TEXT_OTHER);
    const size_t length = strlen(old);
    char *text = ttt_allocate(length + strlen(name) + strlen(value) + sizeof "[]");
    if (!text)
        return TTT_NO_MEMORY;
    size_t kept = 0;
    bool is_named = false;
    for (const char *at = old, *from = old; *at; from = at)
        if (!(is_named = take_value(&at, name, is_named, &(scanner){0}))) {
            memcpy(text + kept, from, (size_t)(at - from));
            kept += (size_t)(at - from);
        }
    stpcpy(stpcpy(stpcpy(stpcpy(text + kept, name), "["), value), "]");
    /* Adding leaves what a record's nodes without a move have said where it stood. */
    const ttt_status status = kept == length
                                  ? ttt_tree_add_text(tree, node, TTT_TEXT_OTHER, text + kept)
                                  : ttt_tree_set_text(tree, node, TTT_TEXT_OTHER, text);
    ttt_release(text);
    return status;
}
