/* Prepares what all the submissions of a run share: the problem's programs, and the inputs. */
#pragma once
#include "../fix/fix.h"
#include "options.h"

typedef struct {
    const Options *options;
    Problem *problem;
    Inputs stored;
    Tests *tests;
    FixRequest search; /* its time is 0 if none is wanted */
} Setup;

/* How to build a submission: the problem's recipe, with the user's limits and flags. */
Recipe recipe_for(const Problem *problem, const Options *options);

/* Starts to build a submission. Ends the program if the options do not suit it. */
Build start_submission(const Problem *problem, const Options *options, Source source);

/* Builds the problem's programs, and reads and tries its stored inputs. */
Setup set_up(Problem *problem, const Options *options);

/* Chooses the inputs. For a class, they are all made at once. */
void choose_tests(Setup *setup);

/* The reasons why the online judge would not take the program. */
List notes_on(const Program *program);
