#include "ours.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "names.h"
#include "walk.h"

static const char *suite_in(const Site *site)
{
    return format("%s/generate.c", site->folder);
}

/* Outside the project's own tests/, a generate.c may be anybody's, so it has to show its kind. */
bool is_ours(const Site *site)
{
    return is_file(suite_in(site)) && is_file(format("%s/limits.sh", site->folder)) &&
           (equal(folder_of(realpath(site->folder, NULL)),
                  format("%s/tests", site->places->root)) ||
            strstr(read_text(suite_in(site)), "judge_suite"));
}

Contents read_ours(const Site *site)
{
    if (!first_match(names_in(site->folder), "^(reference|brute)\\."))
        die(format("%s/reference.c is missing", site->folder));
    Contents contents = {.suite = suite_in(site), .if_empty = "generate.c writes none"};
    Site cases = *site;
    cases.folder = format("%s/cases", site->folder);
    if (is_folder(cases.folder))
        contents.inputs = pair_files(&cases, walk_folder(cases.folder, (List){0})).inputs;
    for (int i = 0; i < contents.inputs.count; i++) {
        Input *const input = &contents.inputs.at[i];
        input->path = format("%s/%s", cases.folder, input->path);
        input->answer = input->answer ? format("%s/%s", cases.folder, input->answer) : NULL;
    }
    return contents;
}
