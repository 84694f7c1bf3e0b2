/* Exits with 0 if each half of a domino, in both tilings, has its other half beside it. */
#include <stdio.h>

enum { MAX_SIDE = 50 };

int main(void)
{
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2)
        return 1;
    for (int tiling = 1; tiling <= 2; tiling++) {
        char half[MAX_SIDE + 2][MAX_SIDE + 2] = {{0}}; /* from 1, with zeros all round */
        for (int row = 1; row <= rows; row++)
            if (scanf("%50s", &half[row][1]) != 1)
                return 1;
        for (int row = 0; row <= rows; row++)
            for (int col = 0; col <= cols; col++)
                if ((half[row][col] == 'L') != (half[row][col + 1] == 'R') ||
                    (half[row][col] == 'U') != (half[row + 1][col] == 'D')) {
                    printf("tiling %d has half a domino\n", tiling);
                    return 1;
                }
    }
    return 0;
}
