/* A position as a picture, for a worksheet. */
#ifndef TTT_UI_PICTURE_H
#define TTT_UI_PICTURE_H

#include <ttt/tree.h>

#include <stdio.h>

/** Writes the position where play stands as SVG, in black, white and grey so that it prints. */
void write_picture(FILE *out, const ttt_tree *tree);

#endif
