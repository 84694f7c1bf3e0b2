#include "settings.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "limits_file.h"

static int64_t whole_number(const char *path, List lines, const char *key, int64_t least)
{
    const char *const text = value_of(lines, key, "");
    const int64_t number = strtoll(text, NULL, 10);
    if (*text && (!matches(text, "^[0-9]+$") || number < least || number > INT32_MAX))
        die(format("%s: %s needs a whole number from %" PRId64 " to %" PRId32 ", got '%s'", path,
                   key, least, INT32_MAX, text));
    return number;
}

static double tolerance_in(const char *path, List lines)
{
    const char *const text = value_of(lines, "tolerance", NULL);
    if (!text)
        return -1;
    const double tolerance = strtod(text, NULL);
    if (!matches(text, "^[0-9]*\\.?[0-9]+([eE][-+]?[0-9]+)?$") || tolerance >= 1)
        die(format("%s: tolerance needs a number below 1, such as 1e-6, got '%s'", path, text));
    return tolerance;
}

static const char *compare_in(const char *path, List lines)
{
    const char *const name = value_of(lines, "compare", NULL);
    const bool is_known = !name || choose_comparison(&(Comparison){0}, name);
    if (!is_known)
        die(format("%s: compare needs lines, words or words-any-case, got '%s'", path, name));
    return name;
}

/* A right output has to fit, however long the answer is. */
static int64_t room_for_output(const Contents *contents, List lines)
{
    const double stated = strtod(value_of(lines, "output", "0"), NULL);
    int64_t megabytes = larger(OUTPUT_MEGABYTES, (int64_t)stated);
    for (int i = 0; i < contents->inputs.count; i++)
        if (contents->inputs.at[i].answer)
            megabytes = larger(megabytes, 2 * size_of_file(contents->inputs.at[i].answer) >> 20);
    return megabytes << 20;
}

static Recipe recipe_of(const Site *site, const Contents *contents, const char *path, List lines)
{
    Recipe recipe = {site->places,
                     .strict_c = value_of(lines, "strict_c", ""),
                     .strict_cpp = value_of(lines, "strict_cpp", ""),
                     .input_name = contents->input_name,
                     .output_name = contents->output_name,
                     .is_for_boj = contents->properties.is_for_boj};
    recipe.limits = (Limits){
        read_limit(format("%s: seconds", path), value_of(lines, "seconds", "2"), SECOND),
        read_limit(format("%s: megabytes", path), value_of(lines, "megabytes", "256"), MEGABYTE),
        room_for_output(contents, lines)};
    if (contents->properties.has_one_time_limit)
        recipe.fixed_time = recipe.limits.time;
    return recipe;
}

/* --fields states the whole input, so it takes the place of max_cases too. */
static Terms with_format(Terms terms, const char *given, const char *path, List lines)
{
    const char *const fields = given ? given : value_of(lines, "fields", NULL);
    terms.max_cases = given ? 0 : whole_number(path, lines, "max_cases", 0);
    terms.format_origin = given ? "--fields" : format("the fields of %s", file_name(path));
    if (fields) {
        terms.format = parse_format(fields, terms.max_cases, given ? "the command line" : path);
        terms.max_cases = most_cases(terms.format);
    }
    return terms;
}

Terms read_terms(const Site *site, const Contents *contents)
{
    const char *const path = contents->limits ? contents->limits : site->folder;
    const List own = contents->limits ? read_settings(site->places, path) : (List){0};
    List lines = {0};
    add_all(&lines, contents->settings);
    add_all(&lines, own);
    Terms terms = {recipe_of(site, contents, path, lines),
                   contents->time_origin,
                   contents->timing,
                   .modulus = whole_number(path, lines, "modulus", 2),
                   .tolerance = tolerance_in(path, lines),
                   .compare = compare_in(path, lines)};
    if (terms.time_origin && value_of(own, "seconds", NULL)) {
        terms.time_origin = format("from %s", file_name(path));
        terms.timing = (Timing){0};
    }
    return with_format(terms, site->request.fields, path, lines);
}

/* The slack keeps an error of exactly the tolerance from failing by a double's rounding. */
Comparison comparison_under(const Terms *terms, Comparison comparison)
{
    if (terms->compare)
        choose_comparison(&comparison, terms->compare);
    if (terms->tolerance >= 0) {
        comparison.has_tolerance = terms->tolerance > 0;
        comparison.absolute = terms->tolerance + 1e-15;
        comparison.relative = comparison.absolute;
        comparison.rounds_whole_numbers = false;
    }
    return comparison;
}

char *input_with_cases(const Terms *terms, List cases)
{
    char *const body = joined(cases, "\n");
    char *const text =
        terms->max_cases > 0 ? format("%d\n%s\n", cases.count, body) : format("%s\n", body);
    free(body);
    return text;
}

List cases_of_input(const Terms *terms, const char *path)
{
    if (!terms->format)
        return (List){0};
    char *const text = read_text(path);
    const Reading reading = read_value(terms->format, text);
    const List cases =
        reading.value && !reading.excess ? cases_in(terms->format, reading.value) : (List){0};
    free_value(reading.value);
    free(text);
    return cases;
}
