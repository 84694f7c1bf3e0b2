/* Holds a text to the fields. It is the only judge of what is legal. */

#include "../base/encoding.h"
#include "data/expression.h"
#include "kinds/kind.h"
#include "promises/comparison.h"
#include "promises/promise.h"

/* Repetitions that read nothing are not bounded by the length of the text. */
enum { MOST_IDLE_ROUNDS = 5000000, SHOWN = 32 };

typedef struct {
    const char *rest; /* starts at the next word */
    int line;         /* of the next word */
    int last_line;    /* of the last word taken */
    int due_line;     /* where the next word would be, if lines were as the fields say */
    bool has_line;    /* as in writing */
} Cursor;

typedef struct {
    Value *value;
    Cursor cursor;
    bool heeds_lines, has_heeded_lines; /* to tell that a word is empty */
    int64_t idle_rounds;
    char *error;
} InputReader;

static void read_field(InputReader *reader, const Field *field);

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static void skip_spaces(Cursor *cursor)
{
    for (; is_space(*cursor->rest); cursor->rest++)
        cursor->line += *cursor->rest == '\n';
}

/* Its length is 0 at the end of the input. */
static InputWord next_word(Cursor cursor)
{
    const char *end = cursor.rest;
    while (*end && !is_space(*end))
        end++;
    return (InputWord){cursor.rest, (size_t)(end - cursor.rest)};
}

static int shown_length(InputWord word)
{
    return (int)smaller((int64_t)word.length, SHOWN);
}

/* Such as "[3][17]", for the groups around a field. The caller frees it. */
static char *index_of(const Value *value, const Field *field)
{
    const Field *const group = field->parent;
    if (!group || !group->parent)
        return format("%s", "");
    char *const outer = index_of(value, group);
    if (group->kind != GROUP || group == value->format->unnumbered)
        return outer;
    char *const index = format("%s[%" PRId64 "]", outer, column_of(value, group)->repetition);
    free(outer);
    return index;
}

/* Such as "a[17]". The caller frees it. */
static char *name_of(const Value *value, const Field *field)
{
    if (field->kind == LITERAL)
        return format("\"%s\"", field->name);
    char *const index = index_of(value, field);
    char *const name = format("%s%s", field->name, index);
    free(index);
    return name;
}

/* It frees the complaint. */
static void complain(InputReader *reader, int line, const Field *field, char *complaint)
{
    char *const name = name_of(reader->value, field);
    reader->error = format("line %d: %s %s", line, name, complaint);
    free(name);
    free(complaint);
}

static bool is_empty_word(InputReader *reader, const Field *field, InputWord word)
{
    const Interval lengths = bounds_of(field, reader->value);
    if (!is_within(lengths, 0))
        return false;
    if (word.length == 0 || lengths.high == 0 || strspn(word.at, field->letters) < word.length)
        return true;
    const bool is_on_later_line =
        reader->heeds_lines && reader->cursor.line > reader->cursor.due_line;
    reader->has_heeded_lines |= is_on_later_line;
    return is_on_later_line;
}

static void read_word(InputReader *reader, const Field *field)
{
    Cursor *const cursor = &reader->cursor;
    const InputWord word = next_word(*cursor);
    cursor->has_line = true;
    if (field->kind == WORD && is_empty_word(reader, field, word)) {
        add_head(reader->value, field, 0);
        return;
    }
    if (word.length == 0) {
        char *const name = name_of(reader->value, field);
        reader->error = format("line %d: the input ends before %s", cursor->line, name);
        free(name);
        return;
    }
    char *const fault = kind_of_field(field)->read(field, word, reader->value);
    if (fault) {
        complain(reader, cursor->line, field,
                 format("%s, got %.*s", fault, shown_length(word), word.at));
        free(fault);
        return;
    }
    cursor->last_line = cursor->line;
    cursor->due_line = cursor->line;
    cursor->rest += word.length;
    skip_spaces(cursor);
}

static void read_round(InputReader *reader, const Field *field, int64_t head)
{
    for (const Field *child = field + 1; child < field->end && !reader->error; child = child->end)
        if (is_taken(child, head))
            read_field(reader, child);
}

/* The first alternative that fits is taken. If none does, the error is from the one that got
 * furthest. */
static void read_choice(InputReader *reader, const Field *choice)
{
    const Cursor start = reader->cursor;
    Cursor furthest = start;
    char *error = NULL;
    Bookmark bookmark;
    set_bookmark(&bookmark, reader->value, choice);
    for (int64_t branch = 0; branch <= choice->range.high; branch++) {
        read_round(reader, choice, branch);
        if (!reader->error) {
            add_head(reader->value, choice, branch);
            free(error);
            return;
        }
        const bool is_further = reader->cursor.rest > furthest.rest;
        free(is_further ? error : reader->error);
        if (is_further) {
            error = reader->error;
            furthest = reader->cursor;
        }
        reader->error = NULL;
        reader->cursor = start;
        return_to_bookmark(&bookmark, reader->value, choice);
    }
    reader->cursor = furthest;
    reader->error = error;
    if (error)
        return;
    const InputWord word = next_word(start);
    char *const index = index_of(reader->value, choice);
    reader->error = format("line %d: no alternative of %s ( ... )%s starts with %.*s%s", start.line,
                           choice->name, index, shown_length(word), word.at,
                           word.length == 0 ? "the end of the input" : "");
    free(index);
}

