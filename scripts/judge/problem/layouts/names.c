#include "names.h"

#include "../../base/files.h"

#define FOLDER "^(.*/)?"
#define NEVER_AN_INPUT "\\.(out|ans|md)$|(^|/)(readme|makefile|manifest)[^/]*$"
#define CLUTTER                                                                                    \
    "\\.(bak|orig|old|swp|tmp)$|~$|zone\\.identifier$|(^|/)(thumbs\\.db|desktop\\.ini)$|"          \
    "(^|/)(requirements[^/]*|[^/]*\\.(h|pc|cmake))\\.in$"
#define LOOKS_LIKE_AN_ANSWER                                                                       \
    "\\.(out|ans)(\\.?[0-9][^/]*|\\.txt)?$|(^|/)(out|output)/[^/]*[0-9][^/]*$|"                    \
    "(^|/)(o\\.[0-9]+|(out|output|ans|answer|expected)[-_]?[a-h]?[0-9]+(\\.txt)?)$|"               \
    "[0-9][-_.](ans|answer|expected)(\\.txt)?$"

/* Each of these words says that a file is the answer, where "out" may be what a program printed.
 * In the table, ANSWER stands for them all. */
#define ANSWER "\a"
#define ANSWER_WORDS "ans answer answers expected expected_output exp correct"

typedef enum {
    SURE,      /* such a file is an input, even with no answer */
    IF_PAIRED, /* it is one if it, or another of its kind, has an answer */
    GUESS
} Certainty;

/* The patterns see a path in lower case. The answers are in order of preference, and .* after one
 * stands for any extension. */
static const struct {
    Certainty certainty;
    const char *input, *answers;
} namings[] = {
    {SURE, "^(.*)\\.in$", "\\1." ANSWER " \\1.out \\1.a \\1.sol"},
    {SURE, FOLDER "in/(.*)$", "\\1" ANSWER "/\\2 \\1out/\\2 \\1out/\\2.*"},
    {SURE, FOLDER "in/(.*)\\.[^./]*$", "\\1" ANSWER "/\\2.* \\1out/\\2.* \\1out/\\2"},
    {IF_PAIRED, FOLDER "(in|input)(s?)/in(put)?([^/]*)$",
     "\\1" ANSWER "/" ANSWER "\\5 \\1output\\3/out\\4\\5 \\1out\\3/out\\4\\5"},
    {IF_PAIRED, FOLDER "input(s?)/(.*)\\.[^./]*$", "\\1" ANSWER "/\\3.* \\1output\\2/\\3.*"},
    {IF_PAIRED, FOLDER "input(s?)/([^.]*)$", "\\1" ANSWER "/\\3 \\1output\\2/\\3"},
    {IF_PAIRED, FOLDER "i(\\.?[0-9]+(\\.txt)?)$", "\\1o\\2"},
    {IF_PAIRED, "^(.*)\\.in(\\.[^/]+|[0-9]+)$", "\\1." ANSWER "\\2 \\1.out\\2"},
    {IF_PAIRED, "^(.*[-_./])?in(put)?([-_]?[a-h]?[0-9]+(\\.txt)?)$",
     "\\1" ANSWER "\\3 \\1out\\2\\3"},
    {IF_PAIRED, "^(.*[0-9][-_.]?)in(put)?(\\.txt)?$", "\\1" ANSWER "\\3 \\1out\\2\\3"},
    {IF_PAIRED, FOLDER "([^./]*[0-9][^./]*)(\\.dat)?$",
     "\\1\\2.ans \\1\\2.a \\1\\2.sol \\1\\2.out"},
    {GUESS, FOLDER "([^./]+)(\\.dat)?$", "\\1\\2.ans \\1\\2.a \\1\\2.sol \\1\\2.out"},
    {GUESS, FOLDER "in(put)?(\\.txt)?$", "\\1" ANSWER "\\3 \\1out\\2\\3"},
};

const char *describe_namings(void)
{
    return "1.in with 1.out or 1.ans, in/1.txt with out/1.txt, in1.txt with out1.txt or ans1.txt, "
           "A.in1 with A.ans1, or 01 with 01.a";
}

/* A file is listed under its path in lower case, and under that with .* for its extension. */
typedef struct {
    const char *key;
    int file;
} Entry;

