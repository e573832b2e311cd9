#include "rules/tree.h"

#include "rules/allocate.h"

#include <stdint.h>
#include <string.h>

typedef struct note {
    struct note *next;
    ttt_text kind;
    uint32_t length, capacity;
    uint32_t lent_at, lent; /* the part that a position has from its asides */
    char text[];
} note;

static ttt_node position_at(const ttt_tree *tree, ttt_node node) {
    return tree_is_aside(tree, node) ? tree->nodes[node].parent : node;
}

ttt_status ttt_tree_append(ttt_tree *tree, ttt_node node, ttt_cell cell, ttt_node *out) {
    if (tree->count == tree->capacity) {
        tree_node *nodes = ttt_allocate((2 * (size_t)tree->capacity + 16) * sizeof *nodes);
        if (!nodes)
            return TTT_NO_MEMORY;
        memcpy(nodes, tree->nodes, (size_t)tree->count * sizeof *nodes);
        ttt_release(tree->nodes);
        tree->nodes = nodes;
        tree->capacity = 2 * tree->capacity + 16;
    }
    *out = tree->count++;
    cell = ttt_is_pass(cell) ? (ttt_cell){PASS_ROW, 0} : cell;
    tree->nodes[*out] = (tree_node){
        position_at(tree, node), node, TTT_NO_NODE, TTT_NO_NODE, TTT_NO_NODE, (short)cell.row,
        (short)cell.column,      NULL};
    if (node == TTT_NO_NODE)
        return TTT_OK;
    tree_node *parent = &tree->nodes[node];
    if (parent->first_child == TTT_NO_NODE)
        parent->first_child = *out;
    else
        tree->nodes[parent->last_child].sibling = *out;
    parent->last_child = *out;
    return TTT_OK;
}

void ttt_tree_plant(ttt_tree *tree, tree_node *nodes, const ttt_game *game) {
    *tree = (ttt_tree){.nodes = nodes, .capacity = game->length + 1, .current = game->ply};
    ttt_node node = TTT_NO_NODE;
    for (int index = -1; index < game->length; index++)
        ttt_tree_append(tree, node, ttt_game_move(game, index), &node);
    ttt_game_assign(&tree->standing, game);
    ttt_game_assign(&tree->start, game);
    ttt_game_seek(&tree->start, 0);
    tree->start.length = 0;
}

ttt_status ttt_tree_new(ttt_tree **out, const ttt_game *game) {
    tree_node *nodes = ttt_allocate(((size_t)game->length + 1) * sizeof *nodes);
    *out = nodes ? ttt_allocate(sizeof **out) : NULL;
    if (*out)
        ttt_tree_plant(*out, nodes, game);
    else
        ttt_release(nodes);
    return *out ? TTT_OK : TTT_NO_MEMORY;
}

void ttt_tree_free(ttt_tree *tree) {
    if (!tree)
        return;
    for (int i = 0; i < tree->count; i++)
        for (note *each = tree->nodes[i].notes, *next = NULL; each; each = next) {
            next = each->next;
            ttt_release(each);
        }
    ttt_release(tree->nodes);
    ttt_release(tree);
}

const ttt_game *ttt_tree_start(const ttt_tree *tree) {
    return &tree->start;
}

ttt_node ttt_tree_parent(const ttt_tree *tree, ttt_node node) {
    return tree->nodes[node].parent;
}

/* The first move from `node` on, a branch of `above`, going into asides and out of them again. */
static ttt_node next_move(const ttt_tree *tree, ttt_node above, ttt_node node) {
    for (;;) {
        if (tree_is_aside(tree, node)) {
            above = node;
            node = tree->nodes[node].first_child;
        } else if (node == TTT_NO_NODE && tree_is_aside(tree, above)) {
            node = tree->nodes[above].sibling;
            above = tree->nodes[above].above;
        } else {
            return node;
        }
    }
}

ttt_node ttt_tree_child(const ttt_tree *tree, ttt_node node) {
    return next_move(tree, node, tree->nodes[node].first_child);
}

ttt_node ttt_tree_sibling(const ttt_tree *tree, ttt_node node) {
    return next_move(tree, tree->nodes[node].above, tree->nodes[node].sibling);
}

