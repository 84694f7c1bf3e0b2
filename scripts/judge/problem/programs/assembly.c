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

void copy_folder(const char *folder, const char *copy)
{
    const List command = list_of("cp", "-RL", format("%s/.", absolute(folder)), copy, NULL);
    const int failed = run_tool(command, NULL, NULL, NULL);
    if (failed)
        die(format("cannot copy %s", folder));
    run_tool(list_of("chmod", "-R", "u+w", copy, NULL), NULL, NULL, NULL);
}

/* The scripts work in a copy, so that the package is not written to. */
static Source built_by_scripts(const Site *site, const char *folder)
{
    const char *const copy = format("%s/%s", new_folder(site->places->scratch), file_name(folder));
    copy_folder(folder, copy);
    if (is_file(format("%s/build", copy)))
        run_build_script(site, folder, copy);
    const char *const run = format("%s/run", copy);
    if (!is_file(run))
        die(format("the problem's %s/build made no file called run", folder));
    chmod(run, 0700);
    return (Source){format("%s/run", folder), NULL, bytes_of(""), .executable = run};
}

/* If any of them is C++, its compiler builds them all. */
static Source linked_sources(const Site *site, const char *folder, List sources)
{
    const char *const in_cpp = first_match(sources, "\\.(cc|cpp|cxx|c\\+\\+|C)$");
    Source source = read_source(site->languages, in_cpp ? in_cpp : sources.at[0]);
    for (int i = 0; i < sources.count; i++) {
        if (!matches(sources.at[i], "\\.(c|cc|cpp|cxx|c\\+\\+|C)$"))
            die(format("%s has several sources, and no main.py; give it a build and a run script",
                       folder));
        if (sources.at[i] != source.path)
            add(&source.parts, sources.at[i]);
    }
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
        sources.count == 1 ? sources.at[0] : first_match(sources, "/(__)?main(__)?\\.(py3?|js)$");
    return main_file ? read_source(site->languages, main_file)
                     : linked_sources(site, path, sources);
}
