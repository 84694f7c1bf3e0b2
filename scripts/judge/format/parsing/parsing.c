/* From the words of `fields` to the tree of fields. */
#include "parsing.h"
#include "../../base/terminal.h"
#include "../data/expression.h"
#include "../kinds/kind.h"
#include "../promises/comparison.h"

/* A number that bounds those in a list counts places or vertices, if its MAX is at most this. */
enum { MOST_PLACES = 5000000 };

enum { MOST_WORDS = 10 * MOST_FIELDS };

typedef struct {
    List words;
    int next;
    Format *format;
    int depth, fields;
} Parser;

static void take_fields(Parser *parser, Context context);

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

static Field *add_field(Format *whole, Context context, FieldKind kind, const char *name)
{

    Field *const field = &whole->at[whole->count];
    *field = (Field){kind, name, whole->count, context.parent, field + 1, .branch = context.branch};
    whole->count++;
    return field;
}

static Context inside(const Format *format, const Field *parent)
{
    return (Context){format, .parent = parent};
}

static void set_bounds(Field *field, const Expression *min, const Expression *max)
{
    field->min = with_decimals(min, max->decimals);
    field->max = with_decimals(max, min->decimals);
    field->decimals = field->min->decimals;
    field->range =
        (Interval){foresee(field->min, NULL, NULL).low, foresee(field->max, NULL, NULL).high};
}

static void add_letters(Format *format, Field *word, const char *letters)
{
    Field *const letter = add_field(format, inside(format, word), LETTER, word->name);
    set_bounds(letter, whole_constant(0), whole_constant((int64_t)strlen(letters) - 1));
    word->letters = letters;
    word->end = letter + 1;
}

static void use_as_length(Format *whole, Field *list)
{
    const bool is_one_name = list->min->kind == LATEST;
    const Expression *const least = is_one_name ? list->min->field->min : list->min;
    const char *const name = is_one_name ? list->min->field->name : list->name;
    if (least->number < 0 || list->range.high < 0)
        refuse_fields(whole, format("%s is a length, so it cannot be below 0", name));
    if (list->decimals > 0)
        refuse_fields(whole, format("%s is a length, so it cannot have decimals", name));
    list->range.low = larger(list->range.low, 0);
    for (Field *field = whole->at; field < list; field++) {
        if (field->kind == GROUP)
            continue;
        if (mentions_field(list->min, field) || mentions_field(list->max, field)) {
            field->is_size = true;
            field->is_count = true;
        }
        /* A length past 64 bits cannot come in any input, so 64 bits will do for it. */
        if (field->is_count && field->kind == LONG_NUMBER)
            field->kind = NUMBER;
    }
    add_constraint(
        whole, list,
        (Condition){list->max, MORE | SAME, whole_constant(0), list->name, .sum = NOWHERE});
}

static const char *take_letters(Parser *parser)
{
    const char *const word = take(parser);
    if (!matches(word, "^\\[[!-~]+]$"))
        refuse_fields(parser->format,
                      format("%s should be ASCII letters between [ and ], with no space",
                             printable(word, 40)));
    return expand_ranges(parser->format, copy_of(word + 1, strlen(word) - 2));
}

/* Refuses bounds that are always the wrong way round, and has a sampler avoid those that can be. */
static void keep_in_order(Format *whole, const Field *field)
{
    const Expression *const width = operation_on(field->max, '-', field->min);
    if (width->number < 0)
        refuse_fields(whole, format("the MIN of %s is above its MAX", field->name));
    if (foresee(width, NULL, NULL).low < 0)
        add_constraint(whole, field,
                       (Condition){field->min, LESS | SAME, field->max,
                                   format("the MIN and MAX of %s", field->name), .sum = NOWHERE});
}

static const Expression *take_bound(Parser *parser, Context context, const char *name)
{
    const char *const word = take(parser);
    if (!*word || matches(word, "^([()/|]$|[{])"))
        refuse_fields(parser->format, format("%s needs a MIN and a MAX", name));
    return parse_formula(context, word, format("a bound of %s", name));
}

