#include "names.h"
#include "words.h"
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static const char *const set_names[] = {"monominoes",  "dominoes",   "trominoes",   "tetrominoes",
                                        "pentominoes", "hexominoes", "heptominoes", "octominoes"};

/* Each stands as its letter does. */
static const struct {
    const char *name, *rows;
} named_shapes[] = {
    {"I3", "# # #"},       {"L3", "#. ##"},       {"I4", "# # # #"},     {"O4", "## ##"},
    {"T4", "### .#."},     {"L4", "#. #. ##"},    {"S4", ".## ##."},     {"F5", ".## ##. .#."},
    {"I5", "# # # # #"},   {"L5", "#. #. #. ##"}, {"N5", ".# .# ## #."}, {"P5", "## ## #."},
    {"T5", "### .#. .#."}, {"U5", "#.# ###"},     {"V5", "#.. #.. ###"}, {"W5", "#.. ##. .##"},
    {"X5", ".#. ### .#."}, {"Y5", ".# ## .# .#"}, {"Z5", "##. .#. .##"}};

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
