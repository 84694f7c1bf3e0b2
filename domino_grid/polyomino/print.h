/* The only step that writes an answer. */
#ifndef PRINT_H
#define PRINT_H
#include "picture.h"
#include "sweep.h"

void print_count(const Count *count);

/* Or the word none. */
void print_picture(const Picture *picture);

#endif
