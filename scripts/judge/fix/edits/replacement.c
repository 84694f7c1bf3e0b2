#include "replacement.h"

#include "../../base/hash.h"
#include "../../base/terminal.h"
#include "style.h"
#include <ctype.h>

#define OPERATORS "+-*/%<>=!&|,"

static const char *without_spacing(const char *text)
{
    char *const tight = allocate(strlen(text) + 1);
    char *end = tight;
    for (const char *c = text; *c; c++) {
        const bool touches =
            (c > text && strchr(OPERATORS, c[-1])) || (c[1] && strchr(OPERATORS, c[1]));
        if (*c != ' ' || !touches)
            *end++ = *c;
    }
    return tight;
}

/* The target's number times the factor, plus the offset: 10LL may give 11LL. NULL if it is none. */
static const char *changed_number(const Code *code, Target target, int factor, int offset)
{
    const char *const text = text_of(code, target.span);
    if (!matches(text, "^(0|[1-9][0-9]{0,8})[uUlLn]*$"))
        return NULL;
    char *suffix;
    const int64_t value = strtoll(text, &suffix, 10) * factor + offset;
    return format("%" PRId64 "%s", value, suffix);
}

static const char *one_more(const Code *code, Target target)
{
    return changed_number(code, target, 1, 1);
}

static const char *one_less(const Code *code, Target target)
{
    return changed_number(code, target, 1, -1);
}

static const char *tenfold(const Code *code, Target target)
{
    return changed_number(code, target, 10, 0);
}

/* The modulus keeps the suffix of a number that it replaces, such as LL, and so its type. */
static const char *modulus_in_digits(const Code *code, Target target)
{
    const char *const text = text_of(code, target.span);
    const char *const suffix = matches(text, "^[0-9]+[uUlLn]+$") ? without(text, "^[0-9]+") : "";
    return code->modulus ? format("%" PRId64 "%s", code->modulus, suffix) : NULL;
}

static const char *modulus(const Code *code, Target target)
{
    if (code->modulus && *code->modulus_name)
        return modulus_name_at(code, target.span.first);
    return modulus_in_digits(code, target);
}

static const char *decimals(const Code *code, Target target)
{
    (void)target;
    return code->decimals ? format("%d", code->decimals) : NULL;
}

/* The token whose line a text is put on. */
static int anchor_of(Target target)
{
    return target.span.first - (target.mark == AFTER_LAST);
}

/* $NL is a space amid a line. Elsewhere it is a line break, and the last statement's
 * indentation. */
static const char *new_line(const Code *code, Target target)
{
    const Token *const token = token_at(code, target.span.first);
    const int next = target.span.first + (token->start == token->end); /* an END may be unwritten */
    if (next < code->tokens.count && !starts_line(code, next))
        return " ";
    int anchor = anchor_of(target);
    while (token_at(code, anchor_of(target))->kind == END &&
           !token_at(code, anchor)->starts_statement && anchor > 0)
        anchor--;
    return format("%s%s", line_break_of(code), indentation_at(code, anchor));
}

static const char *line_break(const Code *code, Target target)
{
    (void)target;
    return line_break_of(code);
}

static const char *outer(const Code *code, Target target)
{
    return outer_indentation(code, anchor_of(target));
}

static const char *above(const Code *code, Target target)
{
    return indentation_at(code, target.span.first - 1);
}

/* Each function gives NULL if it has no value here. $MODULUS has to come before $MOD. */
static const struct {
    const char *name;
    const char *(*value)(const Code *code, Target target);
} values[] = {
    {"$more", one_more},   {"$less", one_less},
    {"$tenfold", tenfold}, {"$MODULUS", modulus_in_digits},
    {"$MOD", modulus},     {"$DECIMALS", decimals},
    {"$NL", new_line},     {"$BREAK", line_break},
    {"$OUTER", outer},     {"$ABOVE", above},
};

