#include "owners.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "names.h"

bool has_role(const char *name)
{
    return matches(lower_case(name),
                   "(^|_)(reference|brute|gen|checker|validator|limits)\\.[^.]*$|^check\\.cpp$");
}

/* Names are compared word by word, so "a 1" starts with "a", but "a 10" not with "a 1". */
static const char *in_words(const char *name)
{
    return joined(words_of(name), " ");
}

static bool starts_with_words(const char *words, const char *start)
{
    const size_t length = strlen(start);
    return *start && starts_with(words, start) && (words[length] == ' ' || !words[length]);
}

/* As in A.cpp, A_Watermelon.cpp, solA.cpp, 1850A.cpp, abc204_f.cpp and A/main.cpp; or "". */
static const char *letter_of_source(const char *path)
{
    const char *letter = rewritten(
        stem_of(path), "^([A-Ha-h])([-_. ].*)?$|[-_a-z0-9]([A-H])$|[0-9]_([a-h])$", "\\1\\3\\4");
    if (!letter)
        letter = rewritten(path, "(^|/)([A-Ha-h])/[^/]*$", "\\2");
    return letter ? lower_case(letter) : "";
}

static bool is_source_named_after(const char *path, const char *name)
{
    return starts_with_words(in_words(stem_of(path)), name) ||
           (*name && equal(letter_of_source(path), name));
}

static void add_once(List *list, const char *item)
{
    if (*item && !contains(*list, item))
        add(list, item);
}

/* The files that are judged, with the sources in a class's folder. */
static List judged_files(const Site *site)
{
    List files = {0};
    for (int i = 0; i < site->request.files.count; i++) {
        const char *const path = site->request.files.at[i];
        const List inside = files_under(path);
        for (int j = 0; j < inside.count; j++)
            if (language_of(site->languages, inside.at[j]))
                add(&files, inside.at[j]);
        if (!is_folder(path))
            add(&files, path);
    }
    return files;
}

bool are_judged_named_after(const Site *site, const char *name)
{
    const List files = judged_files(site);
    for (int i = 0; i < files.count; i++)
        if (!is_source_named_after(files.at[i], in_words(name)))
            return false;
    return files.count > 0;
}

/* The sources in the problem's folder and beside the first judged file, other than the judged ones
 * and those with a role. */
static List other_sources(const Site *site, List judged)
{
    List names = names_in(site->folder), judged_names = {0}, sources = {0};
    if (judged.count == 1)
        add_all(&names, names_in(folder_of(judged.at[0])));
    for (int i = 0; i < judged.count; i++)
        add(&judged_names, file_name(judged.at[i]));
    for (int i = 0; i < names.count; i++)
        if (language_of(site->languages, names.at[i]) && !has_role(names.at[i]) &&
            !contains(judged_names, names.at[i]))
            add(&sources, names.at[i]);
    return sources;
}

/* A source goes by its stem and by its letter. test.cpp does not own test/1.in, nor 1.cpp 1.in; and
 * beside A.cpp, A_fast.cpp is only another try at A. */
static List names_of(List sources)
{
    List names = {0}, stems = {0};
    for (int i = 0; i < sources.count; i++)
        add(&stems, lower_case(stem_of(sources.at[i])));
    for (int i = 0; i < sources.count; i++) {
        const char *const stem = in_words(stem_of(sources.at[i]));
        const char *const letter = letter_of_source(sources.at[i]);
        if (!matches(stem, "^([0-9]{1,2}|(tests?|samples?|examples?|data|in|input)( [0-9]+)?)$") &&
            !contains(stems, letter))
            add_once(&names, stem);
        add_once(&names, letter);
    }
    return names;
}

/* Beside sum.c, sum2.c is a second try, and sum2.in is the second case of both. */
static bool is_numbered_case(List sources, const char *words, const char *name)
{
    return matches(name, " [0-9]+$") && contains(sources, without(name, " [0-9]+$")) &&
           !matches(words + strlen(name), "[0-9]");
}

/* The longest name of a source that the words start with, or else their single letter, or "". A
 * word such as "sample" may come first, as in sample-b-1.in. */
