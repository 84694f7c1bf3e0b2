/* {once[SE]} is short for {count[S]==1 count[E]==1}, as for a maze's start and end. */
#include "../data/expression.h"
#include "promise.h"

static void attach_once(Format *format, Promise *promise)
{
    for (const char *letter = promise->letters; *letter; letter++)
        add_promise(format, (Promise){&count_promise, promise->text, promise->field,
                                      .letters = copy_of(letter, 1), .relation = SAME,
                                      .limit = whole_constant(1)});
}

const PromiseKind once_promise = {"^once\\[[!-~]+]$", "once[SE]", .attach = attach_once};
