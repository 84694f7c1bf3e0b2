#include "cases.h"

#include "files.h"
#include "process.h"
#include "terminal.h"
#include <ctype.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

static List paths_in(const char *folder, List names)
{
    List paths = {0};
    for (int i = 0; i < names.count; i++)
        add(&paths, format("%s/%s", folder, names.at[i]));
    return paths;
}

/* It changes with anything that the inputs come from, or with a file among them. It holds no path,
 * so that a checkout can be moved. */
static const char *fingerprint(const Problem *problem, const char *folder)
{
    const char *const saved = format("%s/cases", problem->folder);
    const char *const sums = format("%s/sums", problem->scratch);
    List command = list_of("cksum", format("%s/limits.sh", problem->folder), problem->generator,
                           problem->reference, NULL);
    add_all(&command, paths_in(saved, names_in(saved)));
    run_tool(command, "/dev/null", sums, "/dev/null");

    List lines = list_of(replaced(read_text(sums), problem->root, ""), NULL);
    const List names = names_in(folder);
    for (int i = 0; i < names.count; i++) {
        struct stat facts = {0};
        stat(format("%s/%s", folder, names.at[i]), &facts);
        add(&lines,
            format("%s %jd %jd\n", names.at[i], (intmax_t)facts.st_size, (intmax_t)facts.st_mtime));
    }
    return joined(lines, "");
}

/* A whole number loses its plus sign and its leading zeros. */
static const char *plain_word(const char *word)
{
    const char *digits = word + (word[0] == '+');
    if (!isdigit((unsigned char)*digits) || digits[strspn(digits, "0123456789")] != '\0')
        return word;
    while (digits[0] == '0' && digits[1] != '\0')
        digits++;
    return digits;
}

/* A file's words as the programs would read them, on the lines where they stand. */
static const char *plain_text(const Problem *problem, const char *path)
{
    List plain = {0};
    const List lines = split(read_as_programs_do(problem, path), "\r\n");
    for (int i = 0; i < lines.count; i++) {
        const List words = split(lines.at[i], " \t");
        for (int j = 0; j < words.count; j++) {
            add(&plain, plain_word(words.at[j]));
            add(&plain, j + 1 < words.count ? " " : "\n");
        }
    }
    return joined(plain, "");
}

/* Writes a clean copy. The saved answers stand, even against the reference. */
static void copy_saved(const Problem *problem, const char *saved, const char *copy)
{
    if (!is_file(answer_file(saved)))
        die(format("%s is missing", answer_file(saved)));
    const char *const answers = plain_text(problem, answer_file(saved));
    const char *const errors = format("%s/why", problem->scratch);
    const List cases = split_cases(problem, input_file(saved), errors);
    if (cases.count > 0) {
        write_input(problem, copy, cases);
        const char *const references = plain_text(problem, answer_file(copy));
        if (equal(replaced(answers, "\n", " "), replaced(references, "\n", " ")))
            return;
        warn(format("%s differs from the reference's answers", answer_file(saved)));
    } else {
        warn(format("%s is not within the judge's limits: %s", input_file(saved),
                    without(read_text(errors), "^[^ ]* ")));
        write_text(input_file(copy), plain_text(problem, input_file(saved)));
    }
    write_text(answer_file(copy), answers);
}

/* Fills an empty folder, and gives the names in order. */
static List write_inputs(const Problem *problem, const char *folder)
{
    const char *const printed = format("%s/names", problem->scratch);
    const List command =
        list_of("sh", "-c", "cd \"$1\" && exec \"$0\" judge 1", problem->generator, folder, NULL);
    const int failed = run_tool(command, "/dev/null", printed, NULL);
    if (failed)
        die("cannot generate the cases");
    List names = read_lines(printed, 0, INT_MAX);
    for (int i = 0; i < names.count; i++)
        write_answers(problem, format("%s/%s", folder, names.at[i]));

    const List files = names_in(format("%s/cases", problem->folder));
    for (int i = 0; i < files.count; i++) {
        if (!matches(files.at[i], "\\.in$"))
            continue;
        const char *name = without(files.at[i], "\\.in$");
        const char *const saved = format("%s/cases/%s", problem->folder, name);
        while (contains(names, name))
            name = format("saved-%s", name);
        copy_saved(problem, saved, format("%s/%s", folder, name));
        add(&names, name);
    }
    if (names.count == 0)
        die(format("judge_suite in tests/%s/generate.c writes no input", problem->name));
    return names;
}

static void keep(const char *path, Bytes bytes)
{
    const bool saved = save(path, bytes);
    if (!saved)
        die(format("cannot write %s", path));
}

static void keep_text(const char *path, const char *text)
{
    keep(path, (Bytes){(char *)text, strlen(text)});
}

/* The files are made elsewhere and appear one by one, each whole, so that two runs can overlap. */
static void renew(const Problem *problem, const char *folder)
{
    need_writable(problem->root);
    progress("generating the cases");
    const char *const staging = new_folder(problem->scratch);
    const List names = write_inputs(problem, staging);
    const List files = names_in(staging), old_files = names_in(folder);
    for (int i = 0; i < old_files.count; i++)
        if (!contains(files, old_files.at[i]))
            remove(format("%s/%s", folder, old_files.at[i]));
    for (int i = 0; i < files.count; i++) {
        const Bytes bytes = read_bytes(format("%s/%s", staging, files.at[i]));
        keep(format("%s/%s", folder, files.at[i]), bytes);
        free(bytes.at);
    }
    keep_text(format("%s.list", folder), format("%s\n", joined(names, "\n")));
    keep_text(format("%s.made", folder), fingerprint(problem, folder));
    progress("");
}

List judges_inputs(const Problem *problem)
{
    const char *const folder = format("%s/build/cases/%s", problem->root, problem->name);
    const char *const list = format("%s.list", folder);
    const char *const current = fingerprint(problem, folder);
    if (!is_file(list) || !equal(current, read_text(format("%s.made", folder))))
        renew(problem, folder);
    return paths_in(folder, read_lines(list, 0, INT_MAX));
}

const char *given_input(const Problem *problem, const char *path)
{
    const bool is_stdin = equal(path, "-");
    if (!is_stdin && (access(path, R_OK) != 0 || is_folder(path)))
        die(format("cannot read the file %s", path));
    const List cases = split_cases(problem, is_stdin ? NULL : path, NULL);
    if (cases.count == 0)
        die(format("%s is not within the judge's limits", path));
    const char *const input = format("%s/given", problem->scratch);
    write_input(problem, input, cases);
    free_items(cases);
    return input;
}
