#include "names.h"

#include <ctype.h>

#define INPUT_WORD "in|inp|inputs?|i|stdin"
#define SURE_ANSWER_WORD "ans|answers?|expected|expect|exp|correct"
#define ANSWER_WORD SURE_ANSWER_WORD "|out|outputs?|o|stdout|results?"
#define USUAL_WORD                                                                                 \
    "(pre)?tests?|samples?|examples?|cases?|data|secret|hidden|public|private|subtasks?|groups?"

static bool is_letter(char c)
{
    return isalpha((unsigned char)c) || (unsigned char)c >= 128;
}

/* A capital after a small letter starts a new word. */
static size_t length_of_piece(const char *text)
{
    if (!is_letter(text[0]))
        return (size_t)larger((int64_t)strspn(text, "0123456789"), 1);
    size_t length = 1;
    while (is_letter(text[length]) &&
           !(islower((unsigned char)text[length - 1]) && isupper((unsigned char)text[length])))
        length++;
    return length;
}

/* People also run words together, as in biginput, testcases and sampleout. */
static List parts_of_word(const char *word)
{
    const char *parts = rewritten(word, "^(.*)(inputs?|outputs?)(.*)$", "\\1 \\2 \\3");
    if (!parts)
        parts = rewritten(word, "^(test|sample|example)(cases?|data|in|out|ans)$", "\\1 \\2");
    return parts ? split(parts, " ") : list_of(word, NULL);
}

List pieces_of(const char *path)
{
    List pieces = {0};
    while (*path) {
        const size_t length = length_of_piece(path);
        const char *const piece = lower_case(copy_of(path, length));
        if (length > strlen("input"))
            add_all(&pieces, parts_of_word(piece));
        else
            add(&pieces, piece);
        path += length;
    }
    return pieces;
}

bool is_word(const char *piece)
{
    return is_letter(piece[0]) || isdigit((unsigned char)piece[0]);
}

List words_of(const char *path)
{
    List words = {0};
    const List pieces = pieces_of(path);
    for (int i = 0; i < pieces.count; i++)
        if (is_word(pieces.at[i]))
            add(&words, pieces.at[i]);
    return words;
}

bool is_input_word(const char *word)
{
    return matches(word, "^(" INPUT_WORD ")$");
}

bool is_answer_word(const char *word, bool is_extension)
{
    return matches(word, "^(" ANSWER_WORD ")$") || (is_extension && matches(word, "^(a|sol)$"));
}

bool is_sure_answer_word(const char *word)
{
    return matches(word, "^(" SURE_ANSWER_WORD "|a)$");
}

bool is_usual_name(const char *name)
{
    const char *const words = format("%s ", joined(words_of(name), " "));
    return strlen(name) > 1 &&
           matches(words, "^(my )?((" USUAL_WORD "|" INPUT_WORD "|" ANSWER_WORD ") )+([0-9]+ )?$");
}

bool is_left_by_tool(const char *name)
{
    return matches(lower_case(name),
                   "\\.(bak|orig|old|swp|tmp|pyc|pdb|obj|dsym)$|~$|zone\\.identifier$|"
                   "^(thumbs\\.db|desktop\\.ini|__macosx|__pycache__|venv|node_modules|"
                   "cmakefiles|cmake-build-.*)$");
}

bool is_other_than_data(const char *name)
{
    return matches(lower_case(name),
                   "\\.(md|pdf|tex|html?|docx?|desc|hint|log|err|ya?ml|png|jpe?g|gif|svg|"
                   "zip|7z|rar|tar|h|hpp|d|sh|bat|awk|rb|kt|cs|hs|pas|(h|pc|cmake)\\.in)$|"
                   "^(readme|makefile|manifest|requirements)");
}
