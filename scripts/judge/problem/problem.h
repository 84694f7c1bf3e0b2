/* A problem: its folder, its terms, and the programs that make and check its inputs.
 * Any fault of those programs ends the run with an error, and is never a verdict. */
#pragma once
#include "folder.h"
#include "terms.h"

/* What one run reads. */
typedef struct {
    const char *name, *path;
    const char *answer; /* a path, or NULL if the reference was too slow to give one */
    bool is_generated;
    bool is_optional; /* it is left out once the time for generated inputs is up */
} Input;

typedef struct {
    Input *at;
    int count;
} Inputs;

typedef struct {
    const Places *places;
    const char *name; /* as the user typed it */
    const char *folder;
    Contents contents;
    Terms terms;
    const Program *reference, *generator, *checker; /* or NULL */
    const Program *suite;                           /* the same */
    uint64_t hash;                                  /* of the terms, and of those programs */
} Problem;

/* Those in tests/. */
List list_problems(const char *root);

/* By one of our names, or else by a folder's path. It builds the problem's programs. */
Problem load_problem(const Places *places, Languages languages, const char *name);

/* A brute force may run out of time, which is no fault of it. */
bool is_brute(const Problem *problem);

/* Starts one of the problem's programs, with ample limits. A `time` of 0 is ample too. */
Runner start_helper(const Problem *problem, const Program *helper, int64_t time);

/* Ends the program for a run of one that failed. `occasion` is such as "on sample-1". */
void blame(const Problem *problem, const Program *helper, Runner runner, Run run,
           const char *occasion) __attribute__((noreturn));

/* Has the reference, on its runner, write an input's answer. Gives false if it ran out of time or
 * memory, and blames it for any other failure. */
bool write_answer(const Problem *problem, Runner reference, Input input);

/* A new input with that text, and no answer yet. */
Input new_input(const Problem *problem, const char *name, Bytes text);

/* The same, with the reference's answer, or none if a brute force is too slow for it. */
Input answered_input(const Problem *problem, const char *name, Bytes text);

void add_inputs(Inputs *inputs, Inputs more);

/* Saves an input for the user, and gives the path, or NULL if it cannot. */
const char *save_input(const Problem *problem, const char *path);
