#!/bin/sh
# language: C
# extensions: c
# tasks: sanitize notes expand draft unset trap overflow fingerprint
# seeding: int main(int argc, char **argv) { srand(atoi(argv[1]));
# outside: f?open(at|64)?|freopen|creat|system|_?popen|exec[lv]p?e?|v?fork|posix_spawnp?|syscall
# outside: remove|rename(at)?|unlink(at)?|rmdir|mkdir|f?truncate|link|symlink|chmod|mkstemp|dlopen
# outside: _*asm_*

# BOJ's gcc only warns of these. From gcc 14 and clang 16 on they are errors, and two more of
# that kind have no flag that older compilers know, hence the second try.
lenient='-Wno-error=implicit-function-declaration -Wno-error=implicit-int'
lenient="$lenient -Wno-error=int-conversion -Wno-error=incompatible-pointer-types"
lenient="$lenient -Wno-error=return-type"
exec sh "${0%/*}/native/build.sh" "$@" "$CC" gcc "$STRICT_C" \
    "-std=gnu11 $lenient" "-std=gnu11 $lenient -fpermissive"
