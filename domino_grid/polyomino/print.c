#include "print.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void print_number(const Number *number)
{
    if (number->size == 0) {
        putchar('0');
        return;
    }
    printf("%" PRId32, number->digits[number->size - 1]);
    for (size_t i = number->size - 1; i > 0; i--)
        printf("%09ld", labs(number->digits[i - 1]));
}

void print_count(const Count *count)
{
    print_number(&count->tilings);
    putchar('\n');
}

/* A drawn board gets its margins back. */
void print_picture(const Picture *picture)
{
    if (!picture->cells) {
        puts("none");
        return;
    }
    const Board *const board = &picture->board;
    const Cell sides = sides_given(board);
    for (int row = 0; row < sides.row; row++)
        for (int col = 0; col < sides.col; col++) {
            const Cell cell = {row - board->corner.row, col - board->corner.col};
            printf("%" PRId32, piece_on(picture, cell));
            putchar(col + 1 < sides.col ? ' ' : '\n');
        }
}
