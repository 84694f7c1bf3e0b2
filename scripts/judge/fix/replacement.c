#include "replacement.h"

#include "../terminal.h"
#include <ctype.h>

#define OPERATORS "+-*/%<>=!&|,"

static const char *without_spacing(const char *text)
{
    char *const tight = allocate(strlen(text));
    char *end = tight;
    for (const char *c = text; *c; c++) {
        const bool touches =
            (c > text && strchr(OPERATORS, c[-1])) || (c[1] && strchr(OPERATORS, c[1]));
        if (*c != ' ' || !touches)
            *end++ = *c;
    }
    return tight;
}

/* The number replaced, worked on, with any suffix that it had. NULL unless it is plain digits, and
 * where it would come to + 0 or - 0, which nobody writes. */
static const char *changed_number(const Code *code, const Match *match, int factor, int offset)
{
    const char *const text = text_of(code, match->targets[0]);
    if (!matches(text, "^(0|[1-9][0-9]{0,8})[uUlLn]*$"))
        return NULL;
    char *suffix;
    const int64_t value = strtoll(text, &suffix, 10) * factor + offset;
    const int at = match->targets[0].first;
    if (value == 0 && at > 0 && matches(code->tokens.at[at - 1].text, "^[-+]$"))
        return NULL;
    return format("%" PRId64 "%s", value, suffix);
}

/* With the suffix of any number that it replaces, since that gives the number its type. */
static const char *modulus_in_digits(const Code *code, const Match *match)
{
    const char *const text = text_of(code, match->targets[0]);
    const char *const suffix = matches(text, "^[0-9]+[uUlLn]+$") ? without(text, "^[0-9]+") : "";
    return format("%" PRId64 "%s", code->modulus, suffix);
}

/* NULL if it has no value here. */
static const char *value_of_name(const Code *code, const Match *match, const char *name)
{
    if (capture_of(match, name))
        return text_of(code, *capture_of(match, name));
    if (equal(name, "$MOD") && *code->modulus_name)
        return modulus_name_at(code, match->targets[0].first);
    if (equal(name, "$MOD") || equal(name, "$MODULUS"))
        return modulus_in_digits(code, match);
    if (equal(name, "$more"))
        return changed_number(code, match, 1, 1);
    if (equal(name, "$less"))
        return changed_number(code, match, 1, -1);
    if (equal(name, "$tenfold"))
        return changed_number(code, match, 10, 0);
    if (equal(name, "$NL"))
        return new_line_at(code, match->targets[0].first);
    die(format("a text in edits.txt has %s, which its pattern does not", name));
}

/* A name ends at its last letter or digit, but $NL is just that. NULL if one has no value. */
static const char *filled_in(const Code *code, const Match *match, const char *text)
{
    const char *const name = strchr(text, '$');
    if (!name)
        return text;
    size_t length = 1;
    while (isalnum((unsigned char)name[length]))
        length++;
    if (starts_with(name, "$NL"))
        length = strlen("$NL");
    const char *const value = value_of_name(code, match, copy_of(name, length));
    const char *const rest = filled_in(code, match, name + length);
    return value && rest ? format("%.*s%s%s", (int)(name - text), text, value, rest) : NULL;
}

/* What is taken out takes its spaces along, and its line if nothing else is on that. */
static Splice with_its_spaces(const char *source, Splice splice)
{
    const int line_start = start_of_line(source, splice.start);
    const int after = splice.end + (int)strspn(source + splice.end, " \t");
    const bool is_first = line_start + (int)strspn(source + line_start, " \t") == splice.start;
    if (is_first && is_line_break(source[after])) {
        splice.start = line_start;
        splice.end = after + (starts_with(source + after, "\r\n") ? 2 : 1);
    } else if (!is_first && source[splice.start - 1] == ' ' &&
               !isalnum((unsigned char)source[splice.end]) && source[splice.end] != '(') {
        splice.start--;
    } else {
        splice.end = after;
    }
    return splice;
}

static Splice splice_at(const Code *code, Span target, const char *text)
{
    const Token *const tokens = code->tokens.at;
    if (equal(target.name, "[<")) {
        const Token *const before = &tokens[target.first - 1];
        return (Splice){before->end, before->end, text, before->line};
    }
    const Token *const first = &tokens[target.first];
    if (equal(target.name, "[>"))
        return (Splice){first->start, first->start, text, first->line};
    const Splice splice = {first->start, tokens[target.end - 1].end, text, first->line};
    return *text ? splice : with_its_spaces(code->tokens.source, splice);
}

/* A string goes only with the whole of its statement. */
static bool may_replace(const Code *code, Span target)
{
    const Token *const tokens = code->tokens.at;
    const bool is_statement = target.end > target.first && tokens[target.end - 1].kind == END;
    for (int i = target.first; i < target.end; i++) {
        const bool spans_comment = i > target.first && tokens[i].after_comment;
        if (spans_comment || (tokens[i].kind == STRING && !is_statement))
            return false;
    }
    return true;
}

/* It has no splices if it cannot be made. */
static Edit make_edit(const Code *code, const Match *match, const char *const *texts)
{
    Edit edit = {.count = match->target_count};
    for (int i = 0; i < match->target_count; i++) {
        const Span target = match->targets[i];
        const bool is_spaced = is_spaced_at(code, target.first);
        const char *const text =
            filled_in(code, match, is_spaced ? texts[i] : without_spacing(texts[i]));
        if (!text || !may_replace(code, target))
            return (Edit){0};
        edit.splices[i] = splice_at(code, target, text);
    }
    return edit;
}

/* JavaScript allows a $ in a name, which would be taken for one of ours. */
static List sibling_texts(const Code *code, Span target)
{
    List texts = {0};
    const List siblings = siblings_of(code, text_of(code, target));
    for (int i = 0; i < siblings.count; i++)
        if (!strchr(siblings.at[i], '$'))
            add(&texts, siblings.at[i]);
    return texts;
}

Patch make_edits(const Code *code, const Match *match, List texts)
{
    if (equal(texts.at[0], "$sibling"))
        texts = sibling_texts(code, match->targets[0]);
    Patch edits = {0};
    for (int i = 0; i + match->target_count <= texts.count; i += match->target_count) {
        const Edit edit = make_edit(code, match, texts.at + i);
        if (edit.count > 0)
            edits = with_edit(edits, edit);
    }
    return edits;
}
