#include "pairs.h"

#include "../../base/files.h"
#include "../../base/hash.h"
#include "names.h"

#define INPUT_EXTENSION "\\.(in|inp|input)$"
#define IN_MARKED_FOLDER "(^|/)((in|out)(puts?)?|ans(wers?)?|expected)/.*\\.[a-z]+$"

typedef struct File {
    const char *path;
    List marks;          /* its input words and answer words */
    const char *key;     /* its other words, which both files of a pair have */
    const char *outline; /* its path with * for each mark, such as tests/1.* */
    bool has_answer_word, ends_as_answer;

    struct File *input, *answer; /* the other half of its case, once that is found */
    const char *ambiguity;
} File;

typedef struct {
    File *at;
    int count;
} Files;

/* A last .txt or .dat says nothing about what a file is. Nor does any other extension in a folder
 * such as in/ or out/, so it is left out of the key: in/a.csv goes with out/a.txt. */
static File read_name(const char *path)
{
    File file = {.path = path};
    List pieces = pieces_of(path), others = {0};
    if (matches(lower_case(path), "\\.(txt|dat)$"))
        pieces.count -= 2;
    for (int i = 0; i < pieces.count; i++) {
        const char *const piece = pieces.at[i];
        const bool is_extension = i > 0 && i == pieces.count - 1 && equal(pieces.at[i - 1], ".");
        if (!is_word(piece))
            continue;
        const bool is_answer = is_answer_word(piece, is_extension);
        if (is_answer || is_input_word(piece)) {
            add(&file.marks, piece);
            pieces.at[i] = "*";
            file.has_answer_word |= is_answer;
            file.ends_as_answer = is_answer;
        } else if (!is_extension || !matches(lower_case(path), IN_MARKED_FOLDER)) {
            add(&others, piece);
        }
    }
    file.key = joined(others, " ");
    file.outline = joined(pieces, "");
    return file;
}

/* The marks that the first file has more often than the second. */
static List own_marks(const File *file, const File *other)
{
    List own = {0};
    add_all(&own, file->marks);
    for (int i = 0; i < other->marks.count; i++) {
        const int place = place_of_match(own, format("^%s$", other->marks.at[i]));
        if (place < own.count) {
            own.count--;
            own.at[place] = own.at[own.count];
        }
    }
    return own;
}

/* How unlike two names with one key are, or NOWHERE if they are no pair. */
static int distance_between(const File *input, const File *answer)
{
    enum { NO_INPUT_WORD = 10, OTHER_OUTLINE = 100 };
    const List in = own_marks(input, answer), out = own_marks(answer, input);
    bool is_pair = out.count > 0 && !matches(lower_case(answer->path), INPUT_EXTENSION);
    for (int i = 0; i < in.count; i++)
        is_pair &= is_input_word(in.at[i]);
    for (int i = 0; i < out.count; i++)
        is_pair &= !is_input_word(out.at[i]);

    /* Otherwise 1.out would be the input of 1.expected.out. */
    if (in.count == 0)
        is_pair &= !input->has_answer_word && answer->ends_as_answer;
    if (!is_pair)
        return NOWHERE;
    return (in.count == 0 ? NO_INPUT_WORD : in.count) + out.count + input->ends_as_answer +
           (equal(input->outline, answer->outline) ? 0 : OTHER_OUTLINE);
}

/* The lower, the better. 1.ans beats 1.out, which may be what a program printed. */
static int rank_of(const File *answer)
{
    enum { MAY_BE_OUTPUT = 1000 };
    const List marks = own_marks(answer, answer->input);
    bool is_sure = false;
    for (int i = 0; i < marks.count; i++)
        is_sure |= is_sure_answer_word(marks.at[i]);
    return distance_between(answer->input, answer) + (is_sure ? 0 : MAY_BE_OUTPUT);
}

/* An answer goes to the input whose name is most like its own. */
static void find_input(File *answer, Files group)
{
    int least = INT32_MAX;
    for (int i = 0; i < group.count; i++) {
        const int distance = distance_between(&group.at[i], answer);
        if (distance == least)
            answer->ambiguity = format("could be the answer to %s or to %s; rename one case",
                                       answer->input->path, group.at[i].path);
        if (distance != NOWHERE && distance < least) {
            least = distance;
            answer->input = &group.at[i];
            answer->ambiguity = NULL;
        }
    }
}

static void choose_answer(const char *folder, File *input, File *answer)
{
    const File *const rival = input->answer;
    if (!rival || rank_of(answer) < rank_of(rival)) {
        input->answer = answer;
        input->ambiguity = NULL;
    } else if (rank_of(answer) == rank_of(rival) &&
               hash_file(format("%s/%s", folder, answer->path)) !=
                   hash_file(format("%s/%s", folder, rival->path))) {
        input->ambiguity =
            format("has two answers, %s and %s; keep one", rival->path, answer->path);
    }
}

static int by_key(const void *a, const void *b)
{
    const File *const first = a, *const second = b;
    const int order = compare_naturally(first->key, second->key);
    return order != 0 ? order : strcmp(first->path, second->path);
}

