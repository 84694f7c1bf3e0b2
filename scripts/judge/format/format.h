/* An input's format, as `fields` gives it. It checks an input, makes inputs, and lists simpler
 * ones. Nothing here starts a process. scripts/docs/fields.md describes the language. */
#pragma once
#include "../base/text.h"

typedef struct Format Format;

/* One whole input, as a tree. */
typedef struct Value Value;

/* With a `max_cases` above 0, the fields are one case, and a count of cases comes first. Ends the
 * program if the text is wrong, with a message that starts with `where`. */
const Format *parse_format(const char *fields, int64_t max_cases, const char *where);

typedef struct {
    Value *value;       /* NULL if there is an error */
    const char *error;  /* "line 3: a[17] must be 1..30, got 31", or NULL */
    const char *excess; /* says where more data follows the input's end, or is NULL */
} Reading;

Reading read_value(const Format *format, const char *text);

/* The same for a text that we wrote: NULL if it is illegal, or has more after its end. */
Value *legal_value(const Format *format, const char *text);

/* Laid out on lines as the fields say, with a line end after the last. The caller frees it. */
Bytes write_value(const Format *format, const Value *value);

/* The value may be NULL. */
void free_value(Value *value);

/* The most cases that an input may have, or 0 if it has no count of cases. */
int64_t most_cases(const Format *format);

/* The text of each case, with no last line end. An input with no count of cases is one case. */
List cases_in(const Format *format, const Value *value);

/* A number that says how large an input is. */
typedef struct {
    const char *name; /* "n", "len(s)", or "count(h)" for the repetitions of 1..9 ( h ... ) */
    int64_t largest;  /* in this input; INT64_MIN if the field does not come in it */
    int64_t limit;    /* the field's MAX */
    bool counts_cases;
} InputSize;

typedef struct {
    InputSize *at; /* the caller frees it */
    int count;
} InputSizes;

/* One format always gives the same names in the same order. If no number but the count of cases is
 * a length or a count, the sizes are the whole numbers that stand outside any list. */
InputSizes sizes_of(const Value *value);

/* The inputs to generate, in the order of running. The stages take turns. */
typedef struct Plan Plan;

typedef enum { SMALLEST, SMALL, GROWING, AT_LIMIT } Stage;

/* "smallest", "small", "growing" or "limit". */
const char *stage_name(Stage stage);

/* The first round is 0, and only that has the smallest inputs. Ends the program, with the cause, if
 * no input can meet the fields. */
const Plan *plan_inputs(const Format *format, int count, int round);

/* At most the count that was asked for. */
int count_planned(const Plan *plan);

/* Whether the plan has every legal input. */
bool covers_domain(const Plan *plan);

Stage stage_of(const Plan *plan, int number);

/* The text depends only on the plan and the number, from 0, and the caller frees it. It is legal,
 * but may repeat an earlier one. Its `at` is NULL if that number gives none. */
Bytes sample_input(const Plan *plan, int number);

/* A sentence for the report if the limits are reached only one at a time, or else NULL. */
const char *note_on_limits(const Plan *plan);

/* What the shrinking moves need from the loop that tries them. */
typedef struct ShrinkState {
    Value *best;   /* the simplest input that is known to fail */
    int64_t parts; /* a move cuts a list into about this many at most */
    bool is_stopped;

    /* Tries a candidate and frees it. It may be NULL, illegal, a repeat or no simpler. True if it
     * has become the best. */
    bool (*offer)(struct ShrinkState *shrinker, Value *candidate);
} ShrinkState;

/* The first offers inputs with fewer cases, and the second every other move. */
void drop_whole_cases(ShrinkState *shrinker);
void offer_moves(ShrinkState *shrinker);

/* Whether `a` has fewer numbers and letters, or else the first that differs is nearer to 0. */
bool is_simpler(const Value *a, const Value *b);
