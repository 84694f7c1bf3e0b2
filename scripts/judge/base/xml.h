/* Finds elements in an XML file by name. An element is the text from its opening tag to its closing
 * one. What is asked for and not understood ends the program. */
#pragma once
#include "text.h"

typedef struct {
    const char *path;
    const char *text; /* "" for an element that is not there */
} Xml;

typedef struct {
    Xml *at;
    int count;
} Elements;

Xml read_xml(const char *path, const char *scratch);

/* At any depth. One may not hold another of the same name. */
Elements xml_all(Xml parent, const char *name);
Xml xml_first(Xml parent, const char *name);

/* Each is "" if there is none. */
const char *xml_attribute(Xml element, const char *name);
const char *xml_content(Xml element);