ttt_cell ttt_tree_move(const ttt_tree *tree, ttt_node node) {
    const ttt_cell cell = {tree->nodes[node].row, tree->nodes[node].column};
    return cell.row == PASS_ROW ? ttt_pass() : cell;
}

static void play_to(const ttt_tree *tree, ttt_node node, ttt_game *game) {
    if (node == TTT_ROOT)
        return;
    play_to(tree, ttt_tree_parent(tree, node), game);
    ttt_game_play(game, ttt_tree_move(tree, node));
}

ttt_status ttt_tree_add(ttt_tree *tree, ttt_node node, ttt_cell cell, ttt_node *out) {
    for (ttt_node each = ttt_tree_child(tree, node); each != TTT_NO_NODE;
         each = ttt_tree_sibling(tree, each))
        if (same_cell(ttt_tree_move(tree, each), cell)) {
            *out = each;
            return TTT_OK;
        }
    ttt_game game;
    ttt_game_assign(&game, &tree->start);
    play_to(tree, node, &game);
    const ttt_status status = ttt_game_check(&game, cell);
    /* The asides that every line from here passes through stay before the new one too. */
    while (tree->nodes[node].first_child == tree->nodes[node].last_child &&
           tree_is_aside(tree, tree->nodes[node].first_child))
        node = tree->nodes[node].first_child;
    return status == TTT_OK ? ttt_tree_append(tree, node, cell, out) : status;
}

ttt_node ttt_tree_current(const ttt_tree *tree) {
    return tree->current;
}

static void put_first(ttt_tree *tree, ttt_node node) {
    tree_node *parent = &tree->nodes[tree->nodes[node].above];
    ttt_node before = parent->first_child;
    if (before == node)
        return;
    while (tree->nodes[before].sibling != node)
        before = tree->nodes[before].sibling;
    tree->nodes[before].sibling = tree->nodes[node].sibling;
    if (parent->last_child == node)
        parent->last_child = before;
    tree->nodes[node].sibling = parent->first_child;
    parent->first_child = node;
}

void ttt_tree_set_current(ttt_tree *tree, ttt_node node) {
    tree->current = node;
    for (; node != TTT_ROOT; node = tree->nodes[node].above)
        put_first(tree, node);
    ttt_tree_seek(tree, tree->current, &tree->standing);
}

const ttt_game *ttt_tree_standing(const ttt_tree *tree) {
    return &tree->standing;
}

void ttt_tree_seek(const ttt_tree *tree, ttt_node node, ttt_game *game) {
    ttt_game_seek(game, 0);
    play_to(tree, node, game);
    const int ply = ttt_game_ply(game);
    while ((node = ttt_tree_child(tree, node)) != TTT_NO_NODE)
        ttt_game_play(game, ttt_tree_move(tree, node));
    ttt_game_seek(game, ply);
}

ttt_status ttt_tree_game(const ttt_tree *tree, ttt_node node, ttt_game **out) {
    const ttt_status status = ttt_game_copy(out, &tree->start);
    if (status == TTT_OK)
        ttt_tree_seek(tree, node, *out);
    return status;
}

static note **note_link(const ttt_tree *tree, ttt_node node, ttt_text kind) {
    note **link = &tree->nodes[node].notes;
    while (*link && (*link)->kind != kind)
        link = &(*link)->next;
    return link;
}

const char *ttt_tree_text(const ttt_tree *tree, ttt_node node, ttt_text kind) {
    const note *found = *note_link(tree, node, kind);
    return found ? found->text : "";
}

/* Keeps `kept` bytes of a note, and puts `text` after them. */
static ttt_status write_note(note **link, ttt_text kind, size_t kept, const char *text) {
    note *old = *link;
    const size_t length = kept + strlen(text);
    if (!old || length >= old->capacity) {
        const size_t capacity = length + 1 + kept; /* it doubles, so that adding stays linear */
        note *larger = capacity <= UINT32_MAX ? ttt_allocate(sizeof *larger + capacity) : NULL;
        if (!larger)
            return TTT_NO_MEMORY;
        if (old)
            memcpy(larger, old, sizeof *old + kept);
        larger->kind = kind;
        larger->capacity = (uint32_t)capacity;
        *link = larger;
    }
    memmove((*link)->text + kept, text, length - kept + 1);
    (*link)->length = (uint32_t)length;
    if (kept == 0)
        (*link)->lent_at = (*link)->lent = 0;
    if (*link != old)
        ttt_release(old);
    return TTT_OK;
}

