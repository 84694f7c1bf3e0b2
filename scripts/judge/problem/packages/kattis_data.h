/* The inputs of a Kattis package, each with the flags of its group. */
#pragma once
#include "../contents.h"

/* `flags` are those of problem.yaml, which come before a group's. Without a checker of the
 * package's own, they all have to be the default validator's. The contents gain their inputs, and
 * the grading of data/secret. */
Contents with_kattis_data(const Site *site, Contents contents, List flags);
