/* validate MAX_CASES FIELDS < input
 * Holds an input to a judge's limits, and prints a line for each case, with tabs for its line
 * breaks. With a MAX_CASES of 0 there is one case, and no count before it. FIELDS is a list of
 *     NAME MIN MAX    a number        /    a line break        NAME ( ... )    NAME times over
 * Without arguments, it only copies the text as the reader sees it. */
#include "reader.h"

enum { MAX_WORDS = 256 };
static const char *words[MAX_WORDS + 1];
static uint64_t values[MAX_WORDS]; /* each field's latest, at the place of its name */
static const char *separator;

static bool is(int at, const char *word)
{
    return words[at] && strcmp(words[at], word) == 0;
}

/* Goes through the fields up to a closing bracket or the end, and returns that place. */
static int copy_fields(int at, bool reading)
{
    for (; words[at] && !is(at, ")"); at++)
        if (is(at, "/"))
            separator = reading ? "\t" : separator;
        else if (is(at + 1, "(")) {
            int field = 0;
            while (!is(field, words[at]))
                field++;
            for (uint64_t times = reading ? values[field] : 0; times > 0; times--)
                copy_fields(at + 2, true);
            at = copy_fields(at + 2, false);
        } else if (words[at + 1] && words[at + 2]) {
            if (reading) {
                values[at] = read_number(words[at], strtoull(words[at + 1], NULL, 10),
                                         strtoull(words[at + 2], NULL, 10), "");
                printf("%s%" PRIu64, separator, values[at]);
                separator = " ";
            }
            at += 2;
        }
    return at;
}

int main(int argc, char **argv)
{
    start(1, argv, "judge.sh", ""); /* the arguments are not the user's */
    if (argc < 3) {
        for (step(); current != EOF; step())
            putchar(current);
    } else {
        for (int i = 0; i < MAX_WORDS; i++)
            words[i] = strtok(i == 0 ? argv[2] : NULL, " \t\n");
        const uint64_t most = strtoull(argv[1], NULL, 10);
        for (uint64_t cases = most ? read_number("the number of cases", 1, most, "") : 1; cases > 0;
             cases--) {
            separator = "";
            copy_fields(0, true);
            putchar('\n');
        }
    }
    finish();
    return 0;
}
