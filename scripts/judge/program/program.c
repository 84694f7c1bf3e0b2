#include "program.h"

#include "../base/cache.h"
#include "../base/files.h"
#include "../base/hash.h"
#include "../base/terminal.h"
#include <limits.h>

enum { MAX_MESSAGES = 2000, MAX_MESSAGE_LENGTH = 1000 };

bool has_task(Source source, const char *task)
{
    return source.language && contains(source.language->tasks, task);
}

static const char *own_file(const Program *program, const char *name)
{
    return format("%s/%s", program->folder, name);
}

static int64_t rounded_up(int64_t limit, int64_t unit)
{
    return (limit + unit - 1) / unit;
}

/* Each further source is included by a file whose name can upset no tool. */
static List names_of_parts(Source source)
{
    List names = {0};
    for (int i = 0; i < source.parts.count; i++)
        add(&names, format("part-%d.%s", i, extension_of(source.parts.at[i])));
    return names;
}

static Command script_command(const Program *program, const char *task)
{
    const Recipe recipe = program->recipe;
    return (Command){
        .words = list_of("sh", program->source.language->script, task, program->copy_name,
                         format("%" PRId64, rounded_up(recipe.limits.time, SECOND)),
                         format("%" PRId64, rounded_up(recipe.limits.memory, MEGABYTE)), NULL),
        .environment = list_of(format("ORIGIN=%s", folder_of(absolute(program->source.path))),
                               format("CACHE=%s", recipe.drafts ? recipe.drafts : ""),
                               format("HEADERS=%s", recipe.headers ? recipe.headers : ""),
                               format("TYPED_IN=%s", recipe.takes_flags ? absolute(".") : ""),
                               format("FOR_BOJ=%s", recipe.is_for_boj ? "yes" : ""),
                               format("ROLE=%s", recipe.role ? recipe.role : ""),
                               format("LASTING_CACHE=%s", recipe.places->cache),
                               format("MEMORY_LIMIT_KIB=%" PRId64, recipe.fixed_memory),
                               format("DEFINES=%s", recipe.defines ? recipe.defines : ""),
                               format("PARTS=%s", joined(names_of_parts(program->source), " ")),
                               format("STRICT_C=%s", recipe.strict_c),
                               format("STRICT_CPP=%s", recipe.strict_cpp), NULL),
        .folder = own_file(program, "home"),
        .limits = {COMPILE_SECONDS * SECOND, COMPILE_MEGABYTES * MEGABYTE, 1 << 30},
    };
}

/* Leaves the script's stdout and stderr in the program's folder, as `printed` and `said`. */
static Run run_script(const Program *program, const char *task)
{
    const Runner runner = start_runner(program->recipe.places, script_command(program, task));
    const Run run = run_on(runner, "/dev/null", (List){0});
    move_file(runner.output, own_file(program, "printed"));
    move_file(runner.errors, own_file(program, "said"));
    stop_runner(runner);
    return run;
}

List ask_language(const Program *program, const char *task)
{
    if (!has_task(program->source, task))
        return (List){0};
    run_script(program, task);
    return read_lines(own_file(program, "printed"), 0, INT_MAX);
}

void prepare_later(const Program *program)
{
    const char *const cache = program->recipe.places->cache;
    const bool is_due = program->preparation && make_private_folder(cache);
    if (!is_due)
        return;
    const Command command = script_command(program, "prepare");
    List words = list_of("env", format("TMPDIR=%s", cache),
                         format("PREPARE=%s", program->preparation), NULL);
    add_all(&words, command.environment);
    add(&words, "nice");
    add_all(&words, command.words);
    start_detached(words);
}

const char *as_users(const Program *program, const char *line)
{
    line = format("%.*s", MAX_MESSAGE_LENGTH, line);
    if (!program->copy_name)
        return line;
    const char *const name = program->copy_name;
    const char *const path = format("%s/home/%s", program->folder, name);
    line = replaced(line, format("file://%s", path), name);
    line = replaced(line, path, name);
    line = replaced(line, format("./%s", name), name);
    return replaced(line, name, file_name(program->source.path));
}

/* A compiler that was short of room has cleared up after itself, so only a trial can tell. */
static void need_room_to_build(const Program *program)
{
    enum { ROOM = 8 << 20 };
    const char *const path = own_file(program, "room");
    const Bytes zeros = {allocate(ROOM), ROOM};
    write_bytes(path, zeros);
    remove(path);
    free(zeros.at);
}

static int64_t printed_limit(const Program *program, List printed, const char *key, int64_t unit)
{
    const char *const text = value_of(printed, key, NULL);
    const char *const script = program->source.language->script;
    return text ? read_limit(format("%s: %s", as_typed(script), key), text, unit) : 0;
}

/* A language's script gets the limit rounded up to whole seconds, and multiplies it. This takes the
 * rounding out again: for 0.5 s, Python gets 3.5 s and not 5. */
static Limits languages_limits(const Program *program, List printed)
{
    const int64_t time = printed_limit(program, printed, "seconds", SECOND);
    const int64_t memory = printed_limit(program, printed, "megabytes", MEGABYTE);
    const int64_t factor = printed_limit(program, printed, "factor", 1);
    const int64_t rounding =
        rounded_up(program->recipe.limits.time, SECOND) * SECOND - program->recipe.limits.time;
    Limits limits = program->command.limits;
    if (time)
        limits.time = larger(time - factor * rounding, 1);
    if (memory)
        limits.memory = memory;
    return limits;
}

List messages_in(const Program *program, const char *name)
{
    const List lines = read_lines(own_file(program, name), 0, MAX_MESSAGES);
    for (int i = 0; i < lines.count; i++)
        lines.at[i] = as_users(program, lines.at[i]);
    return lines;
}

