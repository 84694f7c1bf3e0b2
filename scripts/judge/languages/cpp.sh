#!/bin/sh
# language: C++
# extensions: cpp cc cxx c++ C
# tasks: sanitize notes expand draft unset trap overflow fingerprint
# entry: (^|[^A-Za-z0-9_])main *\(
# syntax: raw-brackets
# seeding: int main(int argc, char **argv) { srand(atoi(argv[1])); mt19937 rng(atoi(argv[1]));
# outside: f?open(at|64)?|freopen|creat|system|_?popen|exec[lv]p?e?|v?fork|posix_spawnp?|syscall
# outside: remove|rename(at)?|unlink(at)?|rmdir|mkdir|f?truncate|link|symlink|chmod|mkstemp|dlopen
# outside: _*asm_* (basic_|w)?(o?fstream|filebuf)|filesystem

# The library of C++20 takes a third longer to compile, so it comes first only for a file that shows
# some sign of it. A wrong guess costs one more build.
signs='ranges|views|<=>|concept|requires|span|ssize|numbers|format|consteval|__cplusplus|midpoint'
signs="$signs|contains|_with|erase_if|[^_]popcount|bit_|count[lr]_|<bit>"
first=-std=gnu++17 second=-std=gnu++2a
! grep -Eq "$signs" "$2" 2>/dev/null || first=-std=gnu++2a second=-std=gnu++17

exec sh "${0%/*}/native/build.sh" "$@" "$CXX" g++ "$STRICT_CPP" $first $second -std=gnu++2b \
    -std=gnu++14 -std=gnu++11
