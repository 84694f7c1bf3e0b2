/* gen SEED
 * Small floors, and some of a few hundred columns. The seeds 9 to 11 are at the limits. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST = 30000, FIRST_LARGE = 9, LARGE = 3 };

typedef struct {
    int cols, events;
    int blocked_percent, toggle_percent;
    int margin; /* a question starts and ends within this many columns of the floor's ends */
} Shape;

/* Long questions stop a sweep for each one, and the toggles between them stop prefix products. */
static const Shape large[LARGE] = {
    {MOST, MOST, 0, 88, 100},
    {MOST, MOST, 2, 10, 100},
    {MOST, MOST, 30, 50, MOST},
};

static uint64_t state;

/* By the high bits of Knuth's linear congruential generator. */
static int between(int min, int max)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return min + (int)(state >> 33) % (max - min + 1);
}

static Shape small_shape(int most)
{
    Shape shape;
    shape.cols = between(1, most);
    shape.events = between(1, most);
    shape.blocked_percent = 15 * between(0, 3);
    shape.toggle_percent = 50;
    shape.margin = shape.cols;
    return shape;
}

static void print_question(Shape shape)
{
    const int one_end = between(1, shape.margin);
    const int other_end = shape.cols + 1 - between(1, shape.margin);
    if (one_end <= other_end)
        printf("2 %d %d\n", one_end, other_end);
    else
        printf("2 %d %d\n", other_end, one_end);
}

int main(int argc, char **argv)
{
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    const int turn = (int)(seed % 1000);
    state = seed;
    Shape shape = small_shape(turn % 4 == 0 ? 300 : 10);
    if (turn >= FIRST_LARGE && turn < FIRST_LARGE + LARGE)
        shape = large[turn - FIRST_LARGE];
    printf("%d %d\n", shape.cols, shape.events);
    for (int row = 0; row < 3; row++) {
        for (int col = 0; col < shape.cols; col++)
            putchar(between(1, 100) <= shape.blocked_percent ? 'x' : '.');
        putchar('\n');
    }
    for (int event = 1; event < shape.events; event++) {
        if (between(1, 100) <= shape.toggle_percent) {
            const int row = between(1, 3);
            printf("1 %d %d\n", row, between(1, shape.cols));
        } else {
            print_question(shape);
        }
    }
    print_question(shape); /* so that there is an answer to compare */
    return 0;
}
