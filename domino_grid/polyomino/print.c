#include "print.h"
#include "message.h"
#include "question.h"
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

void print_packing(const Count *count, uint64_t area)
{
    printf("%" PRIu64 " ", count->exists ? area - count->gaps : 0);
    print_count(count);
}

void print_length(int64_t length)
{
    printf("%" PRId64 " ", length);
}

static void print_numbers(const char *title, const Number *numbers, int count)
{
    fputs(title, stdout);
    for (int i = 0; i < count; i++) {
        fputs(i == 0 ? " " : ", ", stdout);
        print_number(&numbers[i]);
    }
    putchar('\n');
}

void print_recurrence(const Recurrence *recurrence)
{
    print_numbers("coefficients", recurrence->coefficients, recurrence->order);
    print_numbers("terms", recurrence->terms, recurrence->order);
}

/* A list may have millions of these, for which printf is slow. */
static void print_piece(int32_t number)
{
    if (number >= 10)
        print_piece(number / 10);
    putchar(number == EMPTY_CELL ? '.' : '0' + number % 10);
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
            print_piece(piece_on(picture, cell));
            putchar(col + 1 < sides.col ? ' ' : '\n');
        }
}

static uint64_t most_on_sheet(const Board *board)
{
    enum { MAX_ON_SHEET = 1000 };
    const Cell sides = sides_given(board);
    return smaller(MAX_ON_SHEET, (uint64_t)(MAX_DRAWN / sides.row / sides.col));
}

/* In the build for drawing, the word more says that a list goes past what a sheet holds. */
bool print_listed(const Picture *picture, uint64_t number)
{
    if (FOR_DRAWING && number > most_on_sheet(&picture->board)) {
        puts("more");
        return false;
    }
    print_picture(picture);
    putchar('\n');
    if (number == 1)
        flush_output();
    return true;
}

void print_end(void)
{
    if (FOR_DRAWING)
        puts("end");
    flush_output();
}