static void read_rounds(InputReader *reader, const Field *group, int64_t count)
{
    for (int64_t round = 1; round <= count && !reader->error; round++) {
        const char *const start = reader->cursor.rest;
        column_of(reader->value, group)->repetition = round;
        read_round(reader, group, count);
        reader->idle_rounds += reader->cursor.rest == start;
        if (reader->idle_rounds > MOST_IDLE_ROUNDS && !reader->error)
            reader->error =
                format("line %d: %s ( ... ) comes over 5,000,000 times with nothing in it",
                       reader->cursor.line, group->name);
    }
}

/* A promise is found broken when its group ends. Reading the group again finds the line. */
static void report_violation(InputReader *reader, const Field *group, Cursor start,
                             const Promise *promise, Violation violation)
{
    const Field *first = group + 1;
    while (first + 1 < group->end && first->kind != NUMBER && !first->letters)
        first++;
    if (violation.repetition == 0) {
        reader->error = format("line %d: %s ( ... ) breaks {%s}: %s", reader->cursor.last_line,
                               group->name, promise->name, violation.cause);
    } else {
        reader->cursor = start;
        start_totals(reader->value, group);
        read_rounds(reader, group, violation.repetition - 1);
        column_of(reader->value, group)->repetition = violation.repetition;
        free(reader->error);
        char *const index = index_of(reader->value, group + 1);
        reader->error = format("line %d: %s%s breaks {%s}: %s", reader->cursor.line, first->name,
                               index, promise->name, violation.cause);
        free(index);
    }
    free(violation.cause);
}

static void read_group(InputReader *reader, const Field *group)
{
    Value *const value = reader->value;
    const Cursor start = reader->cursor;
    const int64_t count = evaluate(group->max, value);
    if (count < 0) {
        reader->error = format("line %d: the count %s %s", start.last_line, group->name,
                               count == UNDEFINED ? "divides by zero" : "is below 0");
        return;
    }
    add_head(value, group, count);
    start_totals(value, group);
    if (count == 0)
        reader->cursor.has_line |= is_one_line(group);
    read_rounds(reader, group, count);
    const Condition *const sum = reader->error ? NULL : check_totals(value, group);
    if (sum)
        reader->error = format("line %d: the total of %" PRId64 " breaks %s",
                               reader->cursor.last_line, value->totals[sum->sum], sum->text);
    for (int i = 0; i < group->promises.count && !reader->error; i++) {
        const Violation violation = group->promises.at[i]->check(value, group);
        if (violation.cause)
            report_violation(reader, group, start, group->promises.at[i], violation);
    }
}

static void read_field(InputReader *reader, const Field *field)
{
    if (field->kind == LINE_BREAK) {
        reader->cursor.due_line += reader->cursor.has_line;
        reader->cursor.has_line = false;
    } else if (field->kind == GROUP) {
        read_group(reader, field);
    } else if (field->kind == CHOICE) {
        read_choice(reader, field);
    } else {
        read_word(reader, field);
    }
    if (reader->error || field->checks.count + field->sums.count == 0)
        return;
    const Condition *const broken = check_field(reader->value, field);
    if (broken)
        complain(reader, reader->cursor.last_line, field, format("breaks %s", broken->text));
}

static InputReader read_text_as(const Format *format, const char *text, bool heeds_lines)
{
    InputReader reader = {new_value(format), {text, 1, 1, 1, false}, .heeds_lines = heeds_lines};
    skip_spaces(&reader.cursor);
    read_field(&reader, format->at);
    return reader;
}

static bool is_whole(InputReader reader)
{
    return !reader.error && !*reader.cursor.rest;
}

static void discard(InputReader reader)
{
    free_value(reader.value);
    free(reader.error);
}

/* Only an empty word makes lines matter. An input that is legal without them stays legal. */
static InputReader read_plain_text(const Format *format, const char *text)
{
    const InputReader by_lines = read_text_as(format, text, true);
    if (is_whole(by_lines) || !by_lines.has_heeded_lines)
        return by_lines;
    const InputReader by_words = read_text_as(format, text, false);
    discard(is_whole(by_words) ? by_lines : by_words);
    return is_whole(by_words) ? by_words : by_lines;
}

Value *legal_value(const Format *format, const char *text)
{
    const InputReader reader = read_plain_text(format, text);
    if (is_whole(reader))
        return reader.value;
    discard(reader);
    return NULL;
}

Reading read_value(const Format *fields, const char *text)
{
    /* A large text is nearly always plain, and is then not copied. */
    const char *c = text;
    while ((*c >= ' ' && *c <= '~') || is_space(*c))
        c++;
    char *const plain = *c ? with_plain_spaces(text) : NULL;
    const InputReader reader = read_plain_text(fields, plain ? plain : text);
    Reading reading = {reader.error ? NULL : reader.value, reader.error, NULL};
    if (reader.error)
        free_value(reader.value);
    else if (*reader.cursor.rest)
        reading.excess = format("line %d: there is more after the last case", reader.cursor.line);
    free(plain);
    return reading;
}
