#include "subfolders.h"

#include "../../base/files.h"

/* Kattis keeps inputs here that are meant for its validators, and programs meant for its tests. */
#define NOT_FOR_INPUTS                                                                             \
    "^(invalid_(in|out)puts?|valid_output|(in|out)put_.*validators?|submissions)$"

#define USUAL_FOR_INPUTS                                                                           \
    "^((test|sample|example)[-_]?)?(case|data)?s?[-_]?[0-9]*$|^(in|out)(puts?)?$"

enum { MOST_ENTRIES = 2000 };

/* What a short look into a folder has shown. */
typedef struct {
    int entries;
    bool has_source, has_input;
} Glance;

static Glance glance_at(const Site *site, const char *folder, Glance glance)
{
    const List names = names_in(folder);
    for (int i = 0; i < names.count && glance.entries < MOST_ENTRIES; i++) {
        const char *const path = format("%s/%s", folder, names.at[i]);
        glance.entries++;
        glance.has_source |= language_of(site->languages, path) != NULL;
        glance.has_input |= matches(lower_case(names.at[i]), "\\.in$");
        if (is_folder(path) && !is_link(path))
            glance = glance_at(site, path, glance);
    }
    return glance;
}

/* One file that lies right among the inputs, as tests/mine.c does, is no class. */
static bool holds_submissions(const Site *site, const char *folder)
{
    const List files = site->request.files;
    for (int i = 0; i < files.count; i++) {
        const bool is_among_inputs = !is_folder(files.at[i]) &&
                                     lies_in(folder, folder_of(files.at[i])) &&
                                     matches(lower_case(file_name(folder)), USUAL_FOR_INPUTS);
        if (lies_in(files.at[i], folder) && !is_among_inputs)
            return true;
        if (lies_in(folder, files.at[i]) && lies_in(files.at[i], site->folder) &&
            glance_at(site, folder, (Glance){0}).has_source)
            return true;
    }
    return false;
}

static bool is_home(const char *folder)
{
    const char *const home = getenv("HOME");
    return lies_in(home ? home : "/", folder) || lies_in("/tmp", folder);
}

/* A file's own folder may be any folder at all, so a subfolder has to look like one of inputs. */
static const char *reason_to_leave_out(const Site *site, const char *name, Glance glance)
{
    if (holds_submissions(site, format("%s/%s", site->folder, name)))
        return "it holds what is being judged";
    if (site->request.name || matches(lower_case(name), USUAL_FOR_INPUTS))
        return NULL;
    if (glance.has_source)
        return "it has sources of its own";
    if (glance.entries >= MOST_ENTRIES || is_home(site->folder))
        return "it is not called tests, and the problem's folder was not named";
    return NULL;
}

LeftOut leave_out_subfolders(const Site *site)
{
    LeftOut left_out = {0};
    const List names = names_in(site->folder);
    for (int i = 0; i < names.count; i++) {
        const char *const path = format("%s/%s", site->folder, names.at[i]);
        const bool is_lost_link = !site->request.name && size_of_file(path) < 0 &&
                                  !matches(lower_case(names.at[i]), USUAL_FOR_INPUTS "|\\.");
        if (matches(names.at[i], NOT_FOR_INPUTS) || is_lost_link) {
            add(&left_out.names, names.at[i]);
        } else if (is_folder(path)) {
            const bool may_look = site->request.name || !is_home(site->folder);
            const Glance glance = may_look ? glance_at(site, path, (Glance){0}) : (Glance){0};
            const char *const reason = reason_to_leave_out(site, names.at[i], glance);
            if (reason)
                add(&left_out.names, names.at[i]);
            if (reason && glance.has_input)
                add(&left_out.notes, format("the inputs in %s are not used, as %s.", path, reason));
        }
    }
    return left_out;
}
