#include "encoding.h"

#include "files.h"
#include "process.h"
#include "terminal.h"
#include <errno.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static Bytes read_utf16(const char *path, const char *scratch)
{
    const char *const converted = format("%s/text", new_folder(scratch));
    const List command = list_of("iconv", "-f", "UTF-16", "-t", "UTF-8", NULL);
    const int failed = run_tool(command, path, converted, "/dev/null");
    if (failed)
        die(format("%s starts as UTF-16 does, but iconv cannot read it; save it as UTF-8", path));
    return read_bytes(converted);
}

Bytes read_clean(const char *path, const char *scratch)
{
    if (access(path, R_OK) != 0)
        die(format("cannot read %s: %s", path, strerror(errno)));
    Bytes text = read_bytes(path);
    if (starts_with(text.at, "\xFF\xFE") || starts_with(text.at, "\xFE\xFF"))
        text = read_utf16(path, scratch);
    const size_t first = starts_with(text.at, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    if (first == 0 && !memchr(text.at, '\r', text.size))
        return text;
    size_t kept = 0;
    for (size_t i = first; i < text.size; i++) {
        if (text.at[i] != '\r')
            text.at[kept++] = text.at[i];
        else if (text.at[i + 1] != '\n')
            text.at[kept++] = '\n';
    }
    text.at[kept] = '\0';
    return (Bytes){text.at, kept};
}

char *with_plain_spaces(const char *text)
{
    static const char *const readings[][2] = {{"\xC2\xA0", " "},
                                              {"\xE3\x80\x80", " "},
                                              {"\x1A", " "},
                                              {"\xE2\x80\x8B", ""},
                                              {BYTE_ORDER_MARK, ""}};
    char *plain = format("%s", text);
    for (int i = 0; i < LENGTH(readings); i++) {
        if (!strstr(plain, readings[i][0]))
            continue;
        char *const plainer = replaced(plain, readings[i][0], readings[i][1]);
        free(plain);
        plain = plainer;
    }
    return plain;
}
