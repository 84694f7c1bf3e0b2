/* Plain I/O for the test programs. Each defines print_answer, and takes any number of boards. */
#pragma once
#include <inttypes.h>
#include <stdio.h>

#ifndef MODULUS
#define MODULUS 9901
#endif

static void print_answer(int rows, int cols);

int main(void)
{
    for (int rows, cols; scanf("%d %d", &rows, &cols) == 2;)
        print_answer(rows, cols);
    return 0;
}
