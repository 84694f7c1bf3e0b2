/* The one way to ask the reference for answers, and to decide whether it is believed. */
#pragma once
#include "../../base/hash.h"
#include "../problem.h"

struct Reference {
    const char *path;
    Queue *hasty, *patient; /* for generated inputs, and for the few that a user has chosen */
    const char *distrust;   /* why it may answer nothing, or NULL */
    Reach reach;
    const char *first_miss; /* what happened on the first input that was too much for it, or NULL */
    Extent first_missed;
    bool fails_all_stored; /* it has given up on the smallest stored input, and has answered none */
    bool has_printed;      /* anything but white space */
    Set answers;           /* the hashes of the first two that differ */
};

Reference *new_reference(const Problem *problem, const Program *program, Limits ample);

bool can_answer(const Problem *problem);

typedef enum { HASTY, PATIENT } Patience;

/* Gives each input the reference's answer, or none if it is past its reach. Ends the program if the
 * reference fails in a way that an input's size does not explain. */
void answer_inputs(const Problem *problem, Inputs inputs, Patience patience);
Input answered(const Problem *problem, Input input, Patience patience);

/* For a question that may be illegal, so that no failure is held against it. Gives the path of its
 * output, or NULL. */
const char *answer_if_able(const Problem *problem, const char *input, List arguments);

/* Whether an answer came from the reference, on an input since found to be past its reach. */
bool is_discredited(const Problem *problem, Input input);

/* Ends the program if it has been asked, and has failed on every input. */
void need_some_answer(const Problem *problem);

/* Whether further inputs could still show that it is of no use. */
bool is_reference_in_doubt(const Problem *problem);

/* Before a verdict rests on its answer. Ends the program if it has printed nothing on any input, or
 * if, with no checker to allow that, it answers this one differently the second time. */
void confirm_answer(const Problem *problem, Input input);
