/* A plain folder: inputs and answers at any depth, under any of the usual names. */
#pragma once
#include "../contents.h"

Contents read_plain(const Site *site);
