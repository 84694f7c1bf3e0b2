#include "terms.h"

#include "../base/encoding.h"
#include "../base/files.h"
#include "../base/hash.h"
#include "../base/terminal.h"
#include <limits.h>

/* The shell runs a clean copy, as it would take a CR or a byte-order mark for part of a word. */
static List run_limits(const Places *places, const char *path)
{
    const char *const copy = format("%s/limits.sh", new_folder(places->scratch));
    write_bytes(copy, is_file(path) ? read_clean(path, places->scratch) : bytes_of(""));
    const char *const script = format("%s/scripts/judge/problem/read_limits.sh", places->root);
    const Command command = {list_of("sh", script, copy, NULL), .folder = folder_of(path),
                             .limits = {5 * SECOND, 1024 * MEGABYTE, 1 << 20}};
    const Runner runner = start_runner(places, command);
    const Run run = run_on(runner, "/dev/null", (List){0});
    const List lines = read_lines(runner.output, 0, INT_MAX);
    const List errors = read_lines(runner.errors, 0, 1);
    stop_runner(runner);
    need_room(places->scratch);
    if (errors.count > 0)
        die(format("%s: %s", path, without(errors.at[0], "^.*limits\\.sh: ")));
    if (!succeeded(run) || lines.count == 0)
        die(format("%s: it did not run to its end: %s", path, describe_run(run, command.limits)));
    return lines;
}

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
    const char *const text = value_of(lines, "tolerance", "");
    const double tolerance = strtod(text, NULL);
    if (*text && (!matches(text, "^[0-9]*\\.?[0-9]+([eE][-+]?[0-9]+)?$") || tolerance >= 1))
        die(format("%s: tolerance needs a number below 1, such as 1e-6, got '%s'", path, text));
    return tolerance;
}

static int64_t limit_in(const char *path, List lines, const char *key, int64_t unit)
{
    return read_limit(format("%s: %s", path, key), value_of(lines, key, ""), unit);
}

Terms read_terms(const Places *places, const char *path)
{
    const List lines = run_limits(places, path);
    Terms terms = {.recipe = {places, .strict_c = value_of(lines, "strict_c", ""),
                              .strict_cpp = value_of(lines, "strict_cpp", ""), .drafts = ""}};
    terms.recipe.time = limit_in(path, lines, "seconds", SECOND);
    terms.recipe.memory = limit_in(path, lines, "megabytes", MEGABYTE);
    terms.max_cases = whole_number(path, lines, "max_cases", 0);
    terms.modulus = whole_number(path, lines, "modulus", 2);
    terms.tolerance = tolerance_in(path, lines);
    terms.fields = parse_fields(value_of(lines, "fields", ""), path);
    terms.hash = hash_text(0, joined(lines, "\n"));
    return terms;
}