typedef struct {
    const Site *site;
    List files;
    Entry *entries; /* sorted */
    bool *is_taken; /* for each file */
} Index;

static int by_key(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->key, ((const Entry *)b)->key);
}

static Index index_of(const Site *site, List files)
{
    const size_t count = (size_t)files.count;
    const Index index = {site, files, allocate(2 * count * sizeof(Entry)), allocate(count)};
    for (int i = 0; i < files.count; i++) {
        const char *const key = lower_case(files.at[i]);
        index.entries[i] = (Entry){key, i};
        index.entries[files.count + i] = (Entry){format("%s.*", without(key, "\\.[^./]*$")), i};
    }
    qsort(index.entries, 2 * count, sizeof(Entry), by_key);
    return index;
}

/* A compiler's a.out is no answer, and a program is no input. */
static bool is_data(const Index *index, int file)
{
    const char *const path = format("%s/%s", index->site->folder, index->files.at[file]);
    return !matches(lower_case(path), CLUTTER) && !is_binary(path) &&
           !language_of(index->site->languages, path) &&
           !(is_executable(path) && !*extension_of(path));
}

/* The keys under which an input's answer may be listed, the best first. */
static List keys_of_answers(const char *name, int row)
{
    List keys = {0};
    const List templates = split(namings[row].answers, " "), words = split(ANSWER_WORDS, " ");
    for (int i = 0; i < templates.count; i++) {
        const char *const key = rewritten(name, namings[row].input, templates.at[i]);
        for (int j = 0; j < (strstr(key, ANSWER) ? words.count : 1); j++)
            add(&keys, replaced(key, ANSWER, words.at[j]));
    }
    return keys;
}

/* NOWHERE if it has none. Its lesser answers are taken too, so that they are no strays. */
static int take_answer(const Index *index, const char *name, int row)
{
    int best = NOWHERE;
    const List keys = keys_of_answers(name, row);
    for (int i = keys.count - 1; i >= 0; i--) {
        const Entry wanted = {keys.at[i], 0};
        const Entry *const entry =
            bsearch(&wanted, index->entries, 2 * (size_t)index->files.count, sizeof wanted, by_key);
        if (entry && is_data(index, entry->file)) {
            best = entry->file;
            index->is_taken[best] = true;
        }
    }
    return best;
}

static bool may_be_input(const Index *index, int file, int row)
{
    const char *const name = lower_case(index->files.at[file]);
    return !index->is_taken[file] && matches(name, namings[row].input) &&
           !matches(name, NEVER_AN_INPUT) && is_data(index, file);
}

static void add_input(Inputs *inputs, const Index *index, int file, const char *answer)
{
    const char *const path = index->files.at[file];
    const char *const name = without(file_name(path), "\\.([Ii][Nn]|txt|dat|in\\.txt)$");
    const Input input = {name, path, .answer = answer};
    APPEND(inputs, input);
    index->is_taken[file] = true;
}

/* Gives whether it has found any. */
static bool add_pairs(Inputs *inputs, const Index *index, int row)
{
    const int before = inputs->count;
    for (int file = 0; file < index->files.count; file++) {
        if (!may_be_input(index, file, row))
            continue;
        const int answer = take_answer(index, lower_case(index->files.at[file]), row);
        if (answer != NOWHERE)
            add_input(inputs, index, file, index->files.at[answer]);
    }
    return inputs->count > before;
}

Pairs pair_files(const Site *site, List files)
{
    const Index index = index_of(site, files);
    Pairs pairs = {0};
    bool is_in_use[LENGTH(namings)];
    for (int row = 0; row < LENGTH(namings); row++) {
        const bool is_guess = namings[row].certainty == GUESS;
        const bool has_pairs = add_pairs(is_guess ? &pairs.guesses : &pairs.inputs, &index, row);
        is_in_use[row] = namings[row].certainty == SURE || (has_pairs && !is_guess);
    }
    for (int file = 0; file < files.count; file++) {
        for (int row = 0; row < LENGTH(namings); row++)
            if (is_in_use[row] && may_be_input(&index, file, row))
                add_input(&pairs.inputs, &index, file, NULL);
        if (!index.is_taken[file] && matches(lower_case(files.at[file]), LOOKS_LIKE_AN_ANSWER) &&
            is_data(&index, file))
            add(&pairs.strays, files.at[file]);
    }
    return pairs;
}
