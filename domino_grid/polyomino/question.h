/* A question, from its words. Nothing after this step reads the input. */
#ifndef QUESTION_H
#define QUESTION_H
#include "board.h"
#include "pieces.h"
#include "words.h"

#ifndef FOR_DRAWING
#define FOR_DRAWING 0 /* draw.sh's build shows every question, and marks where its answer ends */
#endif

typedef enum { COUNT, SHOW, LIST } Output;
typedef enum { ONE_LENGTH, RANGE, ANY_LENGTH } Extent;

typedef struct {
    Drawing drawing; /* of the board, if it is drawn */
    Board board;     /* for a range, the longest */
    Extent extent;
    bool varies_cols; /* the range or the n is the second side */
    int64_t first_length, last_length;
    Pieces pieces;
    Output output;
    bool packs, is_distinct;
    Motions symmetric, asymmetric; /* a tiling is its own image under the first, and not the rest */
    uint64_t modulus;              /* 0 for the exact count */
} Question;

static inline bool has_symmetry_words(const Question *question)
{
    return question->is_distinct || (question->symmetric | question->asymmetric) != 0;
}

/* Reads up to the next word `board`, or the end. Messages then name the question's first line. */
Question read_question(Reader *reader);
void release_question(Question *question);

#endif
