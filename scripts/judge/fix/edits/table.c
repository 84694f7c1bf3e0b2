#include "table.h"

#include "../../base/encoding.h"
#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../../explain/findings.h"
#include "replacement.h"

/* What the search itself says of a failure. */
#define FAILURE_TAGS "WA RE TLE MLE OLE CE spaces minus decimals late"

/* A long row has its texts on the next line. */
#define CONTINUATION "\n       => "

#define TEXTS "( *\"([^\"\\]|\\\\.)*\")+$"

enum { EXAMPLE_MODULUS = 1000000007, EXAMPLE_DECIMALS = 2 };

typedef struct {
    Languages languages;
    List known_tags, sets;
    EditRow heading; /* what the lines above say of the rows to come */
    EditTable table;
} Reader;

/* The texts stand between double quotes, and \" is one inside them. */
static List quoted_texts(const char *line)
{
    List texts = {0};
    for (line = strchr(line, '"'); line; line = strchr(line + 1, '"')) {
        const Range text = find_pattern(line + 1, "^([^\"\\]|\\\\.)*");
        add(&texts, replaced(copy_of(line + 1, (size_t)text.end), "\\\"", "\""));
        line += 1 + text.end;
    }
    return texts;
}

static void read_row(Reader *reader, const char *line)
{
    static const char *const spreads[] = {"", "all", "some", "joint"};
    EditRow row = reader->heading;
    if (!matches(line, "^[0-9](all|some|joint)? .* => .*\""))
        die(format("%s: this is no heading, and no row such as 3 [[ < ]] => \"<=\"", row.where));
    if (!row.slip)
        die(format("%s: the row needs a line 'slip NAME' above it", row.where));
    const char *const arrow = strstr(line, " => ");
    if (!matches(arrow, "^ => " TEXTS))
        die(format("%s: a text after => has no closing quote", row.where));
    const List words = split(copy_of(line, (size_t)(arrow - line)), " ");
    row.rank = line[0] - '0';
    while (!equal(spreads[row.spread], words.at[0] + 1))
        row.spread++;
    row.pattern = read_pattern((List){words.at + 1, words.count - 1}, reader->sets, row.where);
    row.texts = quoted_texts(arrow);
    check_texts(row.pattern, row.texts, row.where);
    APPEND(&reader->table, row);
}

static void read_languages(Reader *reader, const char *text)
{
    const bool is_all = matches(text, "^all( but |$)");
    const List named = split(without(text, "^all( but |$)"), " ");
    List known = {0}, chosen = {0};
    for (int i = 0; i < reader->languages.count; i++) {
        add(&known, reader->languages.at[i].name);
        if (contains(named, known.at[i]) != is_all)
            add(&chosen, known.at[i]);
    }
    for (int i = 0; i < named.count; i++)
        if (!contains(known, named.at[i]))
            die(format("%s: no language is called %s", reader->heading.where, named.at[i]));
    reader->heading.languages = chosen;
}

static void read_slip(Reader *reader, const char *name)
{
    reader->heading = (EditRow){reader->heading.where, .slip = name};
    read_languages(reader, "all");
}

static void read_habit(Reader *reader, const char *name)
{
    read_slip(reader, name);
    reader->heading.is_habit = true;
}

static void read_for(Reader *reader, const char *text)
{
    const List tags = split(equal(text, "anything") ? "" : text, " ");
    for (int i = 0; i < tags.count; i++)
        if (!contains(reader->known_tags, tags.at[i]))
            die(format("%s: no finding has the tag %s", reader->heading.where, tags.at[i]));
    reader->heading.tags = tags;
    reader->heading.needs_tag = false;
}

static void read_only(Reader *reader, const char *text)
{
    read_for(reader, text);
    reader->heading.needs_tag = true;
}

static void read_tags(Reader *reader, const char *text)
{
    add_all(&reader->known_tags, split(text, " "));
}

static void read_set(Reader *reader, const char *text)
{
    add(&reader->sets, text);
}

static void read_never(Reader *reader, const char *text)
{
    const Pattern pattern = read_pattern(split(text, " "), reader->sets, reader->heading.where);
    APPEND(&reader->table.nonsense, pattern);
}

