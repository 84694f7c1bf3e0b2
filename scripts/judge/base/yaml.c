#include "yaml.h"

#include "encoding.h"
#include "files.h"
#include "terminal.h"

#define KEY "^ *(\"[^\"]*\"|'[^']*'|[^ \"'][^:]*) *:( (.*))?$"

static void refuse(Yaml value, const char *cause)
{
    die(format("%s: %s", value.where, cause));
}

static const char *trimmed(const char *text)
{
    return without(without(text, "^ +"), " +$");
}

/* The place of the first mark that stands outside quotes and brackets, or the text's length. A
 * quote counts only at the start of a value, so that an apostrophe opens nothing. */
static size_t place_of_mark(const char *text, char mark)
{
    char quote = 0;
    int depth = 0;
    size_t i = 0;
    for (; text[i]; i++) {
        const bool starts_word = i == 0 || strchr(" [{,", text[i - 1]);
        const bool is_mark = mark == '#' ? i == 0 || text[i - 1] == ' ' : depth == 0;
        if (quote && text[i] == quote)
            quote = 0;
        else if (!quote && starts_word && strchr("\"'", text[i]) && strchr(text + i + 1, text[i]))
            quote = text[i];
        else if (!quote && text[i] == mark && is_mark)
            break;
        else if (!quote)
            depth += (strchr("[{", text[i]) != NULL) - (strchr("]}", text[i]) != NULL);
    }
    return i;
}

Yaml read_yaml(const char *path, const char *scratch)
{
    Yaml file = {.where = path};
    if (!is_file(path))
        return file;
    const List lines = split(replaced(read_clean(path, scratch).at, "\t", " "), "\n");
    for (int i = 0; i < lines.count; i++) {
        const char *const line =
            without(copy_of(lines.at[i], place_of_mark(lines.at[i], '#')), " +$");
        if (*line && !matches(line, "^(---|\\.\\.\\.|%.*)$"))
            add(&file.lines, line);
    }
    return file;
}

static const char *in_one_line(Yaml value)
{
    List parts = {0};
    for (int i = 0; i < value.lines.count; i++)
        add(&parts, trimmed(value.lines.at[i]));
    return joined(parts, " ");
}

/* What stands between the commas of [a, b] or {a: 1, b: 2}. */
static List parts_in_brackets(Yaml value, char closing)
{
    const char *const text = in_one_line(value);
    if (text[strlen(text) - 1] != closing)
        refuse(value, format("a %c is missing", closing));
    List parts = {0};
    for (const char *rest = copy_of(text + 1, strlen(text) - 2); *trimmed(rest);) {
        const size_t length = place_of_mark(rest, ',');
        add(&parts, trimmed(copy_of(rest, length)));
        rest += length + (rest[length] == ',');
    }
    return parts;
}

static const char *unquoted(Yaml value, const char *text)
{
    if (matches(text, "^\"[^\"\\]*\"$"))
        return copy_of(text + 1, strlen(text) - 2);
    if (matches(text, "^'([^']|'')*'$"))
        return replaced(copy_of(text + 1, strlen(text) - 2), "''", "'");
    if (matches(text, "^[\"'&*!{[]|: |:$"))
        refuse(value,
               format("write it as a plain text or a list; this judge cannot read %s", text));
    return text;
}

static bool starts_as(Yaml value, const char *pattern)
{
    return value.lines.count > 0 && matches(value.lines.at[0], pattern);
}

static List lines_of_map(Yaml map)
{
    return starts_as(map, "^ *\\{") ? parts_in_brackets(map, '}') : map.lines;
}

/* A list may be indented no more than its key. */
static bool starts_entry(List lines, int number)
{
    const char *const line = lines.at[number];
    return number == 0 ||
           (strspn(line, " ") <= strspn(lines.at[0], " ") && !matches(line, "^ *(- |-$|[]}]$)"));
}

static const char *key_of(Yaml map, const char *line)
{
    const char *const key = rewritten(line, KEY, "\\1");
    if (!key || starts_with(key, "<<"))
        refuse(map, format("this judge needs KEY: VALUE here, and got %s", trimmed(line)));
    return matches(key, "^[\"']") ? unquoted(map, key) : trimmed(key);
}

List yaml_keys(Yaml map)
{
    const List lines = lines_of_map(map);
    List keys = {0};
    for (int i = 0; i < lines.count; i++)
        if (starts_entry(lines, i))
            add(&keys, key_of(map, lines.at[i]));
    return keys;
}

Yaml yaml_at(Yaml map, const char *key)
{
    const List lines = lines_of_map(map);
    Yaml value = {.where = format("%s: %s", map.where, key)};
    bool is_inside = false, is_found = false;
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.at[i];
        if (starts_entry(lines, i)) {
            is_inside = equal(key_of(map, line), key);
            if (is_inside && is_found)
                refuse(value, "it is given twice");
            is_found |= is_inside;
            line = trimmed(rewritten(line, KEY, "\\3"));
        }
        if (is_inside && !matches(line, "^([|>][-+]?|null|~)?$"))
            add(&value.lines, line);
    }
    return value;
}

List yaml_items(Yaml value)
{
    List items = {0};
    if (starts_as(value, "^ *\\[")) {
        items = parts_in_brackets(value, ']');
    } else if (starts_as(value, "^ *- ")) {
        for (int i = 0; i < value.lines.count; i++)
            add(&items, without(value.lines.at[i], "^ *(- +)?"));
    } else if (value.lines.count > 0) {
        add(&items, in_one_line(value));
    }
    for (int i = 0; i < items.count; i++)
        items.at[i] = unquoted(value, items.at[i]);
    return items;
}

List yaml_words(Yaml value)
{
    return split(joined(yaml_items(value), " "), " ");
}

List yaml_arguments(Yaml value)
{
    return starts_as(value, "^ *(\\[|- )") ? yaml_items(value) : yaml_words(value);
}

const char *yaml_text(Yaml value, const char *fallback)
{
    const List items = yaml_items(value);
    if (items.count > 1)
        refuse(value, "it needs one value, and has a list");
    return items.count > 0 ? items.at[0] : fallback;
}
