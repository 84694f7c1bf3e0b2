/* validate MAX_CASES NAME MIN MAX [NAME MIN MAX]... < input
 * Holds an input to a judge's limits, and prints it as the judge would write it. A case is one
 * number for each NAME. With a MAX_CASES of 0 there is one case, and no count before it. */
#include "reader.h"

static uint64_t number(const char *text)
{
    return strtoull(text, NULL, 10);
}

int main(int argc, char **argv)
{
    start(1, argv, "judge.sh", ""); /* the arguments are not the user's */
    uint64_t cases = 1;
    if (argc > 1 && number(argv[1]) > 0) {
        cases = read_number("the number of cases", 1, number(argv[1]), "");
        printf("%" PRIu64 "\n", cases);
    }
    for (; cases > 0; cases--)
        for (int i = 2; i + 2 < argc; i += 3)
            printf("%" PRIu64 "%c",
                   read_number(argv[i], number(argv[i + 1]), number(argv[i + 2]), ""),
                   i + 3 < argc ? ' ' : '\n');
    finish();
    return 0;
}
