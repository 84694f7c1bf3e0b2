#include "submission.h"

#include "terminal.h"
#include <limits.h>
#include <unistd.h>

enum { MAX_MESSAGES = 2000, MAX_MESSAGE_LENGTH = 1000, SNIFFED_BYTES = 16 };

/* What a program written in C++ says, whether or not it was built here. */
#define BAD_ALLOC                                                                                  \
    "^(terminate called after throwing an instance of '|libc.*exception of type )std::bad_alloc"

/* A script's text is evidence for the rules. A binary has none. */
static Bytes text_of_program(const char *path)
{
    const Bytes bytes = read_bytes(path);
    const bool is_binary =
        memchr(bytes.at, 0, bytes.size < SNIFFED_BYTES ? bytes.size : SNIFFED_BYTES);
    return is_binary ? read_bytes("/dev/null") : bytes;
}

/* That of the last word which names a text file. */
static Bytes text_of_command(const char *command)
{
    Bytes source = read_bytes("/dev/null");
    const List words = split(command, " \t\n");
    for (int i = 0; i < words.count; i++) {
        const Bytes text = text_of_program(words.at[i]);
        if (text.size > 0)
            source = text;
    }
    return source;
}

Entry read_entry(const Options *options, Languages languages, const char *path)
{
    Entry entry = {path, language_of(languages, path), {0}};
    if (options->command)
        entry.source = text_of_command(options->command);
    else if (!is_file(path) || access(path, R_OK) != 0)
        die(format("cannot read the file %s", path));
    else if (entry.language)
        entry.source = read_bytes(path);
    else if (access(path, X_OK) == 0)
        entry.source = text_of_program(path);
    else
        die(format("%s is not one of %s, and is not executable; see --run", path,
                   list_extensions(languages)));
    if (options->sanitize && !has_task(entry, "sanitize"))
        die("--sanitize needs a C or C++ source file");
    return entry;
}

const char *ordinary_task(const Options *options)
{
    return options->sanitize ? "sanitize" : "build";
}

bool has_task(Entry entry, const char *task)
{
    return entry.language && contains(entry.language->tasks, task);
}

static const char *in_desk(const Submission *submission, const char *name)
{
    return format("%s/%s", submission->desk, name);
}

/* Leaves the script's stdout and stderr in the desk, as `printed` and `said`. */
static Run run_script(const Submission *submission, const char *task, const char *cache)
{
    const Problem *const problem = submission->problem;
    const Command command = {
        .words = list_of("sh", submission->entry.language->script, task, submission->copy_name,
                         format("%" PRId64, problem->seconds),
                         format("%" PRId64, problem->megabytes), NULL),
        .environment =
            list_of(format("ORIGIN=%s", folder_of(absolute(submission->entry.path))),
                    format("CACHE=%s", cache ? cache : ""),
                    format("MEMORY_LIMIT_KIB=%" PRId64, submission->options->memory_limit.value),
                    format("STRICT_C=%s", problem->strict_c),
                    format("STRICT_CPP=%s", problem->strict_cpp), NULL),
        .folder = in_desk(submission, "home"),
        .limits = {COMPILE_SECONDS * SECOND, COMPILE_MEGABYTES * MEGABYTE, 1 << 30},
    };
    const Runner runner = start_runner(problem->root, command, in_desk(submission, "printed"),
                                       in_desk(submission, "said"));
    const Run run = run_on(runner, "/dev/null");
    stop_runner(runner);
    return run;
}

List ask_language(const Submission *submission, const char *task)
{
    if (!has_task(submission->entry, task))
        return (List){0};
    run_script(submission, task, NULL);
    return read_lines(in_desk(submission, "printed"), 0, INT_MAX);
}

const char *as_users(const Submission *submission, const char *line)
{
    line = format("%.*s", MAX_MESSAGE_LENGTH, line);
    if (!submission->copy_name)
        return line;
    const char *const name = submission->copy_name;
    const char *const path = format("%s/home/%s", submission->desk, name);
    line = replaced(line, format("file://%s", path), name);
    line = replaced(line, path, name);
    line = replaced(line, format("./%s", name), name);
    return replaced(line, name, file_name(submission->entry.path));
}

/* Gives what the script printed. */
static List compile(Submission *submission, const char *task, const char *cache)
{
    const Entry entry = submission->entry;
    submission->copy_name = format("submitted.%s", extension_in(entry.language, entry.path));
    make_folder(in_desk(submission, "home"));
    write_bytes(format("%s/home/%s", submission->desk, submission->copy_name), entry.source);
    submission->compilation = run_script(submission, task, cache);

    const List printed = read_lines(in_desk(submission, "printed"), 0, INT_MAX);
    submission->missing = value_of(printed, "missing", NULL);
    submission->copy_name = value_of(printed, "renamed", submission->copy_name);
    const List said = read_lines(in_desk(submission, "said"), 0, MAX_MESSAGES);
    for (int i = 0; i < said.count; i++)
        add(&submission->messages, as_users(submission, said.at[i]));
    return printed;
}

/* The user's limit, or else the language's, or else the problem's. */
static Amount limit_of(Amount given, const char *allowed, int64_t problems, int64_t unit)
{
    if (given.text)
        return given;
    const int64_t number = allowed ? strtoll(allowed, NULL, 10) : problems;
    return (Amount){format("%" PRId64, number), number * unit};
}

Submission build_submission(const Problem *problem, const Options *options, Entry entry,
                            const char *task, const char *cache)
{
    Submission submission = {problem, options, entry, .desk = new_folder(problem->scratch)};
    Command *const command = &submission.command;
    command->folder = options->command ? "." : in_desk(&submission, "run");
    make_folder(command->folder);
    List printed = {0};
    if (entry.language) {
        printed = compile(&submission, task, cache);
        command->words = values_of(printed, "run");
        command->environment = values_of(printed, "env");
    } else if (options->command) {
        command->words = list_of("sh", "-c", options->command, NULL);
    } else {
        command->words = list_of(absolute(entry.path), NULL);
    }
    if (succeeded(submission.compilation) && command->words.count == 0)
        die(format("%s printed no command to run", entry.language ? entry.language->script : ""));

    const Amount time =
        limit_of(options->time_limit, value_of(printed, "seconds", NULL), problem->seconds, SECOND);
    const Amount memory = limit_of(options->memory_limit, value_of(printed, "megabytes", NULL),
                                   problem->megabytes, MEGABYTE);
    command->limits = (Limits){time.value, memory.value, OUTPUT_MEGABYTES << 20};
    submission.seconds = time.text;
    submission.megabytes = memory.text;
    submission.starved = value_of(printed, "starved", BAD_ALLOC);
    submission.notes = values_of(printed, "note");
    return submission;
}
