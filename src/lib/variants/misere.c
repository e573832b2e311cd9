/* Misère: the plain game, in which whoever makes a line loses. */
#include "rules/game.h"

variant ttt_misere(void) {
    variant kind = ttt_in_a_row();
    kind.name = "misere";
    kind.nickname = "mis\xc3\xa8re";
    kind.title = "Misere";
    kind.rule = "Whoever makes a line loses, so leave the other side no safe cell.";
    kind.example = "b2 a1 c3 b1 b3";
    kind.engine = GENERAL_ENGINE;
    kind.line_loses = true;
    return kind;
}
