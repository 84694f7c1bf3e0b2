#!/bin/sh
# language: C++
# extensions: cpp cc cxx c++ C
# tasks: sanitize notes expand draft unset trap overflow fingerprint
# syntax: raw-brackets
# seeding: int main(int argc, char **argv) { srand(atoi(argv[1])); mt19937 rng(atoi(argv[1]));
# outside: f?open(at|64)?|freopen|creat|system|_?popen|exec[lv]p?e?|v?fork|posix_spawnp?|syscall
# outside: remove|rename(at)?|unlink(at)?|rmdir|mkdir|f?truncate|link|symlink|chmod|mkstemp|dlopen
# outside: _*asm_* (basic_|w)?(o?fstream|filebuf)|filesystem

exec sh "${0%/*}/native/build.sh" "$@" "$CXX" g++ "$STRICT_CPP" \
    -std=gnu++17 -std=gnu++2a -std=gnu++2b -std=gnu++14 -std=gnu++11
