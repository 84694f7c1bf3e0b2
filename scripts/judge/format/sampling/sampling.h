/* Makes a random input to a spec. */
#pragma once
#include "../data/spec.h"

/* A legal input, which the caller frees. If none is found its `at` is NULL, and `obstacle` says
 * what stood in the way. */
Bytes sample_text(const Format *format, InputSpec spec, const char **obstacle);

typedef struct {
    int64_t bytes;    /* an upper estimate */
    bool is_squeezed; /* an earlier size left little for a later one, as h does in {h*w<=2e5} */
} Estimate;

/* How large an input would be with no limit on its bytes. It makes no input, so it is quick. */
Estimate estimate_input(const Format *format, Sizing sizing, const Field *focus);
