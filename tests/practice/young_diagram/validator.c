/* Exits with 0 if no column is higher than the one before it. */
#include <limits.h>
#include <stdio.h>

int main(void)
{
    int columns, height, before = INT_MAX;
    if (scanf("%d", &columns) != 1)
        return 1;
    for (int col = 1; col <= columns; col++) {
        if (scanf("%d", &height) != 1 || height > before) {
            printf("column %d is higher than the one before it\n", col);
            return 1;
        }
        before = height;
    }
    return 0;
}
