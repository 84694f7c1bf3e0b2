/* Reads a shape or a set, with the words after it that say how it may be used. */
#ifndef PIECE_WORDS_H
#define PIECE_WORDS_H
#include "pieces.h"
#include "words.h"

/* Ends the program if the word in hand starts no shape or set. */
void read_pieces(Reader *reader, Pieces *pieces);

#endif
