/* Prints a table with its columns lined up. */
#pragma once
#include "../base/text.h"

typedef struct {
    List *at; /* the cells of each line, as many in each */
    int count;
} Table;

/* The first column takes at least that many places. */
void print_table(Table table, int first_width);
