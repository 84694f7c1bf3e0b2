/* With no colours. Standing dominoes fill each column, but for one cell of an odd one. Two such
 * cells make one more domino if an even number of filled columns lies between them: a row of
 * lying dominoes joins them. A stack holds the odd columns that are still waiting. */
#include <inttypes.h>
#include <stdio.h>

enum { MAX_COLUMNS = 300000 };

static int waiting[MAX_COLUMNS];

int main(void)
{
    int columns, height, depth = 0;
    int64_t dominoes = 0;
    if (scanf("%d", &columns) != 1)
        return 1;
    for (int col = 0; col < columns; col++) {
        if (scanf("%d", &height) != 1)
            return 1;
        dominoes += height / 2;
        if (height % 2 == 0)
            continue;
        if (depth > 0 && (col - waiting[depth - 1] - 1) % 2 == 0) {
            dominoes++;
            depth--;
        } else {
            waiting[depth] = col;
            depth++;
        }
    }
    printf("%" PRId64 "\n", dominoes);
    return 0;
}
