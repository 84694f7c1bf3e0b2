#include "xml.h"

#include "encoding.h"
#include "terminal.h"

#define SPACE "[ \t\n]"
#define QUOTED "(\"[^\"]*\"|'[^']*')"
#define REST_OF_TAG "(" SPACE "+[^ \t\n=>]+" SPACE "*=" SPACE "*" QUOTED ")*" SPACE "*/?>"

Xml read_xml(const char *path, const char *scratch)
{
    List parts = {0};
    const char *rest = read_clean(path, scratch).at;
    while (strstr(rest, "<!--")) {
        const char *const start = strstr(rest, "<!--"), *const end = strstr(start, "-->");
        if (!end)
            die(format("%s: a comment is not closed", path));
        add(&parts, copy_of(rest, (size_t)(start - rest)));
        rest = end + strlen("-->");
    }
    add(&parts, rest);
    return (Xml){path, joined(parts, "")};
}

/* 0 if the text does not start with a whole tag. */
static int length_of_tag(const char *text)
{
    return (int)larger(find_pattern(text, "^<[^ \t\n/>]+" REST_OF_TAG).end, 0);
}

Elements xml_all(Xml parent, const char *name)
{
    Elements elements = {0};
    for (const char *rest = parent.text;;) {
        const Range opening = find_pattern(rest, format("<%s[ \t\n/>]", name));
        if (opening.start == NOWHERE)
            return elements;
        rest += opening.start;
        int length = length_of_tag(rest);
        if (length > 0 && rest[length - 2] != '/')
            length = find_pattern(rest, format("</%s" SPACE "*>", name)).end;
        if (length <= 0)
            die(format("%s: a <%s> is malformed, or is not closed", parent.path, name));
        const Xml element = {parent.path, copy_of(rest, (size_t)length)};
        APPEND(&elements, element);
        rest += length;
    }
}

Xml xml_first(Xml parent, const char *name)
{
    const Elements elements = xml_all(parent, name);
    return elements.count > 0 ? elements.at[0] : (Xml){parent.path, ""};
}

static const char *decoded(Xml element, const char *text)
{
    static const char *const entities[][2] = {
        {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"}, {"&amp;", "&"}};
    if (matches(text, "<|&#"))
        die(format("%s: this judge needs plain text, and got %s", element.path, text));
    for (int i = 0; i < LENGTH(entities); i++)
        text = replaced(text, entities[i][0], entities[i][1]);
    return text;
}

const char *xml_attribute(Xml element, const char *name)
{
    const char *const tag = copy_of(element.text, (size_t)length_of_tag(element.text));
    const char *const value =
        rewritten(tag, format(SPACE "%s" SPACE "*=" SPACE "*" QUOTED, name), "\\1");
    return value ? decoded(element, copy_of(value + 1, strlen(value) - 2)) : "";
}

const char *xml_content(Xml element)
{
    const char *const inside = without(element.text + length_of_tag(element.text), "</[^<]*$");
    return decoded(element, without(without(inside, "^" SPACE "+"), SPACE "+$"));
}
