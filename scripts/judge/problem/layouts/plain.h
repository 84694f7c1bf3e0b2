/* A plain folder: inputs and answers at any depth, and programs that are named for their roles. */
#pragma once
#include "../contents.h"

Contents read_plain(const Site *site);
