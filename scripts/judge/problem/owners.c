#include "owners.h"

#include "../base/files.h"
#include "roles.h"
#include <ctype.h>

/* A name that only a contest's problem would have, whether or not its source is written yet. */
#define OF_A_LETTER "^[a-h]([-_]?[0-9]+\\.in|\\.in[0-9]+|_[a-z]+\\.[a-z]+)$"

static bool is_named_after(const char *name, const char *stem)
{
    const size_t length = strlen(stem);
    if (!starts_with(name, stem))
        return false;
    const bool starts_number =
        isdigit((unsigned char)name[length]) && !isdigit((unsigned char)stem[length - 1]);
    return starts_number || strchr("-_. ", name[length]);
}

/* The longest stem that a part of the path is named after, or "". */
static const char *owner_of(List stems, const char *path)
{
    const char *owner = "";
    const List parts = split(lower_case(path), "/");
    for (int i = 0; i < parts.count && !*owner; i++)
        for (int j = 0; j < stems.count; j++)
            if (strlen(stems.at[j]) > strlen(owner) && is_named_after(parts.at[i], stems.at[j]))
                owner = stems.at[j];
    return owner;
}

/* 1.cpp and 2.cpp beside 1.in and 2.in are two tries at one problem. */
static List stems_of_sources(const Site *site)
{
    List stems = {0};
    List names = names_in(site->folder);
    add(&names, site->request.files.at[0]);
    for (int i = 0; i < names.count; i++) {
        const char *const stem = lower_case(stem_of(names.at[i]));
        if (language_of(site->languages, names.at[i]) && !has_role(file_name(names.at[i])) &&
            !matches(stem, "^([0-9]?[0-9]?|tests?|samples?|in|input|data)$"))
            add(&stems, stem);
    }
    return stems;
}

static void add_once(List *list, const char *item)
{
    if (*item && !contains(*list, item))
        add(list, item);
}

Owners find_owners(const Site *site, List names)
{
    Owners owners = {0};
    if (site->request.files.count != 1 || is_folder(site->request.files.at[0]))
        return owners;
    const char *const file = site->request.files.at[0];
    const List stems = stems_of_sources(site);
    for (int i = 0; i < names.count; i++)
        add_once(&owners.all, owner_of(stems, names.at[i]));
    const char *const mine = owner_of(owners.all, file_name(file));
    bool awaits_its_files = false;
    for (int i = 0; i < names.count; i++) {
        const char *const name = lower_case(file_name(names.at[i]));
        if (matches(name, OF_A_LETTER) && strlen(mine) == 1)
            add_once(&owners.all, copy_of(name, 1));
        awaits_its_files |= matches(name, OF_A_LETTER) && contains(owners.all, copy_of(name, 1)) &&
                            !*mine && strlen(stem_of(file)) == 1;
    }
    const bool is_here = lies_in(site->folder, folder_of(file)) && lies_in(file, site->folder);
    if ((owners.all.count > 1 || awaits_its_files) && (*mine || is_here))
        owners.mine = mine;
    return owners;
}

bool is_mine(Owners owners, const char *name)
{
    return !owners.mine || equal(owner_of(owners.all, name), owners.mine);
}
