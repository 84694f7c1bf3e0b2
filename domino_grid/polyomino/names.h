/* The names of shapes and of sets. */
#ifndef NAMES_H
#define NAMES_H
#include "shapes.h"

/* It has no cells if the word is not a shape's name. */
Shape shape_named(const char *word);

/* The size of the shapes in a set, or 0 if the word is not a set's name. */
int set_named(const char *word);

#endif