static void read_build(Program *program)
{
    const List printed = read_lines(own_file(program, "printed"), 0, INT_MAX);
    program->missing = value_of(printed, "missing", NULL);
    program->copy_name = value_of(printed, "renamed", program->copy_name);
    program->preparation = first_match(values_of(printed, "prepare"), ".");
    program->notes = values_of(printed, "note");
    program->starved = value_of(printed, "starved", NULL);
    program->starved_exit = (int)printed_limit(program, printed, "starved_exit", 1);
    program->command.words = values_of(printed, "run");
    program->server = values_of(printed, "serve");
    program->flags = values_of(printed, "flags");
    program->command.environment = values_of(printed, "env");
    program->command.limits = languages_limits(program, printed);
    program->messages = messages_in(program, "said");

    const char *const script = program->source.language->script;
    if (!succeeded(program->compilation))
        need_room_to_build(program);
    else if (program->command.words.count == 0 && !program->missing)
        die(format("%s printed no command to run", script));
    if (program->starved && !is_pattern(program->starved))
        die(format("%s: %s is not a regular expression", script, program->starved));
}

static Program unbuilt(Recipe recipe, Source source)
{
    Program program = {source, recipe, .folder = new_folder(recipe.places->scratch)};
    program.command = (Command){.folder = source.command ? "." : own_file(&program, "run"),
                                .limits = recipe.limits,
                                .input_name = recipe.input_name,
                                .output_name = recipe.output_name,
                                .may_use_streams = recipe.role != NULL};
    if (source.language)
        program.copy_name = format("submitted.%s", extension_in(source.language, source.path));
    return program;
}

static Run run_on_copy(const Program *program, const char *task)
{
    make_folder(own_file(program, "run"));
    make_folder(own_file(program, "home"));
    write_bytes(format("%s/home/%s", program->folder, program->copy_name), program->source.text);
    const List parts = names_of_parts(program->source);
    for (int i = 0; i < parts.count; i++)
        write_text(format("%s/home/%s", program->folder, parts.at[i]),
                   format("#include \"%s\"\n", absolute(program->source.parts.at[i])));
    return run_script(program, task);
}

static uint64_t key_of(const Program *program, const char *task)
{
    if (!program->recipe.may_be_kept || !has_task(program->source, "fingerprint"))
        return 0;
    const Program probe = unbuilt(program->recipe, program->source);
    const Run run = run_on_copy(&probe, "fingerprint");
    const uint64_t key = hash_bytes(hash_text(0, task), read_bytes(own_file(&probe, "printed")));
    return succeeded(run) ? key : 0;
}

/* The build also records its folder's path. The command to run it names that path, and a later run
 * that restores the build has to replace it. */
static bool compile(const char *folder, const void *context)
{
    const Build *const build = context;
    build->shared->compilation = run_on_copy(&build->program, build->task);
    write_text(format("%s/folder", folder), folder);
    return succeeded(build->shared->compilation);
}

static bool compile_or_restore(int number, const void *context)
{
    (void)number;
    const Build *const build = context;
    const Program *const program = &build->program;
    if (!program->source.language)
        return true;
    build->shared->key = key_of(program, build->task);
    restore_or_make(program->recipe.places->cache, build->shared->key, program->folder, compile,
                    build);
    const char *const printed = own_file(program, "printed");
    const char *const built_in = read_text(own_file(program, "folder"));
    write_text(printed, replaced(read_text(printed), built_in, program->folder));
    return true;
}

static Program completed(Program program, const Program *compiled)
{
    const Source source = program.source;
    program.compilation = compiled->compilation;
    program.key = compiled->key;
    make_folder(program.command.folder);
    if (source.language)
        read_build(&program);
    else if (source.command)
        program.command.words = list_of("sh", "-c", source.command, NULL);
    else
        program.command.words =
            list_of(source.executable ? source.executable : absolute(source.path), NULL);
    if (program.recipe.fixed_time)
        program.command.limits.time = program.recipe.fixed_time;
    if (program.recipe.fixed_memory)
        program.command.limits.memory = program.recipe.fixed_memory;
    return program;
}

Program build_program(Recipe recipe, Source source, const char *task)
{
    Program compiled = {0};
    const Build build = {unbuilt(recipe, source), task, .shared = &compiled};
    compile_or_restore(0, &build);
    return completed(build.program, &compiled);
}

Build start_build(Recipe recipe, Source source, const char *task)
{
    Build build = {unbuilt(recipe, source), task, .shared = shared_memory(sizeof(Program))};
    build.lane = start_lane(compile_or_restore, &build);
    return build;
}

Program finish_build(Build build)
{
    finish_lane(build.lane);
    return completed(build.program, build.shared);
}

const char *ordinary_task(Recipe recipe)
{
    return recipe.is_sanitized ? "sanitize" : "build";
}

void need_toolchain(const Program *program)
{
    if (program->missing)
        die(format("%s needs %s, but %s", program->source.path, program->source.language->name,
                   program->missing));
}

Program draft_of(const Program *drafts, int number)
{
    Program draft = *drafts;
    draft.folder = new_folder(drafts->folder);
    draft.command.folder = new_folder(draft.folder);
    draft.command.words = (List){0};
    for (int i = 0; i < drafts->command.words.count; i++)
        add(&draft.command.words,
            replaced(drafts->command.words.at[i], "{draft}", format("%d", number)));

    /* A draft that did not compile has left no file to start. */
    const List words = drafts->command.words;
    if (draft.command.words.count > 0 && strstr(words.at[0], "{draft}") &&
        !is_file(draft.command.words.at[0]))
        draft.compilation.code = 1;
    return draft;
}
