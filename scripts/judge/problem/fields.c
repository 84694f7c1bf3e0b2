#include "fields.h"

#include "../base/terminal.h"

typedef struct {
    List words;
    int next;
    Fields fields;
    const char *where;
} Parser;

const char *plain_number(const char *word)
{
    const bool is_negative = word[0] == '-';
    const char *digits = word + (is_negative || word[0] == '+');
    if (!*digits || digits[strspn(digits, "0123456789")] != '\0')
        return NULL;
    while (digits[0] == '0' && digits[1] != '\0')
        digits++;
    if (!is_negative || digits[0] == '0')
        return digits;
    return digits == word + 1 ? word : format("-%s", digits);
}

bool is_less(const char *a, const char *b)
{
    if (a[0] == '-' && b[0] == '-')
        return is_less(b + 1, a + 1);
    if (a[0] == '-' || b[0] == '-')
        return a[0] == '-';
    const size_t a_length = strlen(a), b_length = strlen(b);
    return a_length == b_length ? strcmp(a, b) < 0 : a_length < b_length;
}

const char *value_of_bound(Bound bound, const char *const *latest)
{
    if (bound.field == NOWHERE)
        return bound.digits;
    return latest[bound.field] ? latest[bound.field] : "0";
}

int64_t bound_as_integer(Bound bound, const char *const *latest)
{
    return strtoll(value_of_bound(bound, latest), NULL, 10);
}

static void refuse(const Parser *parser, const char *cause)
{
    die(format("%s: fields: %s", parser->where, cause));
}

/* "" after the last. */
static const char *peek(const Parser *parser)
{
    return parser->next < parser->words.count ? parser->words.at[parser->next] : "";
}

static const char *take(Parser *parser)
{
    const char *const word = peek(parser);
    parser->next++;
    return word;
}

static int earlier_number(const Parser *parser, const char *name)
{
    for (int i = parser->fields.count - 1; i >= 0; i--)
        if (parser->fields.at[i].kind == WHOLE_NUMBER && equal(parser->fields.at[i].name, name))
            return i;
    return NOWHERE;
}

static Bound take_bound(Parser *parser, const char *name)
{
    const char *const word = take(parser);
    const Bound bound = {plain_number(word), earlier_number(parser, word)};
    if (!*word || strchr("()/", word[0]))
        refuse(parser, format("%s needs a MIN and a MAX", name));
    if (!bound.digits && bound.field == NOWHERE)
        refuse(parser, format("a bound of %s is %s, which is neither a whole number in digits nor "
                              "the name of an earlier number",
                              name, word));
    return bound;
}

static const char *take_letters(Parser *parser)
{
    const char *const word = take(parser);
    if (!matches(word, "^\\[[!-~]+]$"))
        refuse(parser, format("%s should be ASCII letters between [ and ], with no space", word));
    List letters = {0};
    for (const char *c = word + 1; c[1]; c++) {
        const bool is_range = c[1] == '-' && c[2] && c[3];
        const char last = c[is_range ? 2 : 0];
        if (last < c[0])
            refuse(parser, format("the range %.3s in %s runs backwards", c, word));
        for (char letter = c[0]; letter <= last; letter++)
            add(&letters, format("%c", letter));
        c += is_range ? 2 : 0;
    }
    return joined(letters, "");
}

static void use_as_size(Parser *parser, Bound bound)
{
    const Field *const size = bound.field == NOWHERE ? NULL : &parser->fields.at[bound.field];
    const char *const least = size ? size->min.digits : bound.digits;
    if (least && least[0] == '-')
        refuse(parser,
               format("%s is a length, so it cannot be below 0", size ? size->name : least));
    if (size)
        parser->fields.at[bound.field].is_size = true;
}

static Field take_value(Parser *parser, const char *name)
{
    Field field = {.kind = peek(parser)[0] == '[' ? WORD : WHOLE_NUMBER, .name = name};
    if (field.kind == WORD)
        field.letters = take_letters(parser);
    field.min = take_bound(parser, name);
    field.max = take_bound(parser, name);
    if (field.min.digits && field.max.digits && is_less(field.max.digits, field.min.digits))
        refuse(parser, format("the MIN of %s is above its MAX", name));
    if (field.kind == WORD) {
        use_as_size(parser, field.min);
        use_as_size(parser, field.max);
    }
    return field;
}

static Field take_group_start(Parser *parser, const char *name)
{
    take(parser);
    const Bound times = {plain_number(name), earlier_number(parser, name)};
    if (!times.digits && times.field == NOWHERE)
        refuse(parser, format("%s ( ... ) needs an earlier number called %s", name, name));
    use_as_size(parser, times);
    return (Field){GROUP, name, times, times, NULL, 0, false};
}

/* Up to a closing bracket, or the end. */
static void take_fields(Parser *parser)
{
    while (*peek(parser) && !equal(peek(parser), ")")) {
        const char *const name = take(parser);
        const int place = parser->fields.count;
        Field field = {.kind = LINE_BREAK};
        if (equal(name, "("))
            refuse(parser, "a ( needs a name before it, to say how often it comes");
        if (!equal(name, "/"))
            field = equal(peek(parser), "(") ? take_group_start(parser, name)
                                             : take_value(parser, name);
        APPEND(&parser->fields, field);
        if (field.kind == GROUP) {
            take_fields(parser);
            const char *const closing = take(parser);
            if (!*closing || parser->fields.count == place + 1)
                refuse(parser, format("%s ( needs some fields, and then a )", name));
        }
        parser->fields.at[place].end = parser->fields.count;
    }
}

/* A bracket is a word by itself, unless it is among the letters of a word. */
static List words_of(const char *text)
{
    List words = {0};
    const List parts = split(text, " \t\n");
    for (int i = 0; i < parts.count; i++) {
        if (parts.at[i][0] == '[')
            add(&words, parts.at[i]);
        else
            add_all(&words, split(replaced(replaced(parts.at[i], "(", " ( "), ")", " ) "), " "));
    }
    return words;
}

Fields parse_fields(const char *text, const char *where)
{
    Parser parser = {.words = words_of(text), .where = where};
    take_fields(&parser);
    if (*peek(&parser))
        refuse(&parser, "a ) has no (");
    return parser.fields;
}

static void lay(Layout *layout, const char *text)
{
    const size_t length = strlen(text);
    if (layout->text.size + length >= layout->room) {
        layout->room = 2 * (layout->text.size + length) + 1;
        layout->text.at = resized(layout->text.at, layout->room);
    }
    memcpy(layout->text.at + layout->text.size, text, length + 1);
    layout->text.size += length;
}

void lay_value(Layout *layout, const char *value)
{
    if (layout->text.size > 0 && layout->text.at[layout->text.size - 1] != '\n')
        lay(layout, " ");
    lay(layout, value);
    layout->has_line = true;
}

void lay_break(Layout *layout)
{
    lay(layout, layout->has_line ? "\n" : "");
    layout->has_line = false;
}

void lay_empty_group(Layout *layout, Fields fields, int group)
{
    for (int i = group + 1; i < fields.at[group].end; i++)
        if (fields.at[i].kind == LINE_BREAK)
            return;
    layout->has_line = true;
}

const char *laid_out(Layout *layout)
{
    lay_break(layout);
    if (layout->text.size > 0)
        layout->text.at[layout->text.size - 1] = '\0';
    return layout->text.at;
}
