#include "owners.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "roles.h"
#include <ctype.h>

/* Many names have such a word before the problem's letter, as sample-b-1.in does. */
static const char *without_prefix(const char *path)
{
    const char *const shorter = rewritten(
        path, "^(.*/)?(test|sample|in|input|out|output)[-_]?([a-h][-_]?[0-9]+)\\.", "\\1\\3.in");
    return shorter ? shorter : path;
}

/* Only a contest's problem would have such a path, whether or not its source is written yet. */
static const char *letter_of_data(const char *path)
{
    const char *const letter =
        rewritten(without_prefix(lower_case(path)),
                  "(^|/)([a-h])(/|([-_]?[0-9]+\\.in|\\.in[0-9]+|_[a-z]+\\.[a-z]+)$)", "\\2");
    return letter ? letter : "";
}

/* As in A.cpp, A_Watermelon.cpp, solA.cpp and 1850A.cpp; or "". */
static const char *letter_of_source(const char *path)
{
    const char *const letter =
        rewritten(stem_of(path), "^([A-Ha-h])([-_. ].*)?$|[-_a-z0-9]([A-H])$", "\\1\\3");
    return letter ? lower_case(letter) : "";
}

static void add_once(List *list, const char *item)
{
    if (*item && !contains(*list, item))
        add(list, item);
}

static bool is_named_after(const char *name, const char *stem)
{
    const size_t length = strlen(stem);
    if (!starts_with(name, stem))
        return false;
    const bool starts_number =
        isdigit((unsigned char)name[length]) && !isdigit((unsigned char)stem[length - 1]);
    return starts_number || strchr("-_. ", name[length]);
}

/* Beside sum.c, sum2.c is a second try, and sum2.in is the second case of both. */
static bool is_numbered_case(List stems, const char *name, const char *stem)
{
    return matches(stem, "[0-9]$") && name[strlen(stem)] == '.' &&
           contains(stems, without(stem, "[-_]?[0-9]+$"));
}

/* The longest stem that a part of the path is named after, or "". */
static const char *owner_of(List stems, const char *path)
{
    const char *owner = "";
    const List parts = split(without_prefix(lower_case(path)), "/");
    for (int i = 0; i < parts.count && !*owner; i++)
        for (int j = 0; j < stems.count; j++)
            if (strlen(stems.at[j]) > strlen(owner) && is_named_after(parts.at[i], stems.at[j]) &&
                !is_numbered_case(stems, parts.at[i], stems.at[j]))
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
        if (!language_of(site->languages, names.at[i]) || has_role(file_name(names.at[i])) ||
            matches(stem, "^([0-9]?[0-9]?|tests?|samples?|in|input|data)$"))
            continue;
        add_once(&stems, stem);
        add_once(&stems, letter_of_source(names.at[i]));
    }
    return stems;
}

static List letters_among(List names)
{
    List letters = {0};
    for (int i = 0; i < names.count; i++)
        add_once(&letters, letter_of_data(names.at[i]));
    return letters;
}

/* A class is judged on one problem, so its files have to agree on the letter. */
static Owners owners_for_class(const Site *site, List letters)
{
    List files = {0}, judged = {0};
    for (int i = 0; i < site->request.files.count && letters.count > 1; i++) {
        const char *const path = site->request.files.at[i];
        add_all(&files, is_folder(path) ? files_under(path) : list_of(path, NULL));
    }
    bool has_other_name = false;
    for (int i = 0; i < files.count; i++) {
        if (!language_of(site->languages, files.at[i]))
            continue;
        const char *const letter = letter_of_source(files.at[i]);
        if (contains(letters, letter))
            add_once(&judged, letter);
        else
            has_other_name = true;
    }
    if (judged.count > 1)
        die(format("%s holds several problems (%s), and the files are for more than one; judge "
                   "those of one problem at a time",
                   site->folder, first_few(letters)));
    return (Owners){letters, judged.count == 1 && !has_other_name ? judged.at[0] : NULL};
}

/* A setter names cases after generators and wrong solutions, as in small_01.in and greedy.in. So a
 * file with no case of its own gets them all, if the folder was named or has a case of no one's. */
static bool is_for_any_file(const Site *site, List owners, List names)
{
    bool has_common_case = false;
    for (int i = 0; i < names.count; i++)
        has_common_case |= !has_role(names.at[i]) && !*owner_of(owners, names.at[i]);
    return first_match(owners, "..") && (site->request.name || has_common_case);
}

Owners find_owners(const Site *site, List names)
{
    const List letters = letters_among(names);
    if (site->request.files.count != 1 || is_folder(site->request.files.at[0]))
        return owners_for_class(site, letters);
    Owners owners = {0};
    const char *const file = site->request.files.at[0], *const letter = letter_of_source(file);
    const List stems = stems_of_sources(site);
    for (int i = 0; i < names.count; i++)
        add_once(&owners.all, owner_of(stems, names.at[i]));
    const char *mine = owner_of(owners.all, file_name(file));
    if (!*mine && contains(owners.all, letter))
        mine = letter;
    bool awaits_its_files = false;
    for (int i = 0; i < letters.count; i++) {
        if (strlen(mine) == 1)
            add_once(&owners.all, letters.at[i]);
        awaits_its_files |= contains(owners.all, letters.at[i]) && !*mine && *letter;
    }
    const bool is_here = lies_in(site->folder, folder_of(file)) && lies_in(file, site->folder);
    const bool is_left_out = is_here && !is_for_any_file(site, owners.all, names);
    if ((owners.all.count > 1 || awaits_its_files) && (*mine || is_left_out))
        owners.mine = mine;
    return owners;
}

bool is_mine(Owners owners, const char *name)
{
    return !owners.mine || equal(owner_of(owners.all, name), owners.mine);
}
