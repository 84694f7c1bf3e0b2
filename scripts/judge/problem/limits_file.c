#include "limits_file.h"

#include "../base/encoding.h"
#include "../base/files.h"
#include "../base/terminal.h"
#include "../program/runner.h"
#include <limits.h>

#define NAME "[A-Za-z_][A-Za-z0-9_]*"

/* Each setting, and other words for it. */
static const char *const settings[][2] = {{"seconds", "^(time_?limit|secs?)$"},
                                          {"megabytes", "^(mem(ory)?_?limit|mb)$"},
                                          {"tolerance", "^(eps|epsilon|tol|precision)$"},
                                          {"compare", "^comparison$"},
                                          {"fields", "^format$"},
                                          {"max_cases", "^max_?tests$"},
                                          {"modulus", "^$"},
                                          {"stress_seconds", "^$"},
                                          {"input_file", "^(in_?file|input_name)$"},
                                          {"output_file", "^(out_?file|output_name)$"}};

/* Common mistakes in shell syntax. Each pattern is matched against a line of bare_text. */
static const char *const slips[][2] = {
    {"^ *" NAME
     " +=|(^| )(seconds|megabytes|tolerance|compare|fields|max_cases|modulus|(in|out)put_file)= "
     "+[^ =]+( |$)",
     "the shell allows no space around =; write NAME=VALUE"},
    {"(^| )fields=[^ ;]*( +[^ =;]+( |$)|[()|<>])",
     "the fields need plain quotes around them, as in fields='n 1 5'"},
};

/* Whether at most so many letters have to be added, dropped or changed to make one the other. */
static bool is_within(const char *a, const char *b, int changes)
{
    while (*a && *a == *b) {
        a++;
        b++;
    }
    if (!*a || !*b || changes == 0)
        return (!*a || !*b) && strlen(a) + strlen(b) <= (size_t)changes;
    return is_within(a + 1, b, changes - 1) || is_within(a, b + 1, changes - 1) ||
           is_within(a + 1, b + 1, changes - 1);
}

/* The setting that a name was probably meant to be, or NULL. */
static const char *setting_meant_by(const char *name)
{
    const char *meant = NULL;
    const char *const lower = lower_case(name);
    for (int i = 0; i < LENGTH(settings); i++) {
        if (equal(name, settings[i][0]))
            return NULL;
        if (is_within(lower, settings[i][0], 2) || matches(lower, settings[i][1]))
            meant = settings[i][0];
    }
    return meant;
}

/* Removes the comments, and puts Q for each quoted or substituted part: a='x y' becomes a=Q. */
static const char *bare_text(const char *text)
{
    List parts = {0};
    for (;;) {
        const Range part = find_pattern(
            text, "'[^']*'|\"([^\"\\]|\\\\.)*\"|\\\\.|\\$\\(+[^)]*\\)+|(^|[ \t\n])#[^\n]*");
        if (part.start == NOWHERE)
            break;
        add(&parts, copy_of(text, (size_t)part.start));
        add(&parts, strchr("'\"\\$", text[part.start]) ? "Q" : " ");
        for (int i = part.start; i < part.end; i++)
            add(&parts, text[i] == '\n' ? "\n" : "");
        text += part.end;
    }
    add(&parts, text);
    return replaced(joined(parts, ""), "\t", " ");
}

/* A variable that the file goes on to use is the user's own, whatever its name. */
static void check_line(const char *where, const char *line, const char *text)
{
    for (int i = 0; i < LENGTH(slips); i++)
        if (matches(line, slips[i][0]))
            die(format("%s: %s", where, slips[i][1]));
    const List words = split(line, " ;");
    for (int i = 0; i < words.count; i++) {
        const char *const name = rewritten(words.at[i], "^(" NAME ")=", "\\1");
        const char *const meant = name ? setting_meant_by(name) : NULL;
        if (meant && !matches(text, format("\\$(\\{|\\(\\(.*[^a-z_]|\\(\\()?%s([^a-z_]|$)", name)))
            die(format("%s: there is no setting called %s; write %s", where, name, meant));
    }
}

static void check_text(const char *path, const char *text)
{
    const char *rest = bare_text(text);
    for (int number = 1; *rest; number++) {
        const size_t length = strcspn(rest, "\n");
        check_line(format("%s:%d", path, number), copy_of(rest, length), text);
        rest += length + (rest[length] == '\n');
    }
}

/* The shell runs a clean copy, as it would take a CR or a byte-order mark for part of a word. */
List read_limits_file(const Places *places, const char *path)
{
    const Bytes text = read_clean(path, places->scratch);
    check_text(path, text.at);
    const char *const copy = format("%s/limits.sh", new_folder(places->scratch));
    write_bytes(copy, text);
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
    List stated = {0};
    for (int i = 0; i < lines.count; i++)
        if (!matches(lines.at[i], "^[a-z_]+ $"))
            add(&stated, lines.at[i]);
    return stated;
}
