#include "settings.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "limits_file.h"
#include "packages/package.h"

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

/* Unless a package states the limit, a right output has to fit, however long the answer is. */
static int64_t room_for_output(const Contents *contents, List lines)
{
    const char *const stated = value_of(lines, "output", NULL);
    if (stated)
        return (int64_t)(strtod(stated, NULL) * (1 << 20));
    int64_t megabytes = OUTPUT_MEGABYTES;
    for (int i = 0; i < contents->inputs.count; i++)
        if (contents->inputs.at[i].answer)
            megabytes = larger(megabytes, 2 * size_of_file(contents->inputs.at[i].answer) >> 20);
    return megabytes << 20;
}

static const char *file_named_in(const char *path, List lines, const char *key, const char *usual)
{
    const char *const name = value_of(lines, key, NULL);
    return name ? name_of_stream(format("%s: %s", path, key), name) : usual;
}

static Recipe recipe_of(const Site *site, const Contents *contents, const char *path, List lines)
{
    Recipe recipe = {site->places,
                     .strict_c = value_of(lines, "strict_c", ""),
                     .strict_cpp = value_of(lines, "strict_cpp", ""),
                     .defines = value_of(lines, "defines", ""),
                     .input_name = file_named_in(path, lines, "input_file", contents->input_name),
                     .output_name =
                         file_named_in(path, lines, "output_file", contents->output_name),
                     .is_for_boj = contents->properties.is_for_boj};
    recipe.limits = (Limits){
        read_limit(format("%s: seconds", path), value_of(lines, "seconds", "2"), SECOND),
        read_limit(format("%s: megabytes", path), value_of(lines, "megabytes", "256"), MEGABYTE),
        room_for_output(contents, lines)};
    if (contents->properties.is_published) {
        recipe.fixed_time = recipe.limits.time;
        recipe.fixed_memory = recipe.limits.memory;
    }
    return recipe;
}

/* --fields states the whole input, so it takes the place of max_cases too. */
static Settings with_format(Settings settings, const char *given, const char *path, List lines)
{
    const char *const fields = given ? given : value_of(lines, "fields", NULL);
    settings.max_cases = given ? 0 : whole_number(path, lines, "max_cases", 0);
    settings.format_origin = given ? "--fields" : format("the fields of %s", file_name(path));
    if (fields) {
        settings.format =
            parse_format(fields, settings.max_cases, given ? "the command line" : path);
        settings.max_cases = most_cases(settings.format);
    }
    return settings;
}

Settings read_settings(const Site *site, const Contents *contents)
{
    const char *const path = contents->limits ? contents->limits : site->folder;
    const List own = contents->limits ? read_limits_file(site->places, path) : (List){0};
    List lines = {0};
    add_all(&lines, contents->settings);
    add_all(&lines, own);
    Settings settings = {recipe_of(site, contents, path, lines),
                         contents->time_origin,
                         contents->timing,
                         .modulus = whole_number(path, lines, "modulus", 2),
                         .tolerance = tolerance_in(path, lines),
                         .compare = compare_in(path, lines)};
    settings.stress_time = read_limit(format("%s: stress_seconds", path),
                                      value_of(lines, "stress_seconds", "10"), SECOND);
    if (settings.time_origin && value_of(own, "seconds", NULL)) {
        settings.time_origin = format("from %s", file_name(path));
        settings.timing = (Timing){0};
    }
    return with_format(settings, site->request.fields, path, lines);
}

/* The slack keeps an error of exactly the tolerance from failing by a double's rounding. */
Comparison comparison_under(const Settings *settings, Comparison comparison)
{
    if (settings->compare)
        choose_comparison(&comparison, settings->compare);
    if (settings->tolerance >= 0) {
        comparison.has_tolerance = settings->tolerance > 0;
        comparison.absolute = settings->tolerance + 1e-15;
        comparison.relative = comparison.absolute;
    }
    return comparison;
}

char *input_with_cases(const Settings *settings, List cases)
{
    char *const body = joined(cases, "\n");
    char *const text =
        settings->max_cases > 0 ? format("%d\n%s\n", cases.count, body) : format("%s\n", body);
    free(body);
    return text;
}

List cases_of_input(const Settings *settings, const char *path)
{
    if (!settings->format)
        return (List){0};
    char *const text = read_text(path);
    const Reading reading = read_value(settings->format, text);
    const List cases =
        reading.value && !reading.excess ? cases_in(settings->format, reading.value) : (List){0};
    free_value(reading.value);
    free(text);
    return cases;
}
