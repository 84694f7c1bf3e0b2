#include "terminal.h"

#include <limits.h>
#include <locale.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

static const char *program_name = "judge.sh";
static char *diverted_error;

/* The locale is UTF-8 only during one call. Elsewhere, and above all in regular expressions, the
 * judge treats text as bytes. */
static void use_utf8(void)
{
    const char *const found = setlocale(LC_CTYPE, "C.UTF-8");
    if (!found)
        setlocale(LC_CTYPE, "en_US.UTF-8");
}

static void use_bytes(void)
{
    setlocale(LC_CTYPE, "C");
}

/* The C library calls these characters printable, but they look like a space, are invisible, or
 * reverse the direction of the text. */
static bool misleads(wchar_t c)
{
    return c == 0xA0 || c == 0xFEFF || (c >= 0x2000 && c <= 0x200F) ||
           (c >= 0x2028 && c <= 0x202F) || (c >= 0x2060 && c <= 0x206F);
}

const char *printable(const char *text, int columns)
{
    char *const shown = allocate(strlen("\\xNN") * strlen(text) + strlen("...") + MB_LEN_MAX);
    char *end = shown;
    use_utf8();
    for (int width = 0; *text && width < columns;) {
        wchar_t c = '?';
        const int size = mbtowc(&c, text, strnlen(text, MB_LEN_MAX) + 1);
        if (size > 0 && c == '\t')
            c = ' ';
        if (size > 0 && iswprint((wint_t)c) && !misleads(c)) {
            width += wcwidth(c);
            end += wctomb(end, c);
        } else {
            const int length = size > 1 ? sprintf(end, "\\u%04X", (unsigned)c)
                                        : sprintf(end, "\\x%02X", (unsigned char)*text);
            width += length;
            end += length;
        }
        text += larger(size, 1);
    }
    use_bytes();
    stpcpy(end, *text ? "..." : "");
    return shown;
}

int width_of(const char *text)
{
    const size_t room = strlen(text) + 1;
    wchar_t *const wide = allocate(room * sizeof *wide);
    use_utf8();
    mbstowcs(wide, text, room);
    const int width = wcswidth(wide, room);
    use_bytes();
    free(wide);
    return width;
}

bool is_utf8(const char *text)
{
    use_utf8();
    const size_t length = mbstowcs(NULL, text, 0);
    use_bytes();
    return length != (size_t)-1;
}

void print_lines(List lines)
{
    progress("");
    for (int i = 0; i < lines.count; i++)
        puts(printable(lines.at[i], WHOLE_LINE));
    fflush(stdout);
}

void progress(const char *remark)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r\033[K%s", remark);
}

void warn(const char *message)
{
    progress("");
    const List lines = split(message, "\n");
    for (int i = 0; i < lines.count; i++)
        fprintf(stderr, "%s%s\n", i == 0 ? format("%s: ", program_name) : "",
                printable(lines.at[i], WHOLE_LINE));
}

void name_program(const char *name)
{
    program_name = name;
}

void divert_error(char error[ERROR_SIZE])
{
    diverted_error = error;
}

void die(const char *message)
{
    if (diverted_error)
        snprintf(diverted_error, ERROR_SIZE, "%s", message);
    else
        warn(message);
    exit(2);
}

void conclude(FILE *to, const char *word, bool is_good, const char *text)
{
    const char *const no_colour = getenv("NO_COLOR");
    if (isatty(fileno(to)) && !(no_colour && *no_colour))
        word = format("\033[1;%dm%s\033[0m", is_good ? 32 : 31, word);
    progress("");
    fprintf(to, "%s  %s\n", word, printable(text, WHOLE_LINE));
    fflush(stdout);
    if (ferror(stdout))
        die("cannot write the output");
}
