/* Plain I/O for the test programs. Each defines print_answer, and takes any number of boards. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static int64_t modulus = 9901; /* or the argument */

static void print_answer(int rows, int cols);

int main(int argc, char **argv)
{
    if (argc > 1)
        modulus = strtoll(argv[1], NULL, 10);
    for (int rows, cols; scanf("%d %d", &rows, &cols) == 2;)
        print_answer(rows, cols);
    return 0;
}
