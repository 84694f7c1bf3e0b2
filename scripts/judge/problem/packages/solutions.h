/* A problem's own solutions, and the verdicts that they are declared to get. */
#pragma once
#include "../contents.h"

/* Every verdict of a run but AC. */
#define FAILURES "WA TLE RE MLE OLE"

/* For all the inputs. The verdicts are names with spaces between them. */
Expectation expecting(const char *permitted, const char *required);

/* It has no expectations yet. The path may be a folder of one source. */
Solution new_solution(const Site *site, const char *path, const char *declared);

/* Whether the expectation is about this input. */
bool covers(Expectation expectation, Input input);

/* The sources of the accepted solutions, those that are likely to be quickest first. */
List references_among(const Site *site, Solutions solutions);

/* Those in submissions/, arranged as Kattis has them. The legacy format permits more. */
Solutions read_submissions(const Site *site, bool is_legacy);

/* What submissions.yaml asks for that the judge does not check, as the report names it. */
List unchecked_in_submissions(const Site *site);

/* The files in a folder that are in one of our languages. */
List sources_in(const Site *site, const char *folder);
