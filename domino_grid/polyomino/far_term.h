/* A term of a recurrence, in about log n steps. */
#ifndef FAR_TERM_H
#define FAR_TERM_H
#include "recurrence.h"

Number far_term(const Recurrence *recurrence, uint64_t n);

#endif
