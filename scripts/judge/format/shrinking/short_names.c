/* Shortens names. A name that comes twice has to change in both places, to stay the same name. */
#include "../kinds/names.h"
#include "../promises/graph.h"
#include "drafts.h"

/* The hash of every name in the value, column by column. The caller frees them. */
static int64_t *hash_all_names(const Value *value, size_t *count)
{
    const Format *const format = value->format;
    int64_t *hashes = NULL;
    for (const Field *word = format->at; word < format->at->end; word++) {
        const int64_t words = column_of(value, word)->count;
        if (!is_like_name(word) || words == 0)
            continue;
        hashes = resized(hashes, (*count + (size_t)words) * sizeof *hashes);
        hash_last_words(value, word, words, hashes + *count, 1);
        *count += (size_t)words;
    }
    return hashes;
}

/* Spells the first name as the simplest, such as "a", the second as the next, and so on. */
void shorten_names(ShrinkState *shrinker)
{
    const Format *const format = shrinker->best->format;
    size_t count = 0;
    int64_t *const names = hash_all_names(shrinker->best, &count);
    if (!names)
        return;
    int64_t *const turns = allocate((size_t)close_gaps(names, count) * sizeof *turns);
    Value *const draft = copy_value(shrinker->best);
    const int64_t *name = names;
    int64_t given = 0;
    for (const Field *word = format->at; word < format->at->end; word++) {
        if (!is_like_name(word))
            continue;
        column_of(draft, word)->count = 0;
        column_of(draft, word + 1)->count = 0;
        for (int64_t i = 0; i < column_of(shrinker->best, word)->count; i++) {
            if (turns[*name] == 0) {
                given++;
                turns[*name] = given;
            }
            add_plain_name(draft, word, turns[*name] - 1);
            name++;
        }
    }
    free(turns);
    free(names);
    offer_draft(shrinker, draft, NULL);
}