ttt_status ttt_tree_set_text(ttt_tree *tree, ttt_node node, ttt_text kind, const char *text) {
    return write_note(note_link(tree, node, kind), kind, 0, text);
}

ttt_status ttt_tree_add_text(ttt_tree *tree, ttt_node node, ttt_text kind, const char *text) {
    note **link = note_link(tree, node, kind);
    return write_note(link, kind, *link ? (*link)->length : 0, text);
}

ttt_status ttt_tree_join_text(ttt_tree *tree, ttt_node node, ttt_text kind, const char *text) {
    const bool breaks = kind == TTT_TEXT_COMMENT && text[0] && ttt_tree_text(tree, node, kind)[0];
    ttt_status status = breaks ? ttt_tree_add_text(tree, node, kind, "\n") : TTT_OK;
    if (status == TTT_OK)
        status = ttt_tree_add_text(tree, node, kind, text);
    if (status != TTT_OK || !tree_is_aside(tree, node))
        return status;
    note **shown = note_link(tree, position_at(tree, node), kind);
    const uint32_t own = *shown ? (*shown)->length - (*shown)->lent : 0;
    status = ttt_tree_join_text(tree, position_at(tree, node), kind, text);
    if (status == TTT_OK && *shown) {
        (*shown)->lent_at = own;
        (*shown)->lent = (*shown)->length - own;
    }
    return status;
}

split_text ttt_tree_own_text(const ttt_tree *tree, ttt_node node, ttt_text kind) {
    const note *shown = *note_link(tree, position_at(tree, node), kind);
    /* With nothing lent, an aside had no text, or ttt_tree_set_text has replaced it. */
    if (!shown || tree_is_aside(tree, node))
        return (split_text){"", 0, shown && shown->lent > 0 ? ttt_tree_text(tree, node, kind) : ""};
    const char *tail = shown->text + shown->lent_at + shown->lent;
    const bool joins_aside = shown->lent_at == 0 && shown->lent > 0 && *tail == '\n';
    return (split_text){shown->text, shown->lent_at, tail + joins_aside};
}

bool ttt_tree_is_bare_line(const ttt_tree *tree, ttt_node node) {
    for (; node != TTT_NO_NODE; node = tree->nodes[node].first_child)
        if (tree_is_aside(tree, node) || tree->nodes[node].sibling != TTT_NO_NODE ||
            ttt_tree_text(tree, node, TTT_TEXT_COMMENT)[0] ||
            ttt_tree_text(tree, node, TTT_TEXT_OTHER)[0] ||
            (node != ttt_tree_current(tree) && ttt_tree_text(tree, node, TTT_TEXT_RESULT)[0]))
            return false;
    return true;
}

static bool contains_from(const ttt_tree *tree, ttt_node node, const ttt_tree *part,
                          ttt_node from) {
    bool found = same_cell(ttt_tree_move(tree, node), ttt_tree_move(part, from));
    for (ttt_text kind = TTT_TEXT_COMMENT; found && kind <= TTT_TEXT_OTHER; kind++)
        found = (kind == TTT_TEXT_RESULT && from == part->current) ||
                strstr(ttt_tree_text(tree, node, kind), ttt_tree_text(part, from, kind));
    for (from = ttt_tree_child(part, from); found && from != TTT_NO_NODE;
         from = ttt_tree_sibling(part, from)) {
        ttt_node match = ttt_tree_child(tree, node);
        while (match != TTT_NO_NODE && !contains_from(tree, match, part, from))
            match = ttt_tree_sibling(tree, match);
        found = match != TTT_NO_NODE;
    }
    return found;
}

bool ttt_tree_contains(const ttt_tree *tree, const ttt_tree *part) {
    const ttt_board *own = &tree->start.board;
    const ttt_board *other = &part->start.board;
    return memcmp(&own->rules, &other->rules, sizeof own->rules) == 0 && own->rule == other->rule &&
           own->variant == other->variant && same_cell(own->last_move, other->last_move) &&
           tree->start.first_mover == part->start.first_mover &&
           memcmp(own->cells, other->cells, (size_t)area_of(own->rules)) == 0 &&
           contains_from(tree, TTT_ROOT, part, TTT_ROOT);
}
