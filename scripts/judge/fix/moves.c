#include "moves.h"

#include "../terminal.h"
#include "replacement.h"
#include <limits.h>

enum { PLUMBING_PENALTY = 3, MOST_COMBINED = 6 };

typedef struct {
    int number; /* its line in the table */
    int rank;
    const char *signs, *languages, *together;
    List pattern, texts;
} Row;

/* The texts stand between double quotes. */
static List quoted_texts(const char *line)
{
    List texts = {0};
    for (line = strchr(line, '"'); line; line = strchr(line + 1, '"')) {
        const size_t length = strcspn(line + 1, "\"");
        add(&texts, copy_of(line + 1, length));
        line += 1 + length;
    }
    return texts;
}

/* The headings above a row are already in it. */
static Row read_row(Row row, const char *line)
{
    const char *const arrow = strstr(line, " => ");
    if (!arrow || !matches(line, "^[0-9]+(all|some)? +[^\"]* => ( *\"[^\"]*\")+$"))
        die(format("line %d of edits.txt is not a row", row.number));
    const List words = split(copy_of(line, (size_t)(arrow - line)), " ");
    char *together;
    row.rank = (int)strtol(words.at[0], &together, 10);
    row.together = together;
    row.pattern = (List){words.at + 1, words.count - 1};
    row.texts = quoted_texts(arrow);
    return row;
}

static bool applies(Row row, const Language *language, const Code *code)
{
    const List names = split(row.languages, " ");
    const bool is_exception = equal(names.at[0], "all");
    const bool needs_modulus = first_match(row.texts, "\\$MOD") || contains(row.pattern, "$MOD");
    return contains(names, language->name) != is_exception && (code->modulus || !needs_modulus);
}

static bool are_equal(Edit a, Edit b)
{
    for (int i = 0; i < a.count; i++)
        if (a.splices[i].start != b.splices[i].start || a.splices[i].end != b.splices[i].end ||
            !equal(a.splices[i].text, b.splices[i].text))
            return false;
    return true;
}

/* Each once, in the order of the source. */
static Patch edits_of(Row row, const Code *code, List sets)
{
    Patch edits = {0};
    const Matches found = find_matches(code, row.pattern, sets);
    for (int i = 0; i < found.count; i++) {
        const Patch made = make_edits(code, &found.at[i], row.texts);
        for (int j = 0; j < made.count; j++) {
            bool is_new = true;
            for (int k = 0; k < edits.count && is_new; k++)
                is_new = !are_equal(edits.at[k], made.at[j]);
            if (!is_new)
                continue;
            edits.at = grown(edits.at, edits.count, sizeof(Edit));
            edits.at[edits.count] = made.at[j];
            edits.at[edits.count++].row = row.number;
        }
    }
    free(found.at);
    return edits;
}

static void add_move(Moves *moves, Patch patch, int rank, const char *signs)
{
    moves->at = grown(moves->at, moves->count, sizeof(Move));
    moves->at[moves->count++] = (Move){patch, rank, signs};
}

static const char *old_text(const Code *code, Edit edit)
{
    const Splice splice = edit.splices[0];
    return copy_of(code->tokens.source + splice.start, (size_t)(splice.end - splice.start));
}

/* For each text that is replaced in several places, all of them at once. */
static void add_everywhere(Moves *moves, Row row, Patch edits, const Code *code)
{
    List done = {0};
    for (int i = 0; i < edits.count; i++) {
        const char *const text = old_text(code, edits.at[i]);
        if (contains(done, text))
            continue;
        add(&done, text);
        Patch all = {0};
        for (int j = i; j < edits.count; j++)
            if (equal(old_text(code, edits.at[j]), text))
                all = with_edit(all, edits.at[j]);
        if (all.count > 1)
            add_move(moves, all, row.rank + 1, row.signs);
    }
}

/* Every two and every three, if there are few enough. */
static void add_combinations(Moves *moves, Row row, Patch edits)
{
    for (int i = 0; i < edits.count && edits.count <= MOST_COMBINED; i++) {
        for (int j = i + 1; j < edits.count; j++) {
            const Patch two = with_edit((Patch){edits.at + i, 1}, edits.at[j]);
            add_move(moves, two, row.rank + 1, row.signs);
            for (int k = j + 1; k < edits.count; k++)
                add_move(moves, with_edit(two, edits.at[k]), row.rank + 2, row.signs);
        }
    }
}

/* Whether its line reads the input, or the like, where slips are rare. */
static bool is_plumbing(const Code *code, Edit edit, List words)
{
    for (int i = 0; i < code->tokens.count; i++) {
        const Token *const token = &code->tokens.at[i];
        if (token->line == edit.splices[0].line && contains(words, token->text))
            return true;
    }
    return false;
}

static void add_moves(Moves *moves, Row row, const Code *code, List sets)
{
    const Patch edits = edits_of(row, code, sets);
    const List plumbing = split(value_of(sets, "$plumbing", ""), " ");
    for (int i = 0; i < edits.count; i++) {
        const int penalty = is_plumbing(code, edits.at[i], plumbing) ? PLUMBING_PENALTY : 0;
        add_move(moves, (Patch){edits.at + i, 1}, row.rank + penalty, row.signs);
    }
    if (equal(row.together, "all"))
        add_everywhere(moves, row, edits, code);
    if (equal(row.together, "some"))
        add_combinations(moves, row, edits);
}

Moves list_moves(const char *root, const Language *language, const Code *code)
{
    const List table = read_lines(format("%s/scripts/judge/fix/edits.txt", root), 0, INT_MAX);
    const List sets = values_of(table, "set");
    Moves moves = {0};
    Row row = {.signs = "never", .languages = "all"};
    for (int i = 0; i < table.count; i++) {
        const char *const line = table.at[i];
        row.number = i + 1;
        if (starts_with(line, "for ")) {
            row.signs = line + strlen("for ");
            row.languages = "all";
        } else if (starts_with(line, "in ")) {
            row.languages = line + strlen("in ");
        } else if (!matches(line, "^(#|set |$)")) {
            row = read_row(row, line);
            if (applies(row, language, code))
                add_moves(&moves, row, code, sets);
        }
    }
    return moves;
}
