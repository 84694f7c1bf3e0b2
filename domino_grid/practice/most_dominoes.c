/* AtCoder Library Practice Contest D: place the most dominoes on a board's free cells.
 * A domino pairs a black cell of the chessboard with a white one, so this is a bipartite matching.
 * Kuhn's algorithm grows it by augmenting paths. As Pothen and Fan do, the searches of one round
 * share their marks, and look for an empty neighbour first. A round is O(NM), and each but the
 * last adds a domino. So it is O((NM)^2) at worst, but no board that we found needs 25 rounds. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 100, DIRECTIONS = 4 };

/* The board is one array, in which the cell below lies DOWN places on. Each row ends in a zero,
 * and the rows before and after the board are all zeros, so no domino can leave it. */
enum { DOWN = MAX_SIDE + 1, CELLS = (MAX_SIDE + 2) * DOWN };
static char board[CELLS];
static const int steps[DIRECTIONS] = {-DOWN, -1, 1, DOWN};

enum { NONE = 0 };          /* cell 0 is off the board */
static int partner[CELLS];  /* the other cell of this one's domino, or NONE */
static int tried_in[CELLS]; /* the last round that searched from this black cell */

static void lay(int black, int white)
{
    partner[black] = white;
    partner[white] = black;
}

/* Finds this black cell a new partner: an empty white cell, or one whose own partner can find
 * another. If there is none, no domino has moved. */
static bool find_partner(int black, int round)
{
    if (tried_in[black] == round)
        return false;
    tried_in[black] = round;
    for (int i = 0; i < DIRECTIONS; i++) {
        const int white = black + steps[i];
        if (board[white] == '.' && partner[white] == NONE) {
            lay(black, white);
            return true;
        }
    }
    for (int i = 0; i < DIRECTIONS; i++) {
        /* Each round starts in another direction, so that it does not retrace the last one. */
        const int white = black + steps[(i + round) % DIRECTIONS];
        if (board[white] == '.' && find_partner(partner[white], round)) {
            lay(black, white);
            return true;
        }
    }
    return false;
}

/* Searches from each empty black cell, and returns how many dominoes that adds. DOWN is odd, so
 * the even cells are one colour. */
static int run_round(int round)
{
    int added = 0;
    for (int black = 0; black < CELLS; black += 2)
        if (board[black] == '.' && partner[black] == NONE && find_partner(black, round))
            added++;
    return added;
}

/* A round that adds nothing has moved nothing, so its marks hid no augmenting path. */
static int place_dominoes(void)
{
    int dominoes = 0;
    for (int round = 1;; round++) {
        const int added = run_round(round);
        if (added == 0)
            return dominoes;
        dominoes += added;
    }
}

static void draw_dominoes(void)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (partner[cell] == cell + 1) {
            board[cell] = '>';
            board[cell + 1] = '<';
        } else if (partner[cell] == cell + DOWN) {
            board[cell] = 'v';
            board[cell + DOWN] = '^';
        }
    }
}

static int read_number(const char *name, int max)
{
    int value;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < 1 || value > max) {
        fprintf(stderr, "%s must be a whole number 1..%d\n", name, max);
        exit(1);
    }
    return value;
}

static void read_board(int rows, int cols)
{
    for (int row = 1; row <= rows; row++) {
        char text[MAX_SIDE + 2]; /* with room to notice a row that is too long */
        const int scanned = scanf("%101s", text);
        if (scanned < 1 || (int)strspn(text, "#.") != cols || text[cols] != '\0') {
            fprintf(stderr, "row %d must have %d cells, each # or .\n", row, cols);
            exit(1);
        }
        memcpy(&board[row * DOWN], text, (size_t)cols);
    }
}

int main(void)
{
    const int rows = read_number("N", MAX_SIDE);
    const int cols = read_number("M", MAX_SIDE);
    read_board(rows, cols);
    printf("%d\n", place_dominoes());
    draw_dominoes();
    for (int row = 1; row <= rows; row++)
        puts(&board[row * DOWN]);
    return 0;
}
