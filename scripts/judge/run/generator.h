/* Runs the problem's gen.*, and holds it to what a generator has to do. */
#pragma once
#include "../problem/problem.h"

/* The inputs of so many seeds. Ends the program if it fails, or breaks the fields. */
Inputs run_generator(const Problem *problem, int first_seed, int count);

/* Of the text that it gives for a seed. */
uint64_t hash_of_seed(const Problem *problem, int seed);

/* What it has made so far. */
typedef struct {
    int seeds, different;
    uint64_t first_hashes[3];
    bool has_printed;
} Yield;

/* Ends the program if it has printed nothing for several seeds. */
void need_output(const Problem *problem, Yield yield);

/* Ends the program if it ignores its seed, and so repeats itself. One that is random in some other
 * way is an error only where the inputs have to be fixed, and otherwise gets the note returned. */
List check_seeding(const Problem *problem, Yield yield, bool must_be_fixed);
