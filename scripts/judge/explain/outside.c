#include "outside.h"

#include "../base/files.h"
#include "tokens.h"

/* Whether the name starts a call of fopen or the like that has no mode, or a mode for reading. */
static bool opens_to_read(Tokens tokens, int name)
{
    const Token *const opening = &tokens.at[name + 1];
    if (!matches(tokens.at[name].text, "^(f|fre)?open$") || !equal(opening->text, "("))
        return false;
    for (int i = name + 2; i < opening->partner; i++) {
        const Token *const token = &tokens.at[i];
        if (token->partner)
            i = token->partner;
        else if (equal(token->text, ","))
            return matches(token[1].text, "^[\"']r[bt]?[\"']$") && strchr(",)", token[2].text[0]);
    }
    return true;
}

const char *way_outside(Source source)
{
    if (!source.language || source.language->outside_words.count == 0)
        return "its language's script has no '# outside:' line";
    const List neighbours = neighbours_of(source);
    if (neighbours.count > 0)
        return format("it uses %s", file_name(neighbours.at[0]));
    const char *const pattern = format("^(%s)$", joined(source.language->outside_words, "|"));
    const Tokens tokens = read_tokens(source);
    for (int i = 0; i < tokens.count; i++) {
        const Token *const token = &tokens.at[i];
        const bool may_name = token->kind == NAME || token->kind == STRING;
        if (may_name && matches(token->text, pattern) && !opens_to_read(tokens, i))
            return format("it uses %s", token->text);
    }
    return NULL;
}
