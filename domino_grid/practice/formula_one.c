/* Timus 1519: the closed loops that pass through every open cell of N x M.
 * Go in reading order. The paths drawn so far end in plugs on the border of the cells done. Paths
 * cannot cross, so their ends pair up as brackets do, and the profile is a word of brackets.
 * It is read round a ring, from the next cell on, so the moves are the same at every cell. They
 * are listed once, and the sweep only adds along them. O(N M 3^M). */
#include <ctype.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MIN_SIDE = 2, MAX_SIDE = 12 };
enum { MAX_PROFILES = 41835 }; /* the balanced words for 13 edges: a Motzkin number */
enum { SLOT_BITS = 17, SLOTS = 1 << SLOT_BITS };

/* Two bits for each of M + 1 edges. Edges 0 and 1 are the next cell's left and top ones. */
typedef uint32_t Word;
enum { NONE, OPENS, CLOSES };
enum { PAIR = OPENS | CLOSES << 2 }; /* edges 0 and 1 are the two ends of one path */

/* The profiles are numbered from 1 as they turn up. */
static Word words[MAX_PROFILES + 1];
static int profile_count;

typedef struct {
    uint16_t from, to;
} Move;

typedef struct {
    Move at[MAX_PROFILES];
    int count;
} Moves;

/* Across an open cell, with a plug on its right edge or with none; and across a blocked cell. */
static Moves going_right, not_going_right, blocked;

static int rows, cols;
static bool is_open[MAX_SIDE][MAX_SIDE];

/* Looks the word up in a hash table. A new one gets the next number. */
static uint16_t number_of(Word word)
{
    static uint16_t table[SLOTS];
    uint32_t slot = (uint32_t)(word * 2654435761U) >> (32 - SLOT_BITS);
    while (table[slot] != 0 && words[table[slot]] != word)
        slot = (slot + 1) % SLOTS;
    if (table[slot] == 0) {
        profile_count++;
        words[profile_count] = word;
        table[slot] = (uint16_t)profile_count;
    }
    return table[slot];
}

static Word plug_at(Word word, int edge)
{
    return word >> 2 * edge & 3;
}

/* Finds the bracket that closes the one at this edge, and makes it an opening one. */
static Word with_partner_opening(Word word, int edge)
{
    for (int depth = 1; depth > 0;) {
        edge++;
        depth += (plug_at(word, edge) == OPENS) - (plug_at(word, edge) == CLOSES);
    }
    return word ^ (Word)(OPENS ^ CLOSES) << 2 * edge;
}

/* Edge 0 goes round to the end. If it opened a path, it now closes it. */
static Word turned(Word word)
{
    if (plug_at(word, 0) == NONE)
        return word >> 2;
    return with_partner_opening(word, 0) >> 2 | (Word)CLOSES << 2 * cols;
}

/* In the word, edges 0 and 1 have become the cell's bottom and right ones. */
static void add_move(Moves *moves, int from, Word word)
{
    Word next = turned(word);
    if ((next & 15) == PAIR && next != PAIR) /* it would close a loop, and leave other paths */
        return;
    if ((next & 15) == OPENS << 2) /* one plug from the top is as good as one from the left */
        next ^= OPENS << 2 | OPENS;
    const Move move = {(uint16_t)from, number_of(next)};
    moves->at[moves->count++] = move;
}

/* An open cell needs two plugs. No word starts with a closing bracket, so the cases are few. */
static void list_moves(int from)
{
    const Word word = words[from];
    const Word rest = word >> 4 << 4;
    if (word == rest) { /* a new path starts */
        add_move(&going_right, from, rest | PAIR);
        add_move(&blocked, from, rest);
    } else if (plug_at(word, 1) == NONE) { /* a path goes on */
        add_move(&going_right, from, rest | OPENS << 2);
        add_move(&not_going_right, from, rest | OPENS);
    } else if (plug_at(word, 1) == OPENS) { /* two paths join, and their far ends become a pair */
        add_move(&not_going_right, from, with_partner_opening(word, 1) >> 4 << 4);
    }
}

static void follow(const Moves *moves, const uint64_t *ways, uint64_t *next)
{
    for (const Move *move = moves->at; move < moves->at + moves->count; move++)
        next[move->to] += ways[move->from];
}

/* The counts are right modulo 2^64, which is enough for an answer below 2^63. */
static uint64_t count_loops(void)
{
    static uint64_t layers[2][MAX_PROFILES + 1];
    layers[0][number_of(0)] = 1;
    int listed = 0;
    uint64_t loops = 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        const int reached = profile_count;
        for (; listed < reached; listed++)
            list_moves(listed + 1);

        const uint64_t *const ways = layers[cell % 2];
        uint64_t *const next = layers[(cell + 1) % 2];
        memset(next, 0, (size_t)(profile_count + 1) * sizeof *next);
        if (is_open[cell / cols][cell % cols]) {
            loops = ways[number_of(PAIR)]; /* only the last open cell may close the loop */
            follow(&not_going_right, ways, next);
            if (cell % cols < cols - 1)
                follow(&going_right, ways, next);
        } else {
            follow(&blocked, ways, next);
        }
    }
    return loops;
}

static int read_number(const char *name, int min, int max)
{
    int value;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < min || value > max) {
        fprintf(stderr, "%s must be a whole number %d..%d\n", name, min, max);
        exit(1);
    }
    return value;
}

static void read_row(int row)
{
    char text[MAX_SIDE + 2]; /* with room to notice a row that is too long */
    const int scanned = scanf("%13s", text);
    if (scanned < 1 || (int)strspn(text, ".*") != cols || text[cols] != '\0') {
        fprintf(stderr, "row %d must have %d cells, each . or *\n", row + 1, cols);
        exit(1);
    }
    for (int col = 0; col < cols; col++)
        is_open[row][col] = text[col] == '.';
}

int main(void)
{
    rows = read_number("N", MIN_SIDE, MAX_SIDE);
    cols = read_number("M", MIN_SIDE, MAX_SIDE);
    for (int row = 0; row < rows; row++)
        read_row(row);
    printf("%" PRIu64 "\n", count_loops());
    return 0;
}
