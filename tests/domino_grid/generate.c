#include "../lib/generate.h"

static void board(int rows, int cols)
{
    begin_file("%dx%d", rows, cols);
    fprintf(file, "%d %d\n", rows, cols);
}

static void judge_suite(void)
{
    for (int area = 1; area <= 14 * 14; area++)
        for (int rows = 1; rows <= 14; rows++)
            if (area % rows == 0 && area / rows <= 14)
                board(rows, area / rows);
}

/* One file: only the test programs read this suite. */
static void small_suite(void)
{
    begin_file("up-to-44-cells");
    for (int rows = 1; rows <= 14; rows++)
        for (int cols = 1; cols <= 14 && rows * cols <= 44; cols++)
            fprintf(file, "%d %d\n", rows, cols);
}

static void beyond_suite(void)
{
    static const int sides[][2] = {{15, 15},  {15, 16},  {16, 15}, {16, 16},   {17, 16},  {1, 999},
                                   {1000, 1}, {2, 1000}, {999, 8}, {1000, 13}, {16, 1000}};
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++)
        board(sides[i][0], sides[i][1]);
}

static void random_suite(void)
{
    for (int i = 0; i < 200; i++) {
        const int width = (int)random_between(1, 16), length = (int)random_between(1, 1000);
        board(i % 2 ? width : length, i % 2 ? length : width);
    }
}
