/* Runs the problem's gen.*, and holds it to what a generator has to do. */
#pragma once
#include "../base/hash.h"
#include "../problem/problem.h"

/* What it has printed so far. {0} is nothing. */
typedef struct {
    int seeds;
    Set different;
    uint64_t first_hashes[3];
    bool has_printed;
} Printed;

/* The inputs of the next seeds: so many, or more until two of them differ. Ends the program if it
 * fails, breaks the fields, or prints the same for every seed. */
Inputs run_generator(const Problem *problem, Printed *printed, int count);

/* Of the text that it gives for a seed. */
uint64_t hash_of_seed(const Problem *problem, int seed);

/* Ends the program if it goes by the clock, and so repeats itself. One that is random in some other
 * way is an error only where the inputs have to be fixed, and otherwise gets the note returned. */
List check_seeding(const Problem *problem, const Printed *printed, bool must_be_fixed);
