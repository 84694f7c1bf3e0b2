/* The one loop that makes a failing input smaller. The moves are those of the format. */
#pragma once
#include "../format/format.h"

typedef enum { STILL_FAILS, DOES_NOT_FAIL, STOP_SHRINKING } Attempt;

/* Tries an input. It is legal, new, and simpler than the last one that failed. */
typedef Attempt TryInput(Bytes text, void *context);

/* Where the fields may not tell all that is promised, only whole cases are dropped. */
typedef enum { WHOLE_CASES, ANY_MOVE } Scope;

/* The result is the last input for which `try_input` said STILL_FAILS. Gives false if an attempt or
 * the deadline stopped it early. It frees the value. */
bool shrink(const Format *format, Value *failing, Scope scope, int64_t deadline,
            TryInput *try_input, void *context);
