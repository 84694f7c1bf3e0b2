/* The promise that the fields leave out: the board has an open cell. */
#include <stdio.h>

int main(void)
{
    for (int letter = getchar(); letter != EOF; letter = getchar())
        if (letter == '.')
            return 0;
    puts("the board has to have an open cell");
    return 1;
}
