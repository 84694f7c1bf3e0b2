/* The only step that writes an answer. */
#ifndef PRINT_H
#define PRINT_H
#include "picture.h"
#include "recurrence.h"
#include "sweep.h"

void print_count(const Count *count);

/* The cells that are covered, and the ways. */
void print_packing(const Count *count, uint64_t area);

/* What starts the line for one length of a range. */
void print_length(int64_t length);

void print_recurrence(const Recurrence *recurrence);

/* Or the word none. */
void print_picture(const Picture *picture);

/* With a blank line after it. Says whether more are wanted. */
bool print_listed(const Picture *picture, uint64_t number);

/* After all of a question's answer. */
void print_end(void);

#endif