/* What a $ in a text stands for: one of the pattern's shapes, or else one of the values. */
typedef struct {
    int capture, value;
    size_t length; /* 0 if it is neither */
} Placeholder;

static Placeholder placeholder_at(Pattern pattern, const char *text)
{
    Placeholder name = {NOWHERE, NOWHERE, 0};
    for (int i = 0; i < pattern.captures.count; i++)
        if (starts_with(text, pattern.captures.at[i]) &&
            strlen(pattern.captures.at[i]) > name.length)
            name = (Placeholder){i, NOWHERE, strlen(pattern.captures.at[i])};
    for (int i = 0; i < LENGTH(values) && name.length == 0; i++)
        if (starts_with(text, values[i].name))
            name = (Placeholder){NOWHERE, i, strlen(values[i].name)};
    return name;
}

/* A placeholder such as $nearby stands for several names, and gives one edit for each. */
typedef struct {
    const char *name;
    List (*find)(const Code *code, int at);
} Finder;

/* NULL if the row's one text has none. */
static const Finder *finder_for(List texts)
{
    static const Finder finders[] = {
        {"$sibling", siblings_of}, {"$nearby", variables_near}, {"$spelling", spellings_of}};
    for (int i = 0; i < LENGTH(finders) && texts.count == 1; i++)
        if (strstr(texts.at[0], finders[i].name))
            return &finders[i];
    return NULL;
}

void check_texts(Pattern pattern, List texts, const char *where)
{
    if (pattern.targets == 0)
        die(format("%s: the row has no target, such as [[ ... ]]", where));
    if (texts.count % pattern.targets != 0)
        die(format("%s: the row needs a text for each of its %d targets", where, pattern.targets));
    if (finder_for(texts))
        texts = list_of(replaced(texts.at[0], finder_for(texts)->name, ""), NULL);
    for (int i = 0; i < texts.count; i++)
        for (const char *at = strchr(texts.at[i], '$'); at; at = strchr(at + 1, '$'))
            if (placeholder_at(pattern, at).length == 0)
                die(format("%s: a text has %s, which its pattern does not", where,
                           without(at, "[^$A-Za-z0-9].*")));
}

/* One target of a match. */
typedef struct {
    const Code *code;
    Pattern pattern;
    const Match *match;
    Target target;
} Spot;

/* NULL if a name has no value. */
static const char *filled_in(const Spot *spot, const char *text)
{
    const char *const dollar = strchr(text, '$');
    if (!dollar)
        return text;
    const Placeholder name = placeholder_at(spot->pattern, dollar);
    const char *const value = name.capture != NOWHERE
                                  ? text_of(spot->code, spot->match->captures[name.capture])
                                  : values[name.value].value(spot->code, spot->target);
    const char *const rest = filled_in(spot, dollar + name.length);
    return value && rest ? format("%.*s%s%s", (int)(dollar - text), text, value, rest) : NULL;
}

/* Widens a deletion to the spaces beside it, or to its whole line if nothing else is there. */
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
    } else if (is_first || strchr(" (", source[splice.start - 1])) {
        splice.end = after;
    }
    return splice;
}

static Splice insertion(int place, const char *text)
{
    return (Splice){place, place, .text = text};
}

/* Inserts a line after the #include lines, unless the file has it, as <math.h> for <cmath>. */
static Splice at_top(const Code *code, const char *line)
{
    const char *const header = without(without(line, "^#include <c?"), "(\\.h)?>$");
    const char *const included = format("^#include<(c?%s(\\.h)?|bits/stdc\\+\\+\\.h)>$", header);
    const int last = code->after_includes - 2;
    bool has_it = strstr(code->tokens.source, line);
    for (int i = 0; i <= last && line[0] == '#'; i += 2)
        has_it |= matches(token_at(code, i)->text, included);
    if (has_it)
        return insertion(0, "");
    if (last >= 0)
        return insertion(end_of_line(code->tokens.source, token_at(code, last)->end),
                         format("%s%s", line_break_of(code), line));
    return insertion(token_at(code, 0)->start, format("%s%s", line, line_break_of(code)));
}

