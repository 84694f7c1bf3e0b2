/* printable COLUMNS < text
 * Makes UTF-8 safe to show: ? for what is malformed, invisible or a control, and ... for the end
 * of a line that is too wide. With 0 columns, it prints only how wide each line would be. */
#define _XOPEN_SOURCE 700
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

/* The C library calls these printable, but they pass for a space, for nothing, or turn the text. */
static bool misleads(wchar_t c)
{
    return c == 0xA0 || c == 0xFEFF || (c >= 0x2000 && c <= 0x200F) ||
           (c >= 0x2028 && c <= 0x202F) || (c >= 0x2060 && c <= 0x206F);
}

int main(int argc, char **argv)
{
    const long columns = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    char *text = NULL;
    size_t room = 0;
    for (ssize_t length; (length = getline(&text, &room, stdin)) > 0;) {
        const char *at = text, *end = text + length - (text[length - 1] == '\n');
        long width = 0;
        for (int size; at < end && (columns == 0 || width < columns); at += size) {
            wchar_t c = 0;
            size = mbtowc(&c, at, (size_t)(end - at));
            c = size > 0 && c == '\t'                             ? ' '
                : size > 0 && iswprint((wint_t)c) && !misleads(c) ? c
                                                                  : '?';
            size = size > 0 ? size : 1;
            width += wcwidth(c);
            if (columns > 0)
                printf("%lc", (wint_t)c);
        }
        if (columns > 0)
            puts(at < end ? "..." : "");
        else
            printf("%ld\n", width);
    }
    free(text);
    return 0;
}