static EditRow *last_row(Reader *reader)
{
    if (reader->table.count == 0)
        die(format("%s: an example needs a row above it", reader->heading.where));
    return &reader->table.at[reader->table.count - 1];
}

static void read_before(Reader *reader, const char *text)
{
    add(&last_row(reader)->before, text);
}

static void read_after(Reader *reader, const char *text)
{
    add(&last_row(reader)->after, text);
}

static const struct {
    const char *start;
    void (*read)(Reader *reader, const char *rest);
} line_kinds[] = {
    {"slip ", read_slip},    {"habit ", read_habit}, {"for ", read_for}, {"only ", read_only},
    {"in ", read_languages}, {"tags ", read_tags},   {"set ", read_set}, {"never ", read_never},
    {"    - ", read_before}, {"    + ", read_after},
};

static void read_line(Reader *reader, const char *line)
{
    for (int i = 0; i < LENGTH(line_kinds); i++) {
        if (starts_with(line, line_kinds[i].start)) {
            line_kinds[i].read(reader, line + strlen(line_kinds[i].start));
            return;
        }
    }
    if (*line && *line != '#')
        read_row(reader, line);
}

static void read_file(Reader *reader, const char *path, const char *scratch)
{
    const char *text = read_clean(path, scratch).at;
    reader->heading = (EditRow){0};
    for (int number = 1; *text; number++) {
        size_t length = strcspn(text, "\n");
        reader->heading.where = format("%s:%d", as_typed(path), number);
        const char *line = copy_of(text, length);
        if (starts_with(text + length, CONTINUATION)) {
            const size_t more = strcspn(text + length + 1, "\n");
            line = format("%s%.*s", line, (int)more, text + length + 1);
            length += 1 + more;
            number++;
        }
        read_line(reader, without(line, " +$"));
        text += length + (text[length] == '\n');
    }
}

static Bytes as_file(List lines)
{
    return bytes_of(lines.count > 0 ? format("%s\n", joined(lines, "\n")) : "");
}

/* What the row can make of its example's first lines, read as that language. */
static List edited_examples(EditRow row, const Language *language)
{
    const Source source = {"", language, .text = as_file(row.before)};
    Code code = read_code(source, EXAMPLE_MODULUS);
    code.decimals = EXAMPLE_DECIMALS;
    if (!*code.modulus_name)
        code.modulus_name = "MOD";
    const Patches edits = patches_for(&code, row.pattern, row.texts);
    List results = {0};
    for (int i = 0; i < edits.count; i++)
        add(&results, patched(source.text, edits.at[i]).at);
    return results;
}

/* Any one of the row's languages will do, so a language that a user adds breaks no example. */
static void check_example(EditRow row, Languages languages)
{
    if (row.before.count == 0)
        die(format("%s: the row needs an example: '    - BEFORE' and '    + AFTER'", row.where));
    List results = {0};
    for (int i = 0; i < languages.count; i++) {
        if (contains(row.languages, languages.at[i].name))
            add_all(&results, edited_examples(row, &languages.at[i]));
        if (contains(results, as_file(row.after).at))
            return;
    }
    die(format("%s: the row does not do what its example says; it gives %s", row.where,
               results.count > 0 ? replaced(results.at[0], "\n", " ") : "nothing"));
}

EditTable read_edit_table(const Places *places, const char *folder, Languages languages)
{
    Reader reader = {languages, .known_tags = split(FAILURE_TAGS, " ")};
    add_all(&reader.known_tags, known_tags(places->root, NULL));
    read_file(&reader, format("%s/scripts/judge/fix/edits.txt", places->root), places->scratch);
    add_all(&reader.known_tags, known_tags(places->root, folder));
    if (is_file(file_in(folder, "edits.txt")))
        read_file(&reader, file_in(folder, "edits.txt"), places->scratch);
    for (int i = 0; i < reader.table.count; i++)
        check_example(reader.table.at[i], languages);
    reader.table.boilerplate = split(value_of(reader.sets, "$plumbing", ""), " ");
    return reader.table;
}
