#include "listing.h"

#include "../../base/hash.h"
#include "../../base/process.h"
#include "formats.h"
#include "replacement.h"
#include "wording.h"

/* These are added to an edit's rank, or taken from it. The lowest rank is tried first. */
enum { FINDING_BONUS = 20, FAILURE_BONUS = 10, WARNING_BONUS = 2, BOILERPLATE_PENALTY = 3 };
enum { EARLY_PENALTY = 5, FAR_FROM_ERROR = 4, WORST_RANK = 9 + EARLY_PENALTY };

enum { MOST_PLACES = 60, MOST_LEFT_OUT = 12 };

typedef struct {
    Code code;
    FailureClues clues;
    bool *is_boilerplate; /* for each line */
    Edits found;
} Listing;

static bool share_a_tag(List a, List b)
{
    for (int i = 0; i < a.count; i++)
        if (contains(b, a.at[i]))
            return true;
    return false;
}

static bool fails_to_compile(FailureClues clues)
{
    return contains(clues.failure, "CE");
}

/* A file that does not compile gets only the rows that are meant for that. */
static bool applies(const EditRow *row, const Language *language, FailureClues clues)
{
    const bool is_tagged =
        share_a_tag(row->tags, clues.findings) || share_a_tag(row->tags, clues.failure);
    if (!contains(row->languages, language->name))
        return false;
    if (fails_to_compile(clues))
        return contains(row->tags, "CE");
    return is_tagged || !row->needs_tag;
}

/* A row tagged `late` mends what only large numbers show, so it waits if a small input fails. */
static int rank_of(const EditRow *row, FailureClues clues)
{
    if (share_a_tag(row->tags, clues.findings))
        return row->rank - FINDING_BONUS;
    if (share_a_tag(row->tags, clues.failure))
        return row->rank - FAILURE_BONUS;
    return row->rank + (contains(row->tags, "late") ? EARLY_PENALTY : 0);
}

static int line_of_byte(Tokens tokens, int place)
{
    int low = 0, high = tokens.count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (tokens.at[middle].end < place)
            low = middle + 1;
        else
            high = middle;
    }
    return tokens.at[low].line;
}

/* How many lines lie between the patch and the compiler's first error, or its nearest warning. */
static int lines_from_complaint(const Listing *listing, Patch patch)
{
    const List lines = listing->clues.lines;
    const int named = fails_to_compile(listing->clues) ? (int)smaller(lines.count, 1) : lines.count;
    int64_t least = FAR_FROM_ERROR;
    for (int i = 0; i < named; i++)
        for (int j = 0; j < patch.count; j++)
            least = smaller(least, labs(line_of_byte(listing->code.tokens, patch.at[j].end) -
                                        strtol(lines.at[i], NULL, 10)));
    return (int)least;
}

/* For a compile error, a row past rank 2 is tried only near that error. */
static void add_edit(Listing *listing, const EditRow *row, Patch patch, int extra_rank)
{
    if (patch.count == 0)
        return;
    Edit edit = {patch, row->slip, row->is_habit, rank_of(row, listing->clues) + extra_rank,
                 listing->found.count};
    const int distance = lines_from_complaint(listing, patch);
    if (fails_to_compile(listing->clues)) {
        if (distance == FAR_FROM_ERROR && row->rank > 2)
            return;
        edit.rank += row->rank > 2 ? distance : 0;
    } else if (distance == 0) {
        edit.rank -= WARNING_BONUS;
    } else if (listing->is_boilerplate[line_of_byte(listing->code.tokens, patch.at[0].end)]) {
        edit.rank += BOILERPLATE_PENALTY;
    }
    APPEND(&listing->found, edit);
}

static uint64_t hash_old_text(const Code *code, Patch patch)
{
    const Splice first = patch.at[0];
    return hash_bytes(
        0, (Bytes){(char *)code->tokens.source + first.start, (size_t)(first.end - first.start)});
}

/* Joins all the patches but one, each as a group of its own. Of two that overlap, the later and
 * longer one is kept. */
static Patch all_but(Patches patches, int left_out)
{
    Patch all = {0};
    for (int i = patches.count - 1; i >= 0 && patches.count <= MOST_PLACES; i--) {
        for (int j = 0; j < patches.at[i].count; j++)
            patches.at[i].at[j].group = i;
        if (i != left_out)
            join_patch(&all, patches.at[i]);
    }
    return all;
}

