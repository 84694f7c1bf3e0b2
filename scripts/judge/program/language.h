/* The languages, as the headers of their scripts describe them. See languages/README.md. */
#pragma once
#include "../base/text.h"

typedef struct {
    const char *script, *name;
    List extensions;
    List tasks; /* what the script can do besides build */
    const char *comment;
    bool ends_at_lines;  /* whether a line break can end a statement */
    bool is_indented;    /* whether its blocks are marked as Python's are */
    List syntax;         /* its further kinds of literal and comment */
    List outside_words;  /* the names by which it writes files or starts commands, if known */
    const char *seeding; /* the line with which a generator takes its seed, or NULL */
} Language;

typedef struct {
    Language *at;
    int count;
} Languages;

Languages find_languages(const char *root);

/* The language of a file, by its extension in any letter case, or NULL. */
const Language *language_of(Languages languages, const char *path);

/* The file's extension as the language spells it, or else the language's usual one. */
const char *extension_in(const Language *language, const char *path);

/* The usual one of each language: ".c .cpp ...". */
const char *list_extensions(Languages languages);
