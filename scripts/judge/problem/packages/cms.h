/* A task of CMS, in the format that it calls italy_yaml. */
#pragma once
#include "../contents.h"

bool is_cms(const Site *site);
Contents read_cms(const Site *site);
