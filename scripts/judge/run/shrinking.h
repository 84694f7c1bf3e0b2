/* The one loop that makes a failing input smaller. The moves are those of the format. */
#pragma once
#include "../format/format.h"

typedef enum { STILL_FAILS, DOES_NOT_FAIL, STOP_SHRINKING } Attempt;

/* Tries an input. It is legal, new, and simpler than the last one that failed. */
typedef Attempt TryInput(Bytes text, void *context);

/* Where the fields may not tell all that is promised, only whole cases are dropped. */
typedef enum { WHOLE_CASES, ANY_MOVE } Scope;

/* The smallest input is the last that still failed. Gives false if it was stopped, by an attempt or
 * by the deadline, before the moves ran out. It takes over the value, and frees it. */
bool shrink(const Format *format, Value *failing, Scope scope, int64_t deadline,
            TryInput *try_input, void *context);
