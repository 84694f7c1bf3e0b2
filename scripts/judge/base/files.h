/* Files and paths. A failure to write ends the program, unless a function says otherwise. */
#pragma once
#include "text.h"

/* A file that cannot be read is empty. */
Bytes read_bytes(const char *path);

/* The same, with ? for each NUL. */
char *read_text(const char *path);

/* At most so many lines, after skipping some. They lose their LF, and have \x00 for a NUL. */
List read_lines(const char *path, int skip, int most);
int count_lines(const char *path);

/* The first lines of a file and its last, which is where runtimes complain. */
List read_ends(const char *path);

FILE *create_file(const char *path);
void close_file(FILE *file);
void write_bytes(const char *path, Bytes bytes);
void write_text(const char *path, const char *text);

void move_file(const char *from, const char *to);
void copy_file(const char *from, const char *to);

/* Ends the program if the disk that holds a folder is full. */
void need_room(const char *folder);

/* Writes a file that appears whole, with any folders that it needs. False if it cannot. */
bool save(const char *path, Bytes bytes);

/* With any folders above it. False if it cannot. */
bool make_folder(const char *path);

/* The same, but those that it makes are for this user alone. */
bool make_private_folder(const char *path);

/* A path in a folder that no file has had yet. */
const char *new_path(const char *folder);

/* An empty folder inside another, with a name of its own. */
const char *new_folder(const char *parent);

/* The names in a folder, sorted, less the hidden ones. */
List names_in(const char *folder);

/* The paths of all that is under a folder, at any depth, other than folders. */
List files_under(const char *folder);

/* The file of that name in any letter case, or else the path that it would have. */
const char *file_in(const char *folder, const char *name);

/* Whether a path leads to the folder or into it, once all links are followed. */
bool lies_in(const char *path, const char *folder);

/* Whether the file holds nothing but white space. */
bool is_blank(const char *path);

bool is_link(const char *path);
bool is_folder(const char *path);
bool is_empty_folder(const char *path); /* of hidden files too */
bool is_file(const char *path);
int64_t size_of_file(const char *path); /* -1 if there is none */

const char *file_name(const char *path);
const char *extension_of(const char *path); /* less its dot; "" if it has none */
const char *stem_of(const char *path);      /* its name, less the extension */
const char *folder_of(const char *path);
const char *absolute(const char *path);

/* As short as it can be typed from the user's folder, without any "..". */
const char *as_typed(const char *path);

/* With all that is in it. It follows no link. */
void remove_folder(const char *path);
