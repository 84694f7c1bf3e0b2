/* The ways to cover one position. */
#ifndef WAYS_H
#define WAYS_H
#include "cover.h"

/* Fills in a site's ways and their changes. */
void find_ways(const Cover *cover, int64_t position, Site *site);

#endif
