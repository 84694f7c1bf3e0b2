#include "assembly.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../packages/solutions.h"
#include <sys/stat.h>

enum { BUILD_SECONDS = 60 }; /* as Kattis allows */

static bool has_scripts(const char *folder)
{
    return is_file(format("%s/build", folder)) || is_file(format("%s/run", folder));
}

bool is_program(const Site *site, const char *path)
{
    if (is_folder(path))
        return has_scripts(path) || sources_in(site, path).count > 0;
    return is_file(path) && (language_of(site->languages, path) || is_executable(path));
}

/* The script is made executable first, as unpacking an archive may have lost that right. */
static void run_build_script(const Site *site, const char *folder, const char *copy)
{
    chmod(format("%s/build", copy), 0700);
    const Command command = {list_of("./build", NULL), .folder = copy,
                             .limits = {BUILD_SECONDS * SECOND, 2048 * MEGABYTE, 1 << 30}};
    const Runner runner = start_runner(site->places, command);
    const Run run = run_on(runner, "/dev/null", (List){0});
    if (!succeeded(run))
        die(format("the problem's %s/build failed: %s; it said %s", folder,
                   describe_run(run, command.limits), joined(read_lines(runner.errors, 0, 1), "")));
    stop_runner(runner);
}

/* The scripts work in a copy, so that the package is not written to. */
static Source built_by_scripts(const Site *site, const char *folder)
{
    const char *const copy = format("%s/%s", new_folder(site->places->scratch), file_name(folder));
    const int failed =
        run_tool(list_of("cp", "-RL", absolute(folder), copy, NULL), NULL, NULL, NULL);
    if (failed)
        die(format("cannot copy %s", folder));
    run_tool(list_of("chmod", "-R", "u+w", copy, NULL), NULL, NULL, NULL);
    if (is_file(format("%s/build", copy)))
        run_build_script(site, folder, copy);
    const char *const run = format("%s/run", copy);
    if (!is_file(run))
        die(format("the problem's %s/build made no file called run", folder));
    chmod(run, 0700);
    return (Source){format("%s/run", folder), NULL, bytes_of(""), .executable = run};
}

/* Several files of C or C++ are built as one that includes them all. */
static Source joined_sources(const Site *site, const char *folder, List sources)
{
    Source source = read_source(site->languages, sources.at[0]);
    List lines = {0};
    for (int i = 0; i < sources.count; i++) {
        if (!matches(sources.at[i], "\\.(c|cc|cpp|cxx|c\\+\\+|C)$"))
            die(format("%s has several sources, and no main.py; give it a build and a run script",
                       folder));
        add(&lines, format("#include \"%s\"\n", absolute(sources.at[i])));
    }
    source.text = bytes_of(joined(lines, ""));
    return source;
}

Source source_of_program(const Site *site, const char *path)
{
    if (!is_program(site, path) && size_of_file(path) >= 0)
        die(format("the problem's %s cannot be run: it is not one of %s, nor an executable", path,
                   list_extensions(site->languages)));
    if (!is_folder(path))
        return read_source(site->languages, path);
    if (has_scripts(path))
        return built_by_scripts(site, path);
    const List sources = sources_in(site, path);
    const char *const main_file =
        sources.count == 1 ? sources.at[0] : first_match(sources, "/(__)?main(__)?\\.(py|js)$");
    return main_file ? read_source(site->languages, main_file)
                     : joined_sources(site, path, sources);
}
