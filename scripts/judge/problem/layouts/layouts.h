/* The table of layouts. Each recognises one kind of folder, and reads it. */
#pragma once
#include "../contents.h"

/* Ends the program if the folder cannot be judged by. */
Contents read_contents(const Site *site);
