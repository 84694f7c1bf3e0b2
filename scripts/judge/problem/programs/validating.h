/* Tells whether an input is legal: by the fields, and by the problem's validators. */
#pragma once
#include "../problem.h"

/* How a file breaks the format, or NULL. Without a format, none does. */
const char *misfit_of(const Problem *problem, const char *path);

/* For each input, why a validator rejects it, or NULL. */
List objections_to(const Problem *problem, Inputs inputs);
const char *objection_to(const Problem *problem, Input input);

/* The first line that the first validator prints about an input, or NULL. It decides nothing. */
const char *remark_on(const Problem *problem, Input input);

/* Whether the fields and the validators are all there is to know. A generator may keep promises
 * that the fields do not state, and then only a validator can tell. */
bool can_vouch(const Problem *problem);
