/* Accounts for the files that are neither cases nor used in a role. */
#pragma once
#include "../contents.h"

/* Takes the files that have been given a role off the list of unused ones, and notes those that
 * could have one. Ends the program if a checker or a limits.sh lies where it is not read. */
Contents with_unused_settled(const Site *site, Contents contents);
