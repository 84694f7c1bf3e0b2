/* Cell by cell, with no digits and no slices. Bit i of a mask says that the cell i places on is
 * covered, and a chip is put down whole, at its top left cell. */
#include <stdint.h>
#include <stdio.h>

enum { MAX_CELLS = 150 * 10, WINDOW = 2 * 10 + 2, MASKS = 1 << WINDOW };

typedef struct {
    uint8_t best[MASKS]; /* 1 + the most chips, which is at most 251; 0 if it is not reached */
    int reached[MASKS];
    int count;
} Layer;

static void reach(Layer *layer, int mask, int best)
{
    if (layer->best[mask] == 0)
        layer->reached[layer->count++] = mask;
    if (layer->best[mask] < best)
        layer->best[mask] = (uint8_t)best;
}

/* The mask of a chip at this cell, or 0 if it would leave the plate or cover a bad cell. */
static int chip_at(int cell, int height, int width, int rows, int cols, const char *is_bad)
{
    if (cell / cols + height > rows || cell % cols + width > cols)
        return 0;
    int mask = 0;
    for (int i = 0; i < height * width; i++) {
        const int distance = i / width * cols + i % width;
        if (is_bad[cell + distance])
            return 0;
        mask |= 1 << distance;
    }
    return mask;
}

static int most_chips(int rows, int cols, const char *is_bad)
{
    static Layer layers[2];
    reach(&layers[0], 0, 1);
    for (int cell = 0; cell < rows * cols; cell++) {
        Layer *const now = &layers[cell % 2];
        Layer *const next = &layers[(cell + 1) % 2];
        const int chips[] = {chip_at(cell, 2, 3, rows, cols, is_bad),
                             chip_at(cell, 3, 2, rows, cols, is_bad)};
        for (int i = 0; i < now->count; i++) {
            const int mask = now->reached[i];
            reach(next, mask >> 1, now->best[mask]);
            for (int turn = 0; turn < 2; turn++)
                if (chips[turn] != 0 && (chips[turn] & mask) == 0)
                    reach(next, (mask | chips[turn]) >> 1, now->best[mask] + 1);
            now->best[mask] = 0;
        }
        now->count = 0;
    }
    Layer *const last = &layers[rows * cols % 2];
    const int most = last->best[0] - 1;
    last->best[0] = 0;
    last->count = 0;
    return most;
}

int main(void)
{
    int plates;
    if (scanf("%d", &plates) != 1)
        return 1;
    for (int plate = 0; plate < plates; plate++) {
        int rows, cols, bad_cells;
        char is_bad[MAX_CELLS] = {0};
        if (scanf("%d %d %d", &rows, &cols, &bad_cells) != 3 || cols < 1)
            return 1;
        for (int i = 0; i < bad_cells; i++) {
            int x, y;
            if (scanf("%d %d", &x, &y) != 2)
                return 1;
            is_bad[(x - 1) * cols + y - 1] = 1;
        }
        printf("%d\n", most_chips(rows, cols, is_bad));
    }
    return 0;
}
