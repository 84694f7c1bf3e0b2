#include "names.h"
#include "message.h"
#include "words.h"
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static const char *const set_names[] = {"monominoes",  "dominoes",    "trominoes",
                                        "tetrominoes", "pentominoes", "hexominoes",
                                        "heptominoes", "octominoes",  "nonominoes"};

/* Each stands as its letter does. */
static const struct {
    const char *name, *rows;
} named_shapes[] = {{"I3", "# # #"},       {"L3", "#. ##"},       {"I4", "# # # #"},
                    {"O4", "## ##"},       {"T4", "### .#."},     {"L4", "#. #. ##"},
                    {"J4", ".# .# ##"},    {"S4", ".## ##."},     {"Z4", "##. .##"},
                    {"F5", ".## ##. .#."}, {"I5", "# # # # #"},   {"L5", "#. #. #. ##"},
                    {"N5", ".# .# ## #."}, {"P5", "## ## #."},    {"T5", "### .#. .#."},
                    {"U5", "#.# ###"},     {"V5", "#.. #.. ###"}, {"W5", "#.. ##. .##"},
                    {"X5", ".#. ### .#."}, {"Y5", ".# ## .# .#"}, {"Z5", "##. .#. .##"}};

static const char *const motion_names[MOTIONS] = {[FLIP_COLS] = "left-right",
                                                  [FLIP_ROWS] = "top-bottom",
                                                  [FLIP_COLS + FLIP_ROWS] = "half-turn",
                                                  [TRANSPOSE + FLIP_ROWS] = "quarter-turn",
                                                  [TRANSPOSE] = "diagonal",
                                                  [TRANSPOSE + FLIP_COLS + FLIP_ROWS] =
                                                      "antidiagonal"};

static const char *const other_words[] = {
    "board", "piece", "once", "times",    "at-most",   "one-sided",  "fixed",    "modulo",
    "show",  "list",  "pack", "distinct", "symmetric", "asymmetric", "cylinder", "torus"};

Shape shape_named(const char *word)
{
    const char *rows = "";
    for (size_t i = 0; i < COUNT_OF(named_shapes); i++)
        if (is_same_word(word, named_shapes[i].name))
            rows = named_shapes[i].rows;
    Shape shape = {0};
    const int stride = (int)strcspn(rows, " ") + 1;
    for (int i = 0; rows[i] != '\0'; i++)
        if (rows[i] == '#')
            add_cell(&shape, (Cell){i / stride, i % stride});
    return shape;
}

int set_named(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(set_names); i++)
        if (is_same_word(word, set_names[i]))
            return (int)i + 1;
    return 0;
}

int motion_named(const char *word)
{
    for (int motion = 0; motion < MOTIONS; motion++)
        if (motion_names[motion] && is_same_word(word, motion_names[motion]))
            return motion;
    return NONE;
}

const char *name_of_motion(int motion)
{
    return motion_names[motion];
}

/* Whether at most so many letters have to be added, dropped or changed to get a start of the name.
 */
static bool is_near(const char *word, const char *name, int edits)
{
    if (*word == '\0')
        return true;
    if (*name != '\0' && tolower(*word) == tolower(*name))
        return is_near(word + 1, name + 1, edits);
    if (edits == 0)
        return false;
    if (is_near(word + 1, name, edits - 1))
        return true;
    return *name != '\0' &&
           (is_near(word, name + 1, edits - 1) || is_near(word + 1, name + 1, edits - 1));
}

typedef struct {
    char text[512]; /* enough for every name */
} Advice;

static void advise(Advice *advice, const char *word, const char *name, int edits)
{
    const size_t length = strlen(advice->text);
    const bool is_alike = strlen(word) > 2 || strlen(name) == 2;
    if (is_alike && tolower(*word) == tolower(*name) && is_near(word, name, edits))
        snprintf(advice->text + length, sizeof advice->text - length, "%s%s",
                 length > 0 ? " or " : "", name);
}

/* A long word may be two letters off, and a short one a single letter. */
void refuse_unknown(const char *word)
{
    const Quote quote = quoted(word);
    for (int edits = 0; edits <= (strlen(word) > 5 ? 2 : 1); edits++) {
        Advice advice = {""};
        for (size_t i = 0; i < COUNT_OF(set_names); i++)
            advise(&advice, word, set_names[i], edits);
        for (size_t i = 0; i < COUNT_OF(named_shapes); i++)
            advise(&advice, word, named_shapes[i].name, edits);
        for (size_t i = 0; i < COUNT_OF(other_words); i++)
            advise(&advice, word, other_words[i], edits);
        if (advice.text[0] != '\0')
            FAIL("unknown word %s; did you mean %s?", quote.text, advice.text);
    }
    FAIL("unknown word %s; --help lists the words", quote.text);
}
