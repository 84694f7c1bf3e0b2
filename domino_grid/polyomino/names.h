/* The names of shapes, sets and symmetries. */
#ifndef NAMES_H
#define NAMES_H
#include "shapes.h"

/* It has no cells if the word is not a shape's name. */
Shape shape_named(const char *word);

/* The size of the shapes in a set, or 0 if the word is not a set's name. */
int set_named(const char *word);

/* The motion that a symmetry's name stands for, or NONE. */
int motion_named(const char *word);
const char *name_of_motion(int motion);

/* Ends the program, and says which words an unknown one is close to. */
void refuse_unknown(const char *word);

#endif
