/* A format, once it is parsed: a tree of fields, with the expressions and promises on them. */
#pragma once
#include "../format.h"
#include "interval.h"

enum { MOST_FIELDS = 1000, MOST_DEPTH = 20, MOST_SUMS = 8 };

/* Repetitions with no word in them take time but no text, so an input may have only so many. */
enum { MOST_EMPTY_ROUNDS = 5000000 };

/* The parser adds a child to a word and to a group of alternatives, and five fields of its own. */
enum { FIELD_ROOM = 2 * MOST_FIELDS + 5 };

typedef struct Field Field;
typedef struct Promise Promise;

typedef struct {
    const Field **at;
    int count;
} Fields;

typedef enum { CONSTANT, LATEST, REPETITION, OPERATION } ExpressionKind;

typedef struct Expression {
    ExpressionKind kind;
    int decimals;       /* its value is in units of 10^-decimals */
    const char *digits; /* of a constant */
    int64_t number;     /* the constant, capped to 64 bits */
    const Field *field; /* the field of a name, or the group of a # */
    char operation;     /* as calculate_digits takes it */
    const struct Expression *left, *right;
} Expression;

/* A relation is the set of outcomes that it allows, so <= is LESS | SAME. */
enum { LESS = 1, SAME = 2, MORE = 4 };

/* A comparison, such as {u!=v} or {sum(n)<=2e5}. */
typedef struct Condition {
    const Expression *left;
    int relation;
    const Expression *right;
    const char *text;                  /* for messages */
    int sum;                           /* the total that `left` is added to, or NOWHERE */
    const struct Condition *otherwise; /* what follows its ||, or NULL */
} Condition;

typedef struct {
    Condition *at;
    int count;
} Conditions;

typedef enum { NUMBER, LONG_NUMBER, WORD, LETTER, GROUP, CHOICE, LITERAL, LINE_BREAK } FieldKind;

/* Each time that a field comes in an input, it has one number, its *head*. That is a number's
 * value, a letter's place in its alphabet, a group's count, or the alternative that a choice took.
 * A word is a group of letters, and so is a number past 64 bits. A literal and a line break have
 * none. */
struct Field {
    FieldKind kind;
    const char *name;
    int id; /* its place in the format */
    const Field *parent;
    const Field *end; /* the fields inside it are those from the next one up to here */
    int branch;       /* the alternative that it is in, if its parent is a choice */

    const Expression *min, *max; /* of the head, or of a long number's value */
    Interval range;              /* the least MIN and the greatest MAX in any input */
    int decimals;
    const char *letters;   /* of a word or a long number */
    bool needs_all_values; /* even the smallest inputs take every value, as a maze needs its S */

    bool is_count; /* the length of a list depends on it */
    bool is_size;  /* it is a count, or says how many vertices or places there are */

    /* A group MIN..MAX is a size itself, and ends where these fields come. They are one line break,
     * or words such as "0" "0". With none, it runs to the end of the input. */
    const Field *ending, *after_ending;

    Conditions checks;      /* they must hold once it is read */
    Conditions constraints; /* a sampler keeps these possible, or the input could not be finished */
    Conditions sums;        /* the totals that grow once it is read */
    Conditions totals;      /* the sums that are over its repetitions */
    Conditions shares;      /* what one of its repetitions adds to each total */
    struct {
        Promise *at;
        int count;
    } promises;
};

struct Format {
    Field *at; /* the first is a group that comes once, and holds the rest */
    int count;
    int sums;
    const Field *cases;      /* the group of cases, or NULL */
    const Field *case_count; /* the number that counts them */
    const Field *unnumbered; /* the group that max_cases adds, or NULL */
    const char *where;
};

/* Ends the program, for a mistake in the fields. */
void refuse_fields(const Format *format, const char *cause) __attribute__((noreturn));

static inline bool has_head(const Field *field)
{
    return field->kind != LITERAL && field->kind != LINE_BREAK;
}

/* Whether it is a list, whose head is its length. */
static inline bool is_list(const Field *field)
{
    return field->kind == GROUP || field->kind == WORD || field->kind == LONG_NUMBER;
}

static inline bool is_plain_number(const Field *field)
{
    return field->kind == NUMBER && !field->is_size;
}

static inline bool is_inside(const Field *field, const Field *outer)
{
    return outer < field && field < outer->end;
}

/* Whether it is in any group other than the cases. */
static inline bool is_in_list(const Format *format, const Field *field)
{
    return field->parent != format->at && field->parent != format->cases;
}

/* Whether they are in the same group and the same alternative. */
static inline bool are_beside(const Field *a, const Field *b)
{
    return a->parent == b->parent && a->branch == b->branch;
}

/* How often a field's children come after that head: a list's length, or 1 for a choice. */
static inline int64_t rounds_of(const Field *field, int64_t head)
{
    return is_list(field) ? head : field->kind == CHOICE;
}

/* Whether the child comes at all. In a choice, only those of one alternative do. */
static inline bool is_taken(const Field *child, int64_t parent_head)
{
    return child->parent->kind != CHOICE || child->branch == parent_head;
}

/* The field whose head is a group's count: n for `n ( ... )`, and the group itself for
 * `1..9 ( ... )`. NULL for any other count. */
const Field *counter_of(const Field *group);

/* The group's first number if `before` is 0, its second if it is 1, and so on; or NULL. */
const Field *number_in(const Field *group, int before);

/* Whether a group has no line break in it. Such a group is a blank line when it is empty. */
bool is_one_line(const Field *group);