static Splice as_import(Splice splice)
{
    splice.is_import = true;
    return splice;
}

/* Its text is NULL if it cannot be made. */
static Splice splice_at(const Code *code, Target target, const char *text)
{
    const Span span = target.span;
    const Token *const first = token_at(code, span.first);
    switch (target.mark) {
    case AFTER_LAST:
        return insertion(token_at(code, span.first - 1)->end, span.first > 0 ? text : NULL);
    case BEFORE_NEXT:
        return insertion(first->start, text);
    case TOP_OF_FILE:
        return as_import(at_top(code, text));
    case INDENTATION:
        return (Splice){start_of_line(code->tokens.source, first->start), first->start,
                        .text = starts_line(code, span.first) ? text : NULL};
    case PART_OF_STRING:
        return (Splice){target.bytes.start, target.bytes.end, .text = text};
    case TOKENS:
        break;
    }
    bool is_whole = span.end > span.first;
    for (int i = span.first + 1; i < span.end; i++)
        is_whole &= !token_at(code, i)->after_comment;
    const Splice splice = {first->start, token_at(code, span.end - 1)->end,
                           .text = is_whole ? text : NULL};
    return is_whole && !*text ? with_its_spaces(code->tokens.source, splice) : splice;
}

/* It has no splices if it cannot be made. */
static Patch patch_for(Spot spot, const char *const *texts)
{
    Patch patch = {0};
    for (int i = 0; i < spot.pattern.targets; i++) {
        spot.target = spot.match->targets[i];
        const bool keeps_spaces = !strchr(texts[i], ' ') || spot.target.mark >= TOP_OF_FILE ||
                                  is_spaced_at(spot.code, spot.target.span.first);
        const char *const text =
            filled_in(&spot, keeps_spaces ? texts[i] : without_spacing(texts[i]));
        Splice splice = text ? splice_at(spot.code, spot.target, text) : insertion(0, NULL);
        const bool is_empty = splice.text && !*splice.text && splice.start == splice.end;
        const bool is_made = splice.text && (is_empty || join_patch(&patch, (Patch){&splice, 1}));
        if (!is_made)
            return (Patch){0};
    }
    return patch;
}

/* JavaScript allows a $ in a name, which would be taken for one of ours. */
static List texts_at(const Code *code, const Match *match, List texts)
{
    if (!finder_for(texts))
        return texts;
    const List names = finder_for(texts)->find(code, match->targets[0].span.first);
    List plain = {0};
    for (int i = 0; i < names.count; i++)
        if (!strchr(names.at[i], '$'))
            add(&plain, replaced(texts.at[0], finder_for(texts)->name, names.at[i]));
    return plain;
}

static uint64_t hash_patch(Patch patch)
{
    uint64_t hash = 0;
    for (int i = 0; i < patch.count; i++)
        hash = hash_text(hash_number(hash_number(hash, patch.at[i].start), patch.at[i].end),
                         patch.at[i].text);
    return hash;
}

Patches patches_for(const Code *code, Pattern pattern, List texts)
{
    Patches patches = {0};
    Set made = {0};
    const Matches found = find_matches(code, pattern);
    for (int i = 0; i < found.count; i++) {
        const List choices = texts_at(code, &found.at[i], texts);
        for (int j = 0; j < choices.count; j += pattern.targets) {
            const Patch patch =
                patch_for((Spot){code, pattern, .match = &found.at[i]}, choices.at + j);
            if (patch.count > 0 && !is_in(&made, hash_patch(patch)))
                APPEND(&patches, patch);
            put_in(&made, hash_patch(patch));
        }
    }
    free(found.at);
    free(made.slots);
    return patches;
}