static void take_value(Parser *parser, Context context, const char *name)
{
    Format *const whole = parser->format;
    const char *const letters = peek(parser)[0] == '[' ? take_letters(parser) : NULL;
    const Expression *const min = take_bound(parser, context, name);
    const bool is_fixed = equal(peek(parser), parser->words.at[parser->next - 1]);
    const Expression *const max = take_bound(parser, context, name);
    Field *const field = add_field(whole, context, letters ? WORD : NUMBER, name);
    set_bounds(field, min, max);
    if (!is_fixed)
        keep_in_order(whole, field);
    if (letters) {
        use_as_length(whole, field);
        add_letters(whole, field, letters);
        field->is_size = !is_fixed;
        field->is_count = field->is_size;
    } else if (is_beyond(field->range.low) || is_beyond(field->range.high)) {
        if (field->decimals > 0)
            refuse_fields(whole, format("%s has decimals, so it may have only 18 digits", name));
        field->kind = LONG_NUMBER;
        add_letters(whole, field, "0123456789-");
    }
}

/* Whether the group that has just opened has a | of its own. */
static bool has_alternatives(const Parser *parser)
{
    int depth = 0;
    for (int i = parser->next; i < parser->words.count && depth >= 0; i++) {
        const char *const word = parser->words.at[i];
        if (depth == 0 && equal(word, "|"))
            return true;
        depth += equal(word, "(") - equal(word, ")");
    }
    return false;
}

static void take_body(Parser *parser, Context context, const char *name)
{
    const int before = parser->format->count;
    take_fields(parser, context);
    if (!*peek(parser) || parser->format->count == before)
        refuse_fields(parser->format, format("%s ( needs some fields, and then a )", name));
}

static void take_alternatives(Parser *parser, const Field *group)
{
    Format *const format = parser->format;
    Field *const choice = add_field(format, inside(format, group), CHOICE, group->name);
    Context context = inside(format, choice);
    take_body(parser, context, group->name);
    while (equal(peek(parser), "|")) {
        take(parser);
        context.branch++;
        take_body(parser, context, group->name);
    }
    set_bounds(choice, whole_constant(0), whole_constant(context.branch));
    choice->end = format->at + format->count;
}

static Field *open_group(Format *format, Context context, const char *name, const Expression *min,
                         const Expression *max)
{
    Field *const group = add_field(format, context, GROUP, name);
    set_bounds(group, min, max);
    group->is_size = min != max;
    group->is_count = group->is_size;
    if (group->is_size)
        keep_in_order(format, group);
    use_as_length(format, group);
    group->end = format->at + FIELD_ROOM;
    return group;
}

static void take_group(Parser *parser, Context context, const char *name)
{
    Format *const format = parser->format;
    take(parser);
    parser->depth++;
    if (parser->depth > MOST_DEPTH)
        refuse_fields(format, "groups are nested more than 20 deep");
    const char *const dots = starts_with_name(format, name, "..") ? NULL : strstr(name, "..");
    const char *const subject = "the count of a group";
    const Expression *const max = parse_formula(context, dots ? dots + 2 : name, subject);
    const Expression *const min =
        dots ? parse_formula(context, copy_of(name, (size_t)(dots - name)), subject) : max;
    Field *const group = open_group(format, context, name, min, max);
    if (has_alternatives(parser))
        take_alternatives(parser, group);
    else
        take_body(parser, inside(format, group), name);
    take(parser);
    parser->depth--;
    group->end = format->at + format->count;
}

static void take_field(Parser *parser, Context context, const char *word)
{
    Format *const whole = parser->format;
    if (equal(word, "("))
        refuse_fields(whole, "a ( needs a name before it, to say how often it comes");
    if (word[0] == '"' && !matches(word, "^\"[^\"]+\"$"))
        refuse_fields(whole, format("%s should be one word between quotes", printable(word, 40)));
    if (word[0] == '"')
        add_field(whole, context, LITERAL, copy_of(word + 1, strlen(word) - 2));
    else if (equal(peek(parser), "("))
        take_group(parser, context, word);
    else
        take_value(parser, context, word);
}