/* Adds an edit for each set of places with the same old text, and one for all the places. */
static void add_all_at_once(Listing *listing, const EditRow *row, Patches patches, int extra_rank)
{
    Set done = {0};
    for (int i = 0; i < patches.count && patches.count <= MOST_PLACES; i++) {
        const uint64_t text = hash_old_text(&listing->code, patches.at[i]);
        Patches alike = {0};
        for (int j = i; j < patches.count && !is_in(&done, text); j++)
            if (hash_old_text(&listing->code, patches.at[j]) == text)
                APPEND(&alike, patches.at[j]);
        put_in(&done, text);
        if (alike.count > 1)
            add_edit(listing, row, all_but(alike, NOWHERE), extra_rank);
    }
    if (done.count > 1)
        add_edit(listing, row, all_but(patches, NOWHERE), extra_rank);
}

/* A habit is likelier to be everywhere than in one place. */
static void add_edits_of(Listing *listing, const EditRow *row, Patches patches)
{
    const int extra_rank = row->is_habit ? 0 : 1;
    if (row->spread != NOWHERE_ELSE)
        add_all_at_once(listing, row, patches, extra_rank);
    for (int i = 0; i < patches.count; i++) {
        if (row->spread == ALL_BUT_ONE && patches.count <= MOST_LEFT_OUT)
            add_edit(listing, row, all_but(patches, patches.count - 1 - i), 1);
        add_edit(listing, row, patches.at[i], 0);
    }
}

/* Adds one edit that applies all the `joint` rows of a slip, which start at the row `first`. */
static void add_joint(Listing *listing, EditTable table, int first)
{
    Patches all = {0};
    for (int i = first; i < table.count && table.at[i].slip == table.at[first].slip &&
                        table.at[i].spread == WITH_ITS_SLIP;
         i++) {
        const Patches patches = patches_for(&listing->code, table.at[i].pattern, table.at[i].texts);
        for (int j = 0; j < patches.count; j++)
            APPEND(&all, patches.at[j]);
    }
    add_edit(listing, &table.at[first], all_but(all, NOWHERE), -1);
}

static void add_row(Listing *listing, EditTable table, int number)
{
    const EditRow *const row = &table.at[number];
    const bool follows_joint =
        number > 0 && row[-1].spread == WITH_ITS_SLIP && row[-1].slip == row->slip;
    if (row->spread == WITH_ITS_SLIP && !follows_joint)
        add_joint(listing, table, number);
    add_edits_of(listing, row, patches_for(&listing->code, row->pattern, row->texts));
}

/* Edits to formats and to wording are worked out from the failure, so they are tried first. */
static void add_direct_edits(Listing *listing)
{
    const FailureClues clues = listing->clues;
    const EditRow formats = {.slip = "a format that does not match its type",
                             .rank = -FINDING_BONUS};
    const EditRow wording = {
        .slip = "the wording of the output", .is_habit = true, .rank = -FAILURE_BONUS};
    if (!fails_to_compile(clues))
        add_edit(listing, &formats, matching_formats(&listing->code), 0);
    if (!clues.got)
        return;
    const Patches patches =
        wording_patches(&listing->code, clues.got, clues.expected, clues.answers);
    for (int i = 0; i < patches.count; i++)
        add_edit(listing, &wording, patches.at[i], 0);
}

static bool *find_boilerplate(Tokens tokens, List words)
{
    bool *const is_boilerplate = allocate((size_t)tokens.at[tokens.count].line + 1);
    for (int i = 0; i < tokens.count; i++)
        is_boilerplate[tokens.at[i].line] |=
            tokens.at[i].kind == NAME && contains(words, tokens.at[i].text);
    return is_boilerplate;
}

static int by_rank(const void *first, const void *second)
{
    const Edit *const a = first, *const b = second;
    return a->rank != b->rank ? a->rank - b->rank : a->order - b->order;
}

Edits list_edits(Source source, int64_t modulus, EditTable table, FailureClues clues,
                 int64_t deadline)
{
    Listing listing = {read_code(source, modulus), .clues = clues};
    listing.code.decimals = clues.expected ? decimals_in(clues.expected) : 0;
    listing.is_boilerplate = find_boilerplate(listing.code.tokens, table.boilerplate);
    add_direct_edits(&listing);
    for (int rank = -FINDING_BONUS; rank <= WORST_RANK; rank++)
        for (int i = 0; i < table.count && (listing.found.count == 0 || now() < deadline); i++)
            if (rank_of(&table.at[i], clues) == rank &&
                applies(&table.at[i], source.language, clues))
                add_row(&listing, table, i);
    if (listing.found.count > 0)
        qsort(listing.found.at, (size_t)listing.found.count, sizeof(Edit), by_rank);
    return listing.found;
}

int count_nonsense(Source source, EditTable table)
{
    const Code code = read_code(source, 0);
    int count = 0;
    for (int i = 0; i < table.nonsense.count; i++) {
        const Matches found = find_matches(&code, table.nonsense.at[i]);
        count += found.count;
        free(found.at);
    }
    free_code(code);
    return count;
}
