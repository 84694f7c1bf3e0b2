/* The cost of moving the input through stdio, untouched. */
#include <stdio.h>

int main(void)
{
    static char buffer[1 << 16];
    for (size_t size; (size = fread(buffer, 1, sizeof buffer, stdin)) > 0;)
        fwrite(buffer, 1, size, stdout);
    return 0;
}
