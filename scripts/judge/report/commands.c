#include "commands.h"

#include "../base/files.h"

static const char *as_operand(const char *path)
{
    return quoted(path[0] == '-' ? format("./%s", path) : path);
}

/* The judge's command line for this submission, with some options put first. */
static const char *command_with(const Submission *submission, Invocation invocation,
                                const char *first, const char *input)
{
    const Program *const program = &submission->program;
    List words = {0};
    for (int i = 0; i < program->flags.count; i++) {
        const char *const value = strchr(program->flags.at[i], '=') + 1;
        add(&words, format("%s=%s", without(program->flags.at[i], "=.*"), quoted(value)));
    }
    add(&words, quoted(invocation.self));
    add_all(&words, split(first, " "));
    add_all(&words, invocation.options);
    add_all(&words, input ? list_of("--input", quoted(input), NULL) : invocation.selection);
    if (submission->problem->site.request.name)
        add(&words, as_operand(submission->problem->site.request.name));
    if (program->source.command)
        add(&words, format("--run %s", quoted(program->source.command)));
    else
        add(&words, as_operand(program->source.path));
    return joined(words, " ");
}

static const char *rerun_line(const Submission *submission, Invocation invocation,
                              const char *label, const Failure *failure, bool sanitize)
{
    const char *const input = save_input(submission->problem, failure->result.input.path);
    if (!input)
        return format("  The input was not saved, as %s is read-only.",
                      as_typed(submission->problem->places->saved));
    return format("  %s: %s", label,
                  command_with(submission, invocation, sanitize ? "--sanitize" : "", input));
}

/* A main problem has NAME/README.md, and the others lie in some main problem's practice/. NULL if
 * the problem does not come with the judge. */
static const char *write_up_of(const Problem *problem)
{
    const char *const manual = manual_folder(problem->places->root);
    const char *const name = file_name(problem->site.folder);
    const List folders = problem->is_built_in ? names_in(manual) : (List){0};
    for (int i = 0; i < folders.count; i++) {
        const char *const page =
            equal(folders.at[i], name) ? "README.md" : format("practice/%s.md", name);
        const char *const path = format("%s/%s/%s", manual, folders.at[i], page);
        if (is_file(path))
            return path;
    }
    return NULL;
}

List list_commands(const Judgement *judgement, Invocation invocation)
{
    const Submission *const submission = &judgement->submission;
    const Problem *const problem = submission->problem;
    const Source source = submission->program.source;
    const bool is_sanitized = submission->program.recipe.is_sanitized;
    List lines = {0};
    if (judgement->findings.picture && !is_installed(problem->places))
        add(&lines, format("  Draw it: %s %s %s",
                           quoted(as_typed(format("%s/scripts/draw.sh", problem->places->root))),
                           file_name(problem->site.folder), judgement->findings.picture));
    if (judgement->last->result.verdict == RE && !is_sanitized && has_task(source, "sanitize"))
        add(&lines, rerun_line(submission, invocation, "Find the cause", judgement->last, true));
    if (source.language && !invocation.is_searching)
        add(&lines, format("  Find a fix: %s",
                           command_with(submission, invocation,
                                        is_sanitized ? "--fix --sanitize" : "--fix", NULL)));
    if (write_up_of(problem))
        add(&lines, format("  The usual mistakes are in %s", as_typed(write_up_of(problem))));
    add(&lines, rerun_line(submission, invocation, "Rerun", judgement->shown, is_sanitized));
    return lines;
}
