/* A problem's own solutions, and the verdicts that they are declared to get. */
#pragma once
#include "../contents.h"

/* The verdicts are names with spaces between them. The path may be a folder of one source. */
Solution declare_solution(const Site *site, const char *path, const char *declared,
                          const char *permitted, const char *required);

/* Those in submissions/, arranged as Kattis has them. The legacy format permits more. */
Solutions read_submissions(const Site *site, bool is_legacy);

/* The files in a folder that are in one of our languages. */
List sources_in(const Site *site, const char *folder);
