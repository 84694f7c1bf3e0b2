/* "TEXT", which is the field's name. */
#include "kind.h"

static char *read_literal(const Field *field, InputWord word, Value *value)
{
    (void)value;
    const bool is_same =
        word.length == strlen(field->name) && memcmp(word.at, field->name, word.length) == 0;
    return is_same ? NULL : format("should come here");
}

static size_t write_literal(const Field *field, int64_t head, const int64_t *letters, char *to)
{
    (void)head;
    (void)letters;
    return (size_t)sprintf(to, "%s", field->name);
}

const WordKind literal_kind = {read_literal, write_literal};
