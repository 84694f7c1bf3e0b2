/* run MILLISECONDS KIB FOLDER COMMAND... < cases
 * Runs the command on each CASE.in, compares with CASE.out, and prints
 *     VERDICT ENDING CODE MICROSECONDS PEAK_KIB NUMBER CASE
 * A WA's ENDING is "spaces" if nothing else differs, or "words"; its CODE is the first wrong line.
 * A failure leaves FOLDER/NUMBER.got and .err, and any but a WA ends the list. */
#include "../common/measure.h"
#include <ctype.h>
#include <sys/mman.h>

enum { OUTPUT_LIMIT = 32 << 20, LONGEST_KEPT = 1000, PATH = 4096 };

/* Mapped, not allocated: memory that we still held would count towards the next child's peak. */
typedef struct {
    char *bytes;
    size_t size, mapped;
} Text;

/* A file less what is forgiven: CR and spaces at line ends, and line ends at the very end. */
static Text read_tidy(const char *path)
{
    const int file = checked(open(path, O_RDONLY), path);
    const size_t size = (size_t)lseek(file, 0, SEEK_END);
    char *const bytes =
        size ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0) : NULL;
    checked(bytes == MAP_FAILED ? -1 : close(file), path);
    size_t kept = 0, line_end = 0, text_end = 0;
    for (size_t i = 0; i < size; i++) {
        const char c = bytes[i];
        kept = c == '\n' ? line_end : kept;
        if (bytes[kept++] != c) /* a clean file is never written to, which would copy it */
            bytes[kept - 1] = c;
        line_end = c != ' ' && c != '\t' && c != '\r' ? kept : line_end;
        text_end = line_end == kept && c != '\n' ? kept : text_end;
    }
    return (Text){bytes, text_end, size};
}

/* The first line that differs, or 0. */
static int first_difference(Text a, Text b)
{
    int line = 1;
    size_t i = 0;
    for (; i < a.size && i < b.size && a.bytes[i] == b.bytes[i]; i++)
        line += a.bytes[i] == '\n';
    if (i == a.size && i == b.size)
        return 0;
    return line +
           (i > 0 && (i == a.size || a.bytes[i] == '\n') && (i == b.size || b.bytes[i] == '\n'));
}

static bool same_but_for_spaces(Text a, Text b)
{
    for (size_t i = 0, j = 0;; i++, j++) {
        while (i < a.size && isspace((unsigned char)a.bytes[i]))
            i++;
        while (j < b.size && isspace((unsigned char)b.bytes[j]))
            j++;
        if (i == a.size || j == b.size || a.bytes[i] != b.bytes[j])
            return i == a.size && j == b.size;
    }
}

/* With no NUL and no long line, for the text utilities that read it next. */
static void keep(Text text, const char *path)
{
    FILE *const file = fopen(path, "w");
    checked(file ? 0 : -1, path);
    for (size_t i = 0, column = 0; i < text.size; i++) {
        column = text.bytes[i] == '\n' ? 0 : column + 1;
        if (column <= LONGEST_KEPT)
            putc(text.bytes[i] ? text.bytes[i] : '?', file);
    }
    fputs(text.size ? "\n" : "", file);
    checked(fclose(file), path);
}

int main(int argc, char **argv)
{
    if (argc < 5)
        return 2;
    const Limits limits = {1000 * strtoll(argv[1], NULL, 10), strtoll(argv[2], NULL, 10),
                           OUTPUT_LIMIT};
    char name[PATH - 8], input[PATH], output[PATH], errors[PATH], path[PATH];
    snprintf(output, PATH, "%s/stdout", argv[3]);
    snprintf(errors, PATH, "%s/stderr", argv[3]);
    for (int number = 1; fgets(name, sizeof name, stdin); number++) {
        if (isatty(2))
            fprintf(stderr, "\r\033[Kinput %d", number);
        name[strcspn(name, "\n")] = '\0';
        snprintf(input, PATH, "%s.in", name);
        Run run = measure(argv + 4, (char *[]){input, output, errors}, limits);
        snprintf(path, PATH, "%s.out", name);
        const Text expected = read_tidy(path), got = read_tidy(output), said = read_tidy(errors);
        const bool finished = strcmp(run.ending, "exit") == 0 && run.code == 0;
        const char *verdict = isupper((unsigned char)*run.ending) ? run.ending : "RE";
        if (finished) {
            run.code = first_difference(expected, got);
            run.ending = run.code && same_but_for_spaces(expected, got) ? "spaces" : "words";
            verdict = run.code ? "WA" : "AC";
        }
        printf("%s %s %d %" PRId64 " %" PRId64 " %d %s\n", verdict, run.ending, run.code, run.time,
               run.kib, number, name);
        const Text texts[] = {got, said, expected};
        for (int i = 0; i < 3; i++) {
            snprintf(path, PATH, "%s/%d.%s", argv[3], number, i ? "err" : "got");
            if (i < 2 && strcmp(verdict, "AC") != 0)
                keep(texts[i], path);
            munmap(texts[i].bytes, texts[i].mapped);
        }
        if (!finished)
            break;
    }
    return 0;
}
