#include "language.h"

#include "../base/files.h"
#include "../base/terminal.h"

enum { HEADER_LINES = 20 };

static Language read_language(const char *script)
{
    const List header = read_lines(script, 0, HEADER_LINES);
    const Language language = {
        .script = script,
        .name = value_of(header, "# language:", NULL),
        .extensions = split(value_of(header, "# extensions:", ""), " "),
        .tasks = split(value_of(header, "# tasks:", ""), " "),
        .comment = value_of(header, "# comment:", "//"),
        .ends_at_lines = equal(value_of(header, "# statements:", "semicolons"), "lines"),
        .is_indented = equal(value_of(header, "# blocks:", "braces"), "indentation"),
        .syntax = split(value_of(header, "# syntax:", ""), " "),
        .outside_words = split(joined(values_of(header, "# outside:"), " "), " "),
        .seeding = value_of(header, "# seeding:", NULL),
    };
    if (!language.name || language.extensions.count == 0)
        die(format("%s needs the lines '# language: NAME' and '# extensions: LIST'", script));
    return language;
}

Languages find_languages(const char *root)
{
    const char *const folder = format("%s/scripts/judge/languages", root);
    const List names = names_in(folder);
    Languages languages = {allocate((size_t)names.count * sizeof(Language)), 0};
    for (int i = 0; i < names.count; i++)
        if (matches(names.at[i], "\\.sh$"))
            languages.at[languages.count++] = read_language(format("%s/%s", folder, names.at[i]));
    return languages;
}

/* An exact match goes first, since .C is C++. */
const Language *language_of(Languages languages, const char *path)
{
    const char *const spellings[] = {extension_of(path), lower_case(extension_of(path))};
    for (int i = 0; i < LENGTH(spellings); i++)
        for (int j = 0; j < languages.count; j++)
            if (contains(languages.at[j].extensions, spellings[i]))
                return &languages.at[j];
    return NULL;
}

const char *extension_in(const Language *language, const char *path)
{
    const char *const extension = extension_of(path);
    if (contains(language->extensions, extension))
        return extension;
    const char *const lower = lower_case(extension);
    return contains(language->extensions, lower) ? lower : language->extensions.at[0];
}

const char *list_extensions(Languages languages)
{
    List extensions = {0};
    for (int i = 0; i < languages.count; i++)
        add(&extensions, format(".%s", languages.at[i].extensions.at[0]));
    return joined(extensions, " ");
}
