/* validate MAX_CASES FIELDS < input
 * Holds an input to a problem's fields, and prints a line for each case, with tabs for its line
 * breaks. With a MAX_CASES of 0 there is one case, and no count before it. */
#include "../judge/base/terminal.h"
#include "../judge/format/format.h"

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

static void print_case(const char *text)
{
    while (strchr(text, '\n')) {
        const size_t length = strcspn(text, "\n");
        fwrite(text, 1, length, stdout);
        putchar('\t');
        text += length + 1;
    }
    puts(text);
}

int main(int argc, char **argv)
{
    name_program("validate");
    if (argc != 3)
        die("usage: validate MAX_CASES FIELDS < input");
    const Format *const fields = parse_format(argv[2], strtoll(argv[1], NULL, 10), "FIELDS");
    char *const text = read_all();
    const Reading reading = read_value(fields, text);
    free(text);
    const List cases = reading.value ? cases_in(fields, reading.value) : (List){0};
    for (int i = 0; i < cases.count; i++)
        print_case(cases.at[i]);
    if (reading.error || reading.excess)
        warn(reading.error ? reading.error : reading.excess);
    return reading.error != NULL;
}
