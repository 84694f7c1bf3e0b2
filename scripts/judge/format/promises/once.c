/* {once[SE]}: each of those letters comes exactly once in the group, as a maze's ends do. */
#include "once.h"

#include "../../base/hash.h"
#include "../../base/terminal.h"
#include "promise.h"

/* NULL unless the group has just one. */
static const Field *only_word(const Field *group)
{
    const Field *word = NULL;
    int count = 0;
    for (const Field *field = group + 1; field < group->end; field++) {
        if (field->kind == WORD) {
            word = field;
            count++;
        }
    }
    return count == 1 ? word : NULL;
}

void use_once(Format *whole, const Field *group, const char *name)
{
    const Field *const word = only_word(group);
    if (!matches(name, "^once\\[.+]$") || !word || word->scarce > 0)
        refuse_fields(whole, format("{%s} should list letters of the group's only word, in one "
                                    "promise, as in h ( row [.#SE] w w / ) {once[SE]}",
                                    printable(name, 40)));
    const char *const listed = copy_of(name + strlen("once["), strlen(name) - strlen("once[]"));
    char *const letters = allocate(strlen(word->letters) + strlen(listed) + 1);
    size_t common = 0;
    for (const char *letter = word->letters; *letter; letter++) {
        if (!strchr(listed, *letter)) {
            letters[common] = *letter;
            common++;
        }
    }
    memcpy(letters + common, listed, strlen(listed) + 1);
    if (common == 0 || strlen(letters) != strlen(word->letters))
        refuse_fields(whole, format("{%s} should list some of the letters of %s, each once",
                                    printable(name, 40), word->name));
    whole->at[word->id].letters = letters;
    whole->at[word->id].scarce = (int)strlen(listed);
}

Interval common_letters(const Field *word)
{
    return (Interval){0, word[1].range.high - word->scarce};
}

/* How many heads a field has in the group that has just been made. */
static int64_t count_in_latest(const Value *value, const Field *field, const Field *group)
{
    if (field == group)
        return 1;
    const Column *const outer = column_of(value, field->parent);
    int64_t count = 0;
    for (int64_t i = outer->count - count_in_latest(value, field->parent, group); i < outer->count;
         i++)
        if (is_taken(field, outer->at[i]))
            count += rounds_of(field->parent, outer->at[i]);
    return count;
}

bool place_once(Value *value, const Field *group, bool is_tidy, uint64_t *state)
{
    const Field *const word = only_word(group);
    const Column *const column = column_of(value, word + 1);
    const int64_t count = count_in_latest(value, word + 1, group);
    const Interval common = common_letters(word);
    if (count < word->scarce)
        return false;
    int64_t *const letters = column->at + column->count - count;
    for (int i = 0; i < word->scarce; i++) {
        /* Opposite corners make the longest way between the first two. */
        int64_t place = i % 2 == 0 ? i / 2 : count - 1 - i / 2;
        if (!is_tidy)
            place = random_within(state, (Interval){0, count - 1});
        while (!is_within(common, letters[place]))
            place = (place + 1) % count;
        letters[place] = common.high + 1 + i;
    }
    return true;
}

static Violation check_once(const Value *value, const Field *group)
{
    const Field *const word = only_word(group);
    const Column *const column = column_of(value, word + 1);
    int64_t times['~'] = {0};
    for (int64_t i = column->count - count_in_latest(value, word + 1, group); i < column->count;
         i++)
        times[column->at[i]]++;
    for (int64_t letter = common_letters(word).high + 1; word->letters[letter]; letter++)
        if (times[letter] != 1)
            return (Violation){
                format("%c comes %" PRId64 " times", word->letters[letter], times[letter]), 0};
    return (Violation){0};
}

const Promise once_promise = {"once", NEEDS_ONCE, check_once, 0, NULL};
