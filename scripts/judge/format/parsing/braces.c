/* Parses what is between { and }: comparisons, and promises that have a name. */
#include "../../base/terminal.h"
#include "../data/expression.h"
#include "../promises/comparison.h"
#include "../promises/promise.h"
#include "parsing.h"

#define SIGNS "<>=!"

/* "<=" comes before "<", so that the longer sign is found first. */
static const struct {
    const char *sign;
    int relation;
} relations[] = {{"<=", LESS | SAME}, {">=", MORE | SAME}, {"==", SAME}, {"!=", LESS | MORE},
                 {"<", LESS},         {">", MORE},         {"=", SAME}};

/* Fills in the relation and the right side, from a text such as "<=50". */
static Condition parse_relation(Context context, const char *sign, const char *name)
{
    int row = 0;
    while (row < LENGTH(relations) && !starts_with(sign, relations[row].sign))
        row++;
    const char *const right = row < LENGTH(relations) ? sign + strlen(relations[row].sign) : "";
    if (!*right || strpbrk(right, "<>="))
        refuse_fields(context.format,
                      format("%s should compare two things, with no spaces, as {l<=r} does", name));
    return (Condition){NULL, relations[row].relation,
                       parse_formula(context, right, format("a side of %s", name)), name,
                       .sum = NOWHERE};
}

/* Of one comparison, such as "a+b<=n". Both sides get the same number of decimals. */
static Condition parse_comparison(Context context, const char *left_text, const char *sign,
                                  const char *name)
{
    Condition comparison = parse_relation(context, *left_text ? sign : "", name);
    const Expression *const left = parse_formula(context, left_text, format("a side of %s", name));
    comparison.left = with_decimals(left, comparison.right->decimals);
    comparison.right = with_decimals(comparison.right, left->decimals);
    return comparison;
}

/* The group before the promise if the term is about its fields, or else the cases of max_cases. */
static const Field *group_of_sum(Context context, Condition sum)
{
    const Field *const last = last_mentioned(sum.left), *const limit = last_mentioned(sum.right);
    const Field *group = context.opened;
    if (!last || !group || !is_inside(last, group))
        group = context.parent == context.format->unnumbered ? context.parent : NULL;
    if (!last || !group)
        refuse_fields(context.format,
                      format("%s should follow the ) of the group that it adds up", sum.text));
    if (limit && limit > group)
        refuse_fields(context.format, format("the right side of %s should name only numbers from "
                                             "before the group that it adds up",
                                             sum.text));
    if (context.format->sums == MOST_SUMS)
        refuse_fields(context.format, format("there are more than %d sums", MOST_SUMS));
    return group;
}

/* Whether every field that it names has a value at the place. */
static bool is_known_at(const Expression *expression, const Field *place)
{
    if (expression->kind == OPERATION)
        return is_known_at(expression->left, place) && is_known_at(expression->right, place);
    const Field *const field = expression->field;
    if (expression->kind == CONSTANT)
        return true;
    if (expression->kind == REPETITION)
        return !place || is_inside(place, field);
    while (place && !are_beside(place, field))
        place = place->parent;
    return place != NULL;
}

static void require_values(const Format *whole, bool are_known, const char *name)
{
    if (!are_known)
        refuse_fields(whole, format("%s names things that have no value at the same time; move it "
                                    "into the group that it is about",
                                    name));
}

/* The text is such as "sum(n)<=2e5". */
static void parse_sum(Format *whole, Context context, const char *text, const char *name)
{
    const char *const term = text + strlen("sum("), *const sign = strpbrk(text, SIGNS);
    context.is_sum = true;
    Condition sum = parse_comparison(context, copy_of(term, (size_t)(sign - 1 - term)), sign, name);
    const Field *const group = group_of_sum(context, sum);
    require_values(whole,
                   is_known_at(sum.left, last_mentioned(sum.left)) && is_known_at(sum.right, group),
                   name);
    if (is_beyond(sum.right->number))
        refuse_fields(whole, format("%s is past 64 bits; check it in a validator", name));
    sum.sum = whole->sums;
    whole->sums++;
    add_sum(whole, group, sum);
}

/* Comparisons joined by ||. A name may hold a ||, so only one between two signs counts. */
static Condition *parse_alternatives(Context context, const char *text, const char *name)
{
    const char *const sign = text + strcspn(text, SIGNS), *const bars = strstr(sign, "||");
    const bool has_more = bars && strpbrk(bars, SIGNS);
    Condition *const condition = allocate(sizeof *condition);
    *condition = parse_comparison(context, copy_of(text, (size_t)(sign - text)),
                                  has_more ? copy_of(sign, (size_t)(bars - sign)) : sign, name);
    condition->otherwise = has_more ? parse_alternatives(context, bars + 2, name) : NULL;
    return condition;
}

