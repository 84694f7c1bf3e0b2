/* The promise that the fields leave out: each board has an open cell. */
#include <stdio.h>

int main(void)
{
    int rows, cols;
    if (scanf("%*d") == EOF)
        return 1;
    while (scanf("%d %d", &rows, &cols) == 2) {
        int open_cells = 0;
        for (int cell = 0; cell < rows * cols; cell++) {
            int is_open;
            if (scanf("%d", &is_open) != 1)
                return 1;
            open_cells += is_open;
        }
        if (open_cells == 0) {
            puts("a board has to have an open cell");
            return 1;
        }
    }
    return 0;
}
