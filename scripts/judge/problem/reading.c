#include "reading.h"

#include "../base/encoding.h"

#define SPACES " \t\n\v\f\r"

typedef struct {
    Fields fields;
    char *rest;
    int line, next_line; /* of the last word taken, and of `rest` */
    const char **latest;
    Layout layout;
    const char *error;
} Reader;

/* "" at the end of the input. It ends the word where it stands, in the reader's copy of the text.
 */
static const char *take_word(Reader *reader)
{
    char *const word = reader->rest + strspn(reader->rest, SPACES);
    reader->line = reader->next_line;
    for (const char *c = reader->rest; c < word; c++)
        reader->line += *c == '\n';
    char *const end = word + strcspn(word, SPACES);
    reader->next_line = reader->line + (*end == '\n');
    reader->rest = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

/* What is wrong with a value, or NULL. */
static const char *fault_of(const Reader *reader, Field field, const char *word)
{
    const char *const min = value_of_bound(field.min, reader->latest);
    const char *const max = value_of_bound(field.max, reader->latest);
    const char *const size = field.kind == WORD ? format("%zu", strlen(word)) : plain_number(word);
    if (!*word)
        return format("the input ends before %s", field.name);
    if (field.kind == WORD && word[strspn(word, field.letters)] != '\0')
        return format("%s may hold only [%s], got %.32s", field.name, field.letters, word);
    if (!size)
        return format("%s must be a whole number, got %.32s", field.name, word);
    if (is_less(size, min) || is_less(max, size))
        return format("%s must be %s..%s%s, got %.32s", field.name, min, max,
                      field.kind == WORD ? " letters long" : "", word);
    return NULL;
}

static const char *take_value(Reader *reader, Field field)
{
    const char *const word = take_word(reader);
    const char *const fault = fault_of(reader, field, word);
    if (fault) {
        reader->error = format("line %d: %s", reader->line, fault);
        return "0";
    }
    return field.kind == WORD ? word : plain_number(word);
}

static void take_fields(Reader *reader, int first, int end)
{
    for (int at = first; at < end && !reader->error; at = reader->fields.at[at].end) {
        const Field field = reader->fields.at[at];
        if (field.kind == LINE_BREAK) {
            lay_break(&reader->layout);
        } else if (field.kind == GROUP) {
            const int64_t times = bound_as_integer(field.max, reader->latest);
            if (times == 0)
                lay_empty_group(&reader->layout, reader->fields, at);
            for (int64_t i = 0; i < times && !reader->error; i++)
                take_fields(reader, at + 1, field.end);
        } else {
            reader->latest[at] = take_value(reader, field);
            lay_value(&reader->layout, reader->latest[at]);
        }
    }
}

Reading read_cases(Fields fields, int64_t max_cases, const char *text)
{
    char *const copy = with_plain_spaces(text);
    Reader reader = {fields, copy, .next_line = 1,
                     .latest = allocate((size_t)fields.count * sizeof(char *))};
    const Field count = {WHOLE_NUMBER, "the number of cases", .min = {"1", NOWHERE},
                         .max = {format("%" PRId64, max_cases), NOWHERE}};
    const int64_t cases = max_cases > 0 ? strtoll(take_value(&reader, count), NULL, 10) : 1;
    Reading reading = {0};
    for (int64_t i = 0; i < cases && !reader.error; i++) {
        reader.layout = (Layout){0};
        take_fields(&reader, 0, fields.count);
        add(&reading.cases, laid_out(&reader.layout));
    }
    const char *const next_word = take_word(&reader);
    if (*next_word)
        reading.excess = format("line %d: there is more after the last case", reader.line);
    free(copy);
    free((void *)reader.latest);
    return reader.error ? (Reading){.error = reader.error} : reading;
}

char *input_of(List cases, int64_t max_cases)
{
    char *const body = joined(cases, "\n");
    char *const text = max_cases > 0 ? format("%d\n%s\n", cases.count, body) : format("%s\n", body);
    free(body);
    return text;
}