/* It is checked as soon as its last field is read, so that an error names the right line. */
static void parse_check(Format *whole, Context context, const Field *before, const char *text,
                        const char *name)
{
    const Condition *const check = parse_alternatives(context, text, name);
    const Expression *all = whole_constant(0);
    for (const Condition *part = check; part; part = part->otherwise)
        all = operation_on(all, '+', operation_on(part->left, '+', part->right));
    const Field *const last = last_mentioned(all);
    if (!last)
        refuse_fields(whole, format("%s should name a field", name));
    const bool is_early =
        are_beside(last, before) || (context.opened && is_inside(last, context.opened));
    const Field *const place = is_early ? last : before;
    require_values(whole, is_known_at(all, place), name);
    APPEND(&whole->at[place->id].checks, *check);
    add_constraint(whole, place, *check);
}

/* The group's children that have those names, or all its children if there are no names. */
static Fields keys_called(const Format *whole, const Promise *promise, List names)
{
    const Field *const group = promise->field;
    Fields keys = {allocate((size_t)(group->end - group + names.count) * sizeof(void *)),
                   names.count};
    for (const Field *child = group + 1; child < group->end; child = child->end) {
        if (names.count == 0 && has_head(child)) {
            keys.at[keys.count] = child;
            keys.count++;
        }
        for (int i = 0; i < names.count; i++)
            if (equal(child->name, names.at[i]) && (child->kind == NUMBER || child->letters))
                keys.at[i] = child;
    }
    for (int i = 0; i < names.count; i++)
        if (!keys.at[i])
            refuse_promise(whole, promise,
                           "should name numbers or words of the group before it, "
                           "and none in an inner group or an alternative");
    return keys;
}

/* A name, and then any of (FIELDS), [LETTERS] and a comparison's sign with its right side. */
static void parse_named(Format *whole, Context context, Promise promise, const char *text)
{
    const char *const bracket = text + strcspn(text, "(["), *rest = "";
    List names = {0};
    if (*bracket == '(')
        names = split(copy_of(bracket + 1, strlen(bracket) - 2), ",");
    if (*bracket == '[') {
        rest = text + find_pattern(text, promise.kind->pattern).end;
        rest -= rest[-1] != ']';
        promise.letters = copy_of(bracket + 1, (size_t)(rest - bracket - 2));
    }
    promise.keys = keys_called(whole, &promise, names);
    if (*rest) {
        context.opened = NULL;
        const Condition comparison = parse_relation(context, rest, promise.text);
        promise.relation = comparison.relation;
        promise.limit = comparison.right;
        if (promise.limit->decimals > 0)
            refuse_promise(whole, &promise, "should compare with a whole number");
    }
    add_promise(whole, promise);
}

static void parse_promise(Format *whole, Context context, const Field *before, const char *text)
{
    const char *const name = format("{%s}", printable(text, 60));
    List examples = {0};
    for (const PromiseKind *const *kind = promise_kinds; *kind; kind++) {
        if (matches(text, (*kind)->pattern) && !starts_with_name(whole, text, "[")) {
            parse_named(whole, context, (Promise){*kind, name, .field = before}, text);
            return;
        }
        add(&examples, (*kind)->example);
    }
    if (!strpbrk(text, SIGNS))
        refuse_fields(whole,
                      format("%s is no promise; there are %s, and comparisons with no spaces "
                             "such as {u!=v}; any other goes in a validator",
                             name, joined(examples, ", ")));
    if (matches(text, "^sum\\([^" SIGNS "]*\\)[" SIGNS "]") && !strstr(text + 1, "sum("))
        parse_sum(whole, context, text, name);
    else
        parse_check(whole, context, before, text, name);
}

void parse_braces(Format *whole, Context context, const Field *before, const char *braces)
{
    const List words = split(replaced(braces, " || ", "||"), "{} \t\n\r");
    if (!matches(braces, "}$") || words.count == 0)
        refuse_fields(whole, format("%s needs a promise, and then a }", printable(braces, 40)));
    if (!before)
        refuse_fields(whole, format("%s should follow what it is about", printable(braces, 40)));
    context.opened = before->kind == GROUP ? before : NULL;
    for (int i = 0; i < words.count; i++)
        parse_promise(whole, context, before, words.at[i]);
}
