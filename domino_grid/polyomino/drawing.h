/* Reads rows of # and . as a board or as a piece. */
#ifndef DRAWING_H
#define DRAWING_H
#include "board.h"
#include "words.h"

/* It has no cells if the word in hand is no row. */
Drawing read_drawing(Reader *reader);

/* With the word `piece` in hand. */
Shape read_shape(Reader *reader);

#endif
