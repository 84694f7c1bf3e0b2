/* write_cases ROOT PROBLEM
 * For `make cases`: writes the judge's inputs to build/cases/PROBLEM/, and their order to
 * PROBLEM.list beside it. A problem that has a harder.sh also gets a folder PROBLEM-harder/, with
 * that for its limits.sh and the inputs that lie past the judge's limits. */
#include "../judge/base/files.h"

#include "../judge/base/terminal.h"
#include "../judge/problem/programs/helpers.h"
#include "../judge/problem/stored.h"
#include "../judge/problem/suite.h"

/* A file appears whole, so that two runs can overlap, and is left alone if it is right already. */
static void write_file(const char *path, Bytes bytes)
{
    const Bytes old = read_bytes(path);
    const bool is_right =
        is_file(path) && old.size == bytes.size && memcmp(old.at, bytes.at, old.size) == 0;
    const bool is_written = is_right || save(path, bytes);
    if (!is_written)
        die(format("cannot write %s", path));
    free(old.at);
    free(bytes.at);
}

/* Gives the inputs' names. Any other case in the folder is an old one, and is removed. */
static List write_folder(const char *folder, Inputs inputs)
{
    List names = {0};
    for (int i = 0; i < inputs.count; i++) {
        const Input input = inputs.at[i];
        write_file(format("%s/%s.in", folder, input.name), read_bytes(input.path));
        write_file(format("%s/%s.out", folder, input.name), read_bytes(input.answer));
        add(&names, input.name);
    }
    const List files = names_in(folder);
    for (int i = 0; i < files.count; i++)
        if (matches(files.at[i], "\\.(in|out)$") &&
            !contains(names, without(files.at[i], "\\.(in|out)$")))
            remove(format("%s/%s", folder, files.at[i]));
    return names;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const Places places = find_places(argv[1], format("%s/build", argv[1]));
    Problem *const problem =
        read_problem(&places, find_languages(argv[1]), (Request){.name = argv[2]});
    build_helpers(problem);
    const char *const folder = format("%s/cases/%s", places.saved, argv[2]);
    const List names = write_folder(folder, read_stored(problem));
    write_file(format("%s.list", folder), bytes_of(format("%s\n", joined(names, "\n"))));

    const char *const harder = file_in(problem->site.folder, "harder.sh");
    if (problem->suite && is_file(harder)) {
        write_folder(format("%s-harder", folder), read_suite(problem, "beyond"));
        write_file(format("%s-harder/limits.sh", folder), read_bytes(harder));
    }
    return 0;
}
