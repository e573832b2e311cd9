/** libttt: tic-tac-toe on any board. It never prints, exits or keeps global state. See ttt(3). */
#ifndef TTT_TTT_H
#define TTT_TTT_H

#include <ttt/board.h>
#include <ttt/coach.h>
#include <ttt/fact.h>
#include <ttt/game.h>
#include <ttt/notation.h>
#include <ttt/opinion.h>
#include <ttt/proof.h>
#include <ttt/puzzle.h>
#include <ttt/record.h>
#include <ttt/rule.h>
#include <ttt/solver.h>
#include <ttt/status.h>
#include <ttt/strategy.h>
#include <ttt/swap2.h>
#include <ttt/tree.h>
#include <ttt/variant.h>

#endif
