#!/bin/sh
# language: C++
# extensions: cpp cc cxx c++ C
# tasks: sanitize notes expand draft unset
# syntax: raw-brackets
# outside: f?open(at|64)?|freopen|creat|system|_?popen|exec[lv]p?e?|v?fork|posix_spawnp?|syscall
# outside: remove|rename(at)?|unlink(at)?|rmdir|mkdir|f?truncate|link|symlink|chmod|mkstemp|dlopen
# outside: _*asm_* (basic_|w)?(o?fstream|filebuf)|filesystem

exec sh "${0%/*}/../native.sh" "$@" "$CXX" g++ "$STRICT_CPP" -std=gnu++2a -std=gnu++17 -std=gnu++11
