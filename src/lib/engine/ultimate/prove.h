/* Ultimate's prover: minimax on the fast position. The network only says what to try first. */
#ifndef TTT_ENGINE_ULTIMATE_PROVE_H
#define TTT_ENGINE_ULTIMATE_PROVE_H

#include "engine/prove/question.h"
#include "engine/ultimate/network.h"

/** Answers a question about `boards`, which is the position of `asked->game`. */
reply ttt_ultimate_prove(ultimate_network *net, const nine_boards *boards, const question *asked);

#endif
