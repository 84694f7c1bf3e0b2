#include "conditions.h"

#include "edits/code.h"

/* The bytes of the condition that follows the `if` at a token. */
static Range condition_after(const Code *code, int at)
{
    const Token *const first = token_at(code, at + 1);
    if (!code->is_indented && first->partner)
        return (Range){first->end, token_at(code, first->partner)->start};
    int last = at + 1;
    while (!is_among(token_at(code, last + 1), " : { ; else "))
        last++;
    return (Range){first->start, token_at(code, last)->end};
}

/* The bytes are those of the patched text. */
static bool changes_within(Patch patch, Range bytes)
{
    int shift = 0;
    for (int i = 0; i < patch.count; i++) {
        const int start = patch.at[i].start + shift, length = (int)strlen(patch.at[i].text);
        if (start >= bytes.start && start + length <= bytes.end)
            return true;
        shift += length - (patch.at[i].end - patch.at[i].start);
    }
    return false;
}

Patches with_constant_conditions(Source source, Patch patch)
{
    static const char *const constants[] = {"0 == 0", "0 == 1"}; /* as any language spells them */
    Source edited = source;
    edited.text = patched(source.text, patch);
    const Code code = read_code(edited, 0);
    Patches patches = {0};
    for (int at = 0; at < code.tokens.count; at++) {
        if (!is_among(token_at(&code, at), " if elif "))
            continue;
        const Range condition = condition_after(&code, at);
        for (int i = 0; i < LENGTH(constants) && changes_within(patch, condition); i++) {
            Splice splice = {condition.start, condition.end, .text = constants[i]};
            const Patch both = followed_by(source.text, patch, (Patch){&splice, 1});
            APPEND(&patches, both);
        }
    }
    free_code(code);
    free(edited.text.at);
    return patches;
}
