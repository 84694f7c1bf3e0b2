/* Programs read clean copies of the user's inputs and answers, and never the files themselves. */
#pragma once
#include "problem.h"

/* The same input, with the paths of its copies. */
Input copy_of_stored(const Problem *problem, Input stored);

/* Ends the program if a text has a character from a web page that no one could see is there. */
void need_plain_characters(const char *path, const char *text);
