/* Makes a random input to a spec. */
#pragma once
#include "../data/spec.h"

/* A legal input, which the caller frees. If none is found its `at` is NULL, and `obstacle` says
 * what stood in the way. */
Bytes sample_text(const Format *format, InputSpec spec, const char **obstacle);

typedef struct {
    int64_t bytes;    /* roughly, and at most */
    bool is_squeezed; /* an earlier size left little for a later one, as h does in {h*w<=2e5} */
} Estimate;

/* What the spec would give if room were no object. It is quick. */
Estimate estimate_input(const Format *format, InputSpec spec);