/* Up to a closing bracket, a |, or the end. */
static void take_fields(Parser *parser, Context context)
{
    Format *const format = parser->format;
    const Field *before = NULL;
    while (*peek(parser) && !equal(peek(parser), ")") && !equal(peek(parser), "|")) {
        const char *const word = take(parser);
        parser->fields += word[0] != '{';
        if (parser->fields > MOST_FIELDS)
            refuse_fields(format,
                          "there are more than 1,000 fields; repeat them with COUNT ( ... )");
        if (word[0] == '{') {
            parse_braces(format, context, before, word);
        } else if (equal(word, "/")) {
            add_field(format, context, LINE_BREAK, word);
        } else {
            before = format->at + format->count;
            take_field(parser, context, word);
        }
    }
}

static Field *open_cases(Format *format, int64_t max_cases)
{
    const Context top = inside(format, format->at);
    Field *const count = add_field(format, top, NUMBER, "the number of cases");
    set_bounds(count, whole_constant(1), whole_constant(max_cases));
    add_field(format, top, LINE_BREAK, "/");
    const Expression *const times = reference_to(count, LATEST);
    Field *const cases = open_group(format, top, count->name, times, times);
    format->case_count = count;
    format->cases = cases;
    format->unnumbered = cases;
    return cases;
}

/* A format has cases if it is a count named t or T, and then one group of that count. */
static void find_cases(Format *format)
{
    enum { ENOUGH = 3 };
    const Field *parts[ENOUGH] = {0};
    int count = 0;
    for (const Field *field = format->at + 1; field < format->at->end; field = field->end) {
        if (field->kind != LINE_BREAK && count < ENOUGH) {
            parts[count] = field;
            count++;
        }
    }
    if (count == 2 && parts[0]->kind == NUMBER && matches(parts[0]->name, "^[tT]$") &&
        parts[1]->kind == GROUP && counter_of(parts[1]) == parts[0]) {
        format->case_count = parts[0];
        format->cases = parts[1];
    }
}

/* Finds the sizes that are no lengths, such as n in `n 1 1e5  m 1 1e5 / m ( u 1 n  v 1 n / )`. */
static void find_sizes(Format *format)
{
    for (Field *size = format->at; size < format->at->end; size++) {
        if (size->kind != NUMBER || size->range.low < 0 || size->range.high > MOST_PLACES)
            continue;
        for (const Field *field = size; field < size->parent->end; field++)
            if (field->kind == NUMBER && field->parent != size->parent)
                size->is_size |= mentions_field(field->max, size);
    }
}

const Format *parse_format(const char *fields, int64_t max_cases, const char *where)
{
    Format *const format = allocate(sizeof *format);
    *format = (Format){allocate(FIELD_ROOM * sizeof(Field)), .where = where};
    Parser parser = {words_of_fields(fields, MOST_WORDS + 1), .format = format};
    if (parser.words.count > MOST_WORDS)
        refuse_fields(format, "there are more than 10,000 words; repeat them with COUNT ( ... )");
    const Expression *const one = whole_constant(1);
    Field *const root = open_group(format, inside(format, NULL), "the input", one, one);
    Field *const body = max_cases > 0 ? open_cases(format, max_cases) : root;
    take_fields(&parser, inside(format, body));
    if (equal(peek(&parser), "|"))
        refuse_fields(format, "a | belongs inside a group, as in 1 ( ... | ... )");
    if (*peek(&parser))
        refuse_fields(format, "a ) has no (");
    add_field(format, inside(format, body), LINE_BREAK, "/");
    body->end = format->at + format->count;
    root->end = body->end;
    if (!format->cases)
        find_cases(format);
    find_sizes(format);
    for (Field *field = root; field < root->end; field++)
        if (field->kind == GROUP && field->is_size)
            find_ending(format, field);
    return format;
}
