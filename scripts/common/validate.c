/* validate MAX_CASES FIELDS < input
 * Holds an input to a problem's fields, and prints a line for each case, with tabs for its line
 * breaks. With a MAX_CASES of 0 there is one case, and no count before it. */
#include "../judge/base/files.h"

#include "../judge/base/terminal.h"
#include "../judge/problem/reading.h"

static char *read_all(void)
{
    Bytes text = {0};
    for (size_t room = BUFSIZ; !feof(stdin) && !ferror(stdin); room *= 2) {
        text.at = resized(text.at, room + 1);
        text.size += fread(text.at + text.size, 1, room - text.size, stdin);
        text.at[text.size] = '\0';
    }
    return text.at;
}

int main(int argc, char **argv)
{
    name_program("validate");
    if (argc != 3)
        die("usage: validate MAX_CASES FIELDS < input");
    const Fields fields = parse_fields(argv[2], "FIELDS");
    const Reading reading = read_cases(fields, strtoll(argv[1], NULL, 10), read_all());
    for (int i = 0; i < reading.cases.count; i++)
        puts(replaced(reading.cases.at[i], "\n", "\t"));
    if (reading.error || reading.excess)
        warn(reading.error ? reading.error : reading.excess);
    return reading.error != NULL;
}
