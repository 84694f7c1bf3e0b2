#include "copying.h"

#include "../base/encoding.h"
#include "../base/files.h"
#include "../base/terminal.h"

/* These characters look like a space or a minus sign. Some are normal in other languages, as U+3000
 * is in Japanese, so those are errors only where the rest of the text is ASCII. */
static const struct {
    const char *bytes, *name;
    bool is_always_wrong;
} impostors[] = {
    {"\xC2\xA0", "a non-breaking space (U+00A0)", true},
    {"\xE2\x80\x8B", "a zero-width space (U+200B)", true},
    {"\xEF\xBB\xBF", "a byte-order mark (U+FEFF)", true},
    {"\xE2\x80\xAF", "a narrow non-breaking space (U+202F)", false},
    {"\xE2\x80\x82", "an en space (U+2002)", false},
    {"\xE2\x80\x83", "an em space (U+2003)", false},
    {"\xE2\x80\x89", "a thin space (U+2009)", false},
    {"\xE3\x80\x80", "an ideographic space (U+3000)", false},
    {"\xE2\x88\x92", "a typeset minus sign (U+2212)", false},
    {"\xA0", "a non-breaking space (the byte A0)", false},
};

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 128)
        text++;
    return !*text;
}

void need_plain_characters(const char *path, const char *text)
{
    if (is_ascii(text))
        return;
    for (int i = 0; i < LENGTH(impostors); i++) {
        const char *const found = strstr(text, impostors[i].bytes);
        if (!found ||
            !(impostors[i].is_always_wrong || is_ascii(replaced(text, impostors[i].bytes, ""))))
            continue;
        int line = 1;
        for (const char *c = text; c < found; c++)
            line += *c == '\n';
        die(format("%s: line %d has %s, as text pasted from a web page often does; type it afresh",
                   path, line, impostors[i].name));
    }
}

/* Rewrites a text with single spaces and plain numbers, so that +07 becomes 7. Lines stay as they
 * are. */
static Bytes plain_text(const char *text)
{
    List plain = {0};
    const List lines = split(with_plain_spaces(text), "\n");
    for (int i = 0; i < lines.count; i++) {
        const List words = split(lines.at[i], " \t");
        for (int j = 0; j < words.count; j++)
            if (plain_number(words.at[j]))
                words.at[j] = plain_number(words.at[j]);
        if (words.count > 0)
            add(&plain, joined(words, " "));
    }
    return bytes_of(format("%s\n", joined(plain, "\n")));
}

/* Lays a text out on lines as the fields say. One that does not fit them keeps its own lines. */
static Bytes rewritten_text(const Format *format, const char *text)
{
    const Reading reading = format ? read_value(format, text) : (Reading){0};
    const Bytes bytes =
        reading.value && !reading.excess ? write_value(format, reading.value) : plain_text(text);
    free_value(reading.value);
    return bytes;
}

static void need_data_itself(const char *path, const char *text)
{
    static const struct {
        const char *start, *trouble;
    } wrappers[] = {{"\x1F\x8B", "is packed with gzip: unpack it first"},
                    {"PK\3\4", "is an archive: unpack it first"},
                    {"version https://git-lfs", "only stands for a file; run git lfs pull"}};
    for (int i = 0; i < LENGTH(wrappers); i++)
        if (starts_with(text, wrappers[i].start))
            die(format("%s %s", path, wrappers[i].trouble));
}

static const char *copy_text(const Problem *problem, const char *path, const Format *format)
{
    const Properties properties = problem->contents.properties;
    const bool is_exact = properties.has_exact_bytes && problem->site.request.is_check;
    Bytes text = is_exact ? read_bytes(path) : read_clean(path, problem->places->scratch);
    need_data_itself(path, text.at);
    if (properties.takes_any_layout)
        text = rewritten_text(format, text.at);
    else if (!properties.is_published)
        need_plain_characters(path, text.at);
    const char *const copy = new_input(problem, "", text).path;
    free(text.at);
    return copy;
}

Input copy_of_stored(const Problem *problem, Input stored)
{
    Input copy = stored;
    copy.path = copy_text(problem, stored.path, problem->settings.format);
    copy.answer = stored.answer ? copy_text(problem, stored.answer, NULL) : NULL;
    copy.file = stored.path;
    copy.answer_file = stored.answer;
    copy.has_own_answer = stored.answer != NULL;
    return copy;
}
