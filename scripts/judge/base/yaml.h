/* Reads single keys of a YAML file. Only what is asked for is parsed, so the rest of the file may
 * hold anything. What is asked for and not understood ends the program. */
#pragma once
#include "text.h"

/* A file, or the value of a key. */
typedef struct {
    const char *where; /* "problem.yaml: limits" */
    List lines;        /* less their comments; none if it is absent or empty */
} Yaml;

/* A file that is not there has no keys. */
Yaml read_yaml(const char *path, const char *scratch);

List yaml_keys(Yaml map);
Yaml yaml_at(Yaml map, const char *key);

/* A text gives one item, and a list its own. */
List yaml_items(Yaml value);

/* The words of all its items. */
List yaml_words(Yaml value);

/* The items of a list, or the words of a text. */
List yaml_arguments(Yaml value);

/* The fallback if it is absent or null. */
const char *yaml_text(Yaml value, const char *fallback);
