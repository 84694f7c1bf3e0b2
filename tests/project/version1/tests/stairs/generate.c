#include "../lib/generate.h"

static void one(int n) { begin_file("n-%d", n); fprintf(file, "1\n%d\n", n); }
static void judge_suite(void) { for (int n = 1; n <= 60; n++) one(n); }
static void small_suite(void) { one(5); }
static void beyond_suite(void) { one(1000); }
static void random_suite(void) { one((int)random_between(1, 1000)); }