static void join_halves(const char *folder, Files files)
{
    qsort(files.at, (size_t)files.count, sizeof(File), by_key);
    for (int start = 0; start < files.count;) {
        Files group = {files.at + start, 1};
        while (start + group.count < files.count && equal(group.at[group.count].key, group.at->key))
            group.count++;
        for (int i = 0; i < group.count; i++) {
            find_input(&group.at[i], group);
            if (group.at[i].input)
                choose_answer(folder, group.at[i].input, &group.at[i]);
        }
        start += group.count;
    }
}

/* A series is the files whose paths differ only in their numbers, as in1.txt and in12.txt do. */
static uint64_t series_of(const File *file)
{
    uint64_t hash = 0;
    const List between_numbers = split(format("<%s>", lower_case(file->path)), "0123456789");
    for (int i = 0; i < between_numbers.count; i++)
        hash = hash_text(hash, between_numbers.at[i]);
    return hash;
}

static uint64_t stem_in(const char *path)
{
    return hash_text(0, lower_case(without(path, "\\.[^./]*$")));
}

/* What tells the files that are in no pair apart. */
typedef struct {
    Set input_series, case_stems;
    Set stray_numbers; /* of the files that are neither inputs nor answers */
} Clues;

static bool is_lone_input(const File *file, const Clues *clues)
{
    return !file->input && !file->ends_as_answer &&
           (is_in(&clues->input_series, series_of(file)) ||
            matches(lower_case(file->path), INPUT_EXTENSION "|(^|/)(in|inputs?)/"));
}

/* A hash of the last number in its path, or 0 if it has none. */
static uint64_t number_in(const File *file)
{
    const char *const digits = rewritten(file->key, "([0-9]+)[^0-9]*$", "\\1");
    return digits ? hash_text(0, plain_number(digits)) : 0;
}

static const char *ambiguity_of_unused(const File *file, const Clues *clues)
{
    if (file->input)
        return NULL;
    if (file->ends_as_answer && number_in(file) && is_in(&clues->stray_numbers, number_in(file)))
        return "looks like an answer, and an unused file has its number; name them as "
               "in " NAMES_OF_CASES ", or remove it";
    if (!file->ends_as_answer && is_in(&clues->case_stems, stem_in(file->path)))
        return "has the stem of an input or an answer, but is neither; name a case as "
               "in " NAMES_OF_CASES ", or move it away";
    return NULL;
}

static Clues gather_clues(Files files)
{
    Clues clues = {0};
    for (int i = 0; i < files.count; i++)
        if (files.at[i].answer)
            put_in(&clues.input_series, series_of(&files.at[i]));
    for (int i = 0; i < files.count; i++) {
        const File *const file = &files.at[i];
        if (file->answer || file->input || file->ends_as_answer || is_lone_input(file, &clues))
            put_in(&clues.case_stems, stem_in(file->path));
        else
            put_in(&clues.stray_numbers, number_in(file));
    }
    return clues;
}

/* An empty input with no answer, or with an empty one, only holds a place for a case. */
static void add_case(Pairs *pairs, const char *folder, const File *file)
{
    const Input input = {without(file->path, "\\.([Ii][Nn]|txt|dat|in\\.txt)$"), file->path,
                         .answer = file->answer ? file->answer->path : NULL,
                         .may_be_scratch = file->answer && matches(lower_case(file->answer->path),
                                                                   "^out(put)?(\\.txt)?$")};
    const Input whole = in_folder(folder, input);
    if (size_of_file(whole.path) == 0 && (!whole.answer || size_of_file(whole.answer) == 0))
        add(&pairs->unused, format("%s (empty)", file->path));
    else
        APPEND(&pairs->inputs, input);
}

static void account_for(Pairs *pairs, const char *folder, const File *file, const Clues *clues)
{
    Ambiguity ambiguity = {file->path, file->ambiguity};
    if (file->answer || is_lone_input(file, clues)) {
        add_case(pairs, folder, file);
    } else if (!file->input || file->input->answer != file) {
        add(&pairs->unused, file->path);
        ambiguity.message = ambiguity_of_unused(file, clues);
    }
    if (ambiguity.message) {
        ambiguity.message = format("%s/%s %s", folder, file->path, ambiguity.message);
        APPEND(&pairs->ambiguities, ambiguity);
    }
}

/* Data comes first among the unused files, as it is the likeliest to be missed. */
Pairs pair_files(Languages languages, const char *folder, List paths)
{
    Files files = {allocate((size_t)paths.count * sizeof(File)), 0};
    List others = {0};
    for (int i = 0; i < paths.count; i++) {
        const char *const path = paths.at[i], *const whole = format("%s/%s", folder, path);
        if (!is_file(whole) || is_binary(whole))
            continue;
        if (language_of(languages, path) || is_executable(whole) ||
            is_other_than_data(file_name(path))) {
            add(&others, path);
        } else {
            files.at[files.count] = read_name(path);
            files.count++;
        }
    }
    join_halves(folder, files);
    const Clues clues = gather_clues(files);
    Pairs pairs = {0};
    for (int i = 0; i < files.count; i++)
        account_for(&pairs, folder, &files.at[i], &clues);
    add_all(&pairs.unused, others);
    return pairs;
}

Input in_folder(const char *folder, Input input)
{
    input.path = format("%s/%s", folder, input.path);
    input.answer = input.answer ? format("%s/%s", folder, input.answer) : NULL;
    return input;
}
