/* Checks a text against the fields, and makes its value. Nothing else decides what is legal. */

#include "../base/encoding.h"
#include "data/expression.h"
#include "kinds/kind.h"
#include "promises/comparison.h"
#include "promises/promise.h"

enum { SHOWN = 32 };

typedef struct {
    const char *rest; /* starts at the next word */
    int line;         /* of the next word */
    int last_line;    /* of the last word taken */
    int due_line;     /* where the next word would be, if lines were as the fields say */
    bool has_line;    /* the present line has a word or an empty list on it */
} Cursor;

typedef struct {
    Value *value;
    Cursor cursor;
    bool heeds_lines,
        has_heeded_lines; /* whether a blank line may mean, and has meant, an empty word */
    int64_t empty_rounds;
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
    char *const name =
        format("%s%s%s", field->name,
               field->kind == GROUP || field->kind == CHOICE ? " ( ... )" : "", index);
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
    complain(reader, start.line, choice,
             format("has no alternative that starts with %.*s%s", shown_length(word), word.at,
                    word.length == 0 ? "the end of the input" : ""));
}

/* Whether a group MIN..MAX ends here, after so many repetitions. */
static bool is_at_ending(const InputReader *reader, const Field *group, int64_t count)
{
    Cursor cursor = reader->cursor;
    if (!group->ending || !*cursor.rest)
        return !*cursor.rest;
    if (group->ending->kind == LINE_BREAK)
        return cursor.line > cursor.due_line &&
               (count > 0 || evaluate(group->min, reader->value) <= 0);
    for (const Field *mark = group->ending; mark < group->after_ending; mark++) {
        const InputWord word = next_word(cursor);
        char *const fault = kind_of_field(mark)->read(mark, word, reader->value);
        free(fault);
        if (fault)
            return false;
        column_of(reader->value, mark)->count -= has_head(mark);
        cursor.rest += word.length;
        skip_spaces(&cursor);
    }
    return true;
}

/* Gives how many it has read, which only a group MIN..MAX can leave below `most`. */
static int64_t read_rounds(InputReader *reader, const Field *group, int64_t most)
{
    int64_t count = 0;
    while (count < most && !reader->error &&
           !(group->is_size && is_at_ending(reader, group, count))) {
        const char *const start = reader->cursor.rest;
        count++;
        column_of(reader->value, group)->repetition = count;
        read_round(reader, group, most);
        reader->empty_rounds += reader->cursor.rest == start;
        if (reader->empty_rounds > MOST_EMPTY_ROUNDS && !reader->error)
            reader->error =
                format("line %d: %s ( ... ) comes over 5,000,000 times with nothing in it",
                       reader->cursor.line, group->name);
    }
    return count;
}

static void read_group(InputReader *reader, const Field *group)
{
    Value *const value = reader->value;
    const int64_t most = evaluate(group->max, value);
    if (most < 0) {
        reader->error = format("line %d: the count %s %s", reader->cursor.last_line, group->name,
                               most == UNDEFINED ? "divides by zero" : "is below 0");
        return;
    }
    start_totals(value, group);
    const int64_t count = read_rounds(reader, group, most);
    add_head(value, group, count);
    if (count == 0)
        reader->cursor.has_line |= is_one_line(group);
    if (reader->error)
        return;
    const bool has_more = group->is_size && !is_at_ending(reader, group, count);
    const Condition *const sum = check_totals(value, group);
    if (has_more || !is_within(bounds_of(group, value), count))
        reader->error = format("line %d: %s ( ... ) comes %s %" PRId64 " times",
                               reader->cursor.line, group->name, has_more ? "over" : "only", count);
    else if (sum)
        reader->error = format("line %d: the total of %" PRId64 " breaks %s",
                               reader->cursor.last_line, value->totals[sum->sum], sum->text);
}

/* A promise is checked when its group ends. Where one repetition is to blame, reading the group
 * again from `start` finds its line. */
static void check_promise(InputReader *reader, const Promise *promise, Cursor start)
{
    const Field *field = promise->field;
    const Violation violation = promise->kind->check(promise, reader->value);
    if (!violation.cause)
        return;
    int line = reader->cursor.last_line;
    if (violation.repetition > 0) {
        reader->cursor = start;
        start_totals(reader->value, field);
        read_rounds(reader, field, violation.repetition - 1);
        free(reader->error);
        column_of(reader->value, field)->repetition = violation.repetition;
        line = reader->cursor.line;
        field = promise->keys.count > 0 ? promise->keys.at[0] : field;
    }
    complain(reader, line, field, format("breaks %s: %s", promise->text, violation.cause));
    free(violation.cause);
}

static void read_field(InputReader *reader, const Field *field)
{
    const Cursor start = reader->cursor;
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
    for (int i = 0; i < field->promises.count && !reader->error; i++)
        check_promise(reader, &field->promises.at[i], start);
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

/* A blank line is first taken for an empty word. If the input is illegal that way, it is read again
 * with blank lines ignored. */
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
