/* A package that Polygon has exported, as its problem.xml describes it. */
#pragma once
#include "../contents.h"

bool is_polygon(const Site *site);
Contents read_polygon(const Site *site);
