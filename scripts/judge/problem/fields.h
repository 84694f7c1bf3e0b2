/* An input's format, as `fields` in limits.sh gives it. It is used to check an input (reading.h),
 * to make one (sampling.h) and to cut one down (cutting.h). */
#pragma once
#include "../base/text.h"

typedef enum { WHOLE_NUMBER, WORD, GROUP, LINE_BREAK } FieldKind;

/* A number in digits, or else the latest value of an earlier field. Numbers are kept as text, so
 * that they can have any length. */
typedef struct {
    const char *digits;
    int field; /* NOWHERE if it has digits */
} Bound;

typedef struct {
    FieldKind kind;
    const char *name;
    Bound min, max;      /* of a number, of a word's length, or of how often a group comes */
    const char *letters; /* of a word */
    int end;             /* the place after it, and after all that is inside a group */
    bool is_size;        /* a number that says how long something is */
} Field;

typedef struct {
    Field *at;
    int count;
} Fields;

/* Ends the program if the text is wrong, with a message that starts with `where`. */
Fields parse_fields(const char *text, const char *where);

/* `latest` holds the latest value of each field, or NULL. */
const char *value_of_bound(Bound bound, const char *const *latest);

/* The same, held within the range of the type. */
int64_t bound_as_integer(Bound bound, const char *const *latest);

/* Less any plus sign and leading zeros. NULL if the word is no whole number. */
const char *plain_number(const char *word);

/* For two plain numbers. */
bool is_less(const char *a, const char *b);

/* Lays values out on lines as the fields say. {0} is an empty one. */
typedef struct {
    Bytes text;
    size_t room;
    bool has_line; /* one has been started, if only by an empty list */
} Layout;

void lay_value(Layout *layout, const char *value);
void lay_break(Layout *layout);

/* A list with nothing in it still has its line. */
void lay_empty_group(Layout *layout, Fields fields, int group);

/* The text, with no line end after its last line. */
const char *laid_out(Layout *layout);
