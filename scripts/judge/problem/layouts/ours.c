#include "ours.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "pairs.h"
#include "walk.h"

static const char *suite_in(const Site *site)
{
    return format("%s/generate.c", site->folder);
}

/* Outside the project's own tests/, a generate.c may be anybody's. There it also takes the setting
 * `pinned`, the checksum of the suite. */
bool is_ours(const Site *site)
{
    const char *const limits = format("%s/limits.sh", site->folder);
    return is_file(suite_in(site)) && is_file(limits) &&
           (equal(folder_of(realpath(site->folder, NULL)),
                  format("%s/tests", site->places->root)) ||
            matches(read_text(limits), "(^|[ \n])pinned="));
}

Contents read_ours(const Site *site)
{
    if (!first_match(names_in(site->folder), "^(reference|brute)\\."))
        die(format("%s/reference.c is missing", site->folder));
    Contents contents = {.suite = suite_in(site), .if_empty = "generate.c writes none"};
    const char *const folder = format("%s/cases", site->folder);
    const List files = is_folder(folder) ? walk_folder(folder, (List){0}) : (List){0};
    const Pairs pairs = pair_files(site->languages, folder, files);
    if (pairs.ambiguities.count > 0)
        die(pairs.ambiguities.at[0].message);
    for (int i = 0; i < pairs.inputs.count; i++) {
        Input input = in_folder(folder, pairs.inputs.at[i]);
        input.name = file_name(input.name);
        APPEND(&contents.inputs, input);
    }
    for (int i = 0; i < pairs.unused.count; i++)
        add(&contents.unused, format("cases/%s", pairs.unused.at[i]));
    return contents;
}