static const char *owner_of_words(List sources, List words)
{
    const char *const text = joined(words, " "), *owner = "";
    for (int i = 0; i < sources.count; i++)
        if (strlen(sources.at[i]) > strlen(owner) && starts_with_words(text, sources.at[i]) &&
            !is_numbered_case(sources, text, sources.at[i]))
            owner = sources.at[i];
    if (*owner || words.count == 0)
        return owner;
    if (is_usual_name(words.at[0]))
        return owner_of_words(sources, (List){words.at + 1, words.count - 1});
    const bool is_alone =
        words.count == 1 || matches(words.at[1], "^([0-9]+|txt)$") || is_usual_name(words.at[1]);
    return is_alone && matches(words.at[0], "^[a-hj-np-z]$") ? words.at[0] : "";
}

/* The first folder or file in the path that has an owner decides. */
static const char *owner_of(List sources, const char *path)
{
    const char *owner = "";
    const List parts = split(path, "/");
    for (int i = 0; i < parts.count && !*owner; i++)
        owner = owner_of_words(sources, words_of(parts.at[i]));
    return owner;
}

/* The longest of the owners that a source is named after, or "". */
static const char *owner_of_source(List owners, const char *path)
{
    const char *owner = "";
    for (int i = 0; i < owners.count; i++)
        if (strlen(owners.at[i]) > strlen(owner) && is_source_named_after(path, owners.at[i]))
            owner = owners.at[i];
    return owner;
}

/* The owner that all the judged files have, or "". A class is judged on one problem. */
static const char *owner_of_judged(const Site *site, List owners, List judged)
{
    List found = {0};
    bool has_each_one = true;
    for (int i = 0; i < judged.count; i++) {
        const char *const owner = owner_of_source(owners, judged.at[i]);
        add_once(&found, *owner || site->request.name ? owner : letter_of_source(judged.at[i]));
        has_each_one &= *owner != '\0';
    }
    if (found.count > 1)
        die(format("%s holds several problems (%s), and the files are for more than one; judge "
                   "those of one problem at a time",
                   site->folder, first_few(found)));
    return found.count == 1 && has_each_one ? found.at[0] : "";
}

/* For a file with no case of its own, where each case has an owner. A setter names cases after
 * generators, as in small_01.in, so naming the folder gives the file all of them. That does not
 * hold for C.cpp in a folder of A1.in and B1.in. */
static bool gets_others_cases(const Site *site, List sources, List owners, const char *file)
{
    bool is_any_a_source = false;
    for (int i = 0; i < owners.count; i++)
        is_any_a_source |= contains(sources, owners.at[i]);
    const bool is_contest = *letter_of_source(file) && !first_match(owners, "..");
    return !is_any_a_source || (site->request.name && !is_contest);
}

Owners find_owners(const Site *site, Inputs cases)
{
    const List judged = judged_files(site), others = other_sources(site, judged);
    List files = {0}, owners = {0}, unowned = {0};
    add_all(&files, others);
    add_all(&files, judged);
    const List sources = names_of(files);
    for (int i = 0; i < cases.count; i++) {
        const char *owner = owner_of(sources, cases.at[i].path);

        /* b.in may just be the second case, unless some source is called by a letter alone. */
        if (!contains(sources, owner) && !strpbrk(cases.at[i].path, "0123456789") &&
            !first_match(files, "(^|/)[A-Za-z]\\.[^/]*$"))
            owner = "";
        add_once(&owners, owner);
        if (!*owner)
            add(&unowned, cases.at[i].path);
    }
    const char *const mine = owner_of_judged(site, owners, judged);
    if (!*mine || judged.count == 0) {
        const bool gets_all = judged.count != 1 || unowned.count > 0 ||
                              gets_others_cases(site, sources, owners, judged.at[0]);
        return (Owners){sources, gets_all ? NULL : ""};
    }
    if (unowned.count == 0)
        return (Owners){sources, mine};
    if (others.count == 0 && owners.count == 1) /* nothing here is about another problem */
        return (Owners){sources, NULL};
    int own = 0;
    while (!equal(owner_of(sources, cases.at[own].path), mine))
        own++;
    die(format("%s is named after %s, so it is not clear whose the cases are that are named after "
               "no source: %s\nName every case after its source; or, if %s holds one problem, "
               "none.",
               cases.at[own].path, file_name(judged.at[0]), first_few(unowned), site->folder));
}

/* A2.cpp owns A2.in by its name, and A1.in too unless some source goes by A or A1. */
bool is_anothers(Owners owners, const char *path)
{
    if (!owners.mine)
        return false;
    const char *const owner = owner_of(owners.sources, path);
    return *owner && !equal(owner, owners.mine) &&
           (contains(owners.sources, owner) || !starts_with_words(owners.mine, owner));
}
