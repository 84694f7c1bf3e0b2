#!/bin/sh
# draft_cpp.sh FILE: builds C++ as quickly as it can. Nearly all of a build is the library's
# headers, so the first draft finds the cheapest way to get them, and leaves that in $CACHE.
# shellcheck disable=SC2086 # flags are lists
file=$1
common='-w -pipe -DONLINE_JUDGE -DBOJ'

compile() {
    eval "$CXX" '"$@"'
}

# build FLAGS...
build() {
    compile $common "$@" -I "$CACHE" -include "$CACHE/headers.h" -iquote "$ORIGIN" "$file" \
        -o program
}

precompile() {
    compile $common "$1" -I "$CACHE" -x c++-header "$CACHE/headers.h" -o "$CACHE/headers.h.gch"
}

# In place of the whole library: what any contest program uses, and the headers that this one names.
write_light_header() {
    printf '#include <%s>\n' algorithm cassert climits cmath cstdint cstdio cstdlib cstring iostream
    for header in array bitset deque list map queue set stack tuple unordered_map vector; do
        ! grep -qw "$header" "$file" || echo "#include <$header>"
    done
    ! grep -Eqw 'accumulate|iota|gcd' "$file" || echo '#include <numeric>'
    ! grep -qw function "$file" || echo '#include <functional>'
}

# Older standards have less in their headers. The gold linker takes a third of the time.
find_flags() {
    linker=-fuse-ld=gold
    compile $linker -Wl,--version >/dev/null 2>&1 || linker=''
    sed -n 's/^[[:space:]]*#[[:space:]]*include[[:space:]]*\(<[^>]*>\).*/#include \1/p' "$file" \
        >"$CACHE/headers.h"
    mkdir "$CACHE/bits"
    write_light_header >"$CACHE/bits/stdc++.h"
    for standard in -std=gnu++14 -std=gnu++17 -std=gnu++2a; do
        [ $standard != -std=gnu++2a ] || rm -r "$CACHE/bits"
        if precompile $standard && build $standard $linker; then
            echo "$standard $linker" >"$CACHE/flags"
            return
        fi
    done
    return 1
}

printf 'run %s\n' "$PWD/program"
if [ -f "$CACHE/flags" ]; then
    read -r flags <"$CACHE/flags"
    build $flags
else
    find_flags
fi
