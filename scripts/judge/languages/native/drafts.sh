#!/bin/sh
# drafts.sh FILE USERS_FLAGS: builds the drafts of a C or C++ file, as C++, and quickly.
# Nearly all of a small build is the library's headers and the starting of the tools. So the headers
# are compiled once, and a dozen drafts go into one program, each in a namespace of its own.
# The first call finds a plan that works for the file as it stands, and leaves it in $CACHE.
# shellcheck disable=SC2086 # flags and numbers are lists
file=$1 users_flags=$2
common="-w -pipe -fpermissive ${DEFINES:--DONLINE_JUDGE -DBOJ}"

compile() {
    eval "$CXX" '"$@" -idirafter "${0%/*}/include"' "$users_flags"
}

# build FLAGS SOURCE PROGRAM
build() {
    compile $common $1 -I "$CACHE" -include "$CACHE/headers.h" -iquote "$ORIGIN" \
        -iquote "$CACHE/drafts" -x c++ "$2" -o "$3"
}

# write_joined NUMBER...: a source that runs the draft whose number is the program's name. Their
# #include lines do nothing there, since each header has been read before.
write_joined() {
    undefine=$(sed -n 's/^[[:space:]]*#[[:space:]]*define[[:space:]]*\([[:alnum:]_]*\).*/\1/p' \
        "$file" | sed 's/^/#undef /')
    for number; do
        printf 'namespace draft%s {\n#include "%s"\n}\n%s\n' "$number" "$number" "$undefine"
    done
    echo 'int main(int count, char **words) {'
    echo "    switch (atoi(strrchr(words[0], '/') + 1)) {"
    for number; do
        echo "    case $number: ((int (*)(int, char **))draft$number::main)(count, words); break;"
    done
    echo '} }'
}

# build_together FLAGS NUMBER...: leaves a link for each, and what the compiler said in FIRST.said.
build_together() {
    flags=$1
    shift
    write_joined "$@" >"$1.cpp"
    build "$flags" "$1.cpp" "$1.program" 2>"$1.said" || return
    for number; do
        ln "$1.program" "$number"
    done
}

# build_group MANNER FLAGS NUMBER...: drafts that the compiler names are left out of a second try.
build_group() {
    manner=$1 flags=$2
    shift 2
    while [ "$manner" = together ] && [ $# -gt 0 ]; do
        build_together "$flags" "$@" && return
        grep -E ': +(error|required from)' "$1.said" |
            sed 's|.*/drafts/\([0-9]*\):.*|\1|' >"$1.named"
        sound=$(printf '%s\n' "$@" | grep -vxFf "$1.named")
        count=$#
        set -- $sound
        [ $# -lt $count ] || manner=apart
    done
    for number; do
        build "$flags" "$CACHE/drafts/$number" "$number"
    done
}

# Prints a smaller bits/stdc++.h: the usual headers, and those that the file's words call for.
write_light_header() {
    printf '#include <%s>\n' algorithm cassert climits cmath cstdint cstdio cstdlib cstring iostream
    for header in array bitset deque list map queue set stack tuple unordered_map vector; do
        ! grep -qw "$header" "$file" || echo "#include <$header>"
    done
    ! grep -Eqw 'accumulate|iota|gcd' "$file" || echo '#include <numeric>'
    ! grep -qw function "$file" || echo '#include <functional>'
}

# Prints the optional flags that the compiler takes. The first two let main end without a return
# inside a namespace. The third fills unset variables with a pattern. The gold linker needs a third
# of the time.
optional_flags() {
    for flag in -fno-unreachable-traps -fno-strict-return -ftrivial-auto-var-init=pattern; do
        ! compile $flag -E -x c++ /dev/null >/dev/null 2>&1 || printf ' %s' $flag
    done
    ! compile -fuse-ld=gold -Wl,--version >/dev/null 2>&1 || printf ' %s' -fuse-ld=gold
}

# Prints "together" or "apart", and the flags. Older standards come first, as their headers are
# smaller. Drafts are built apart if the file has a global such as vector<int> v(1000), which every
# run would fill for all the drafts, or a header in quotes, which only the first draft would get.
find_plan() {
    printf '#include <%s>\n' stdlib.h string.h >"$CACHE/headers.h"
    sed -n 's/^[^#/]*#[[:space:]]*include[[:space:]]*\(<[^>]*>\).*/#include \1/p' "$file" \
        >>"$CACHE/headers.h"
    mkdir "$CACHE/bits"
    write_light_header >"$CACHE/bits/stdc++.h"
    hindrance='^[a-z_: ]+<.*\) *;|#[[:space:]]*include[[:space:]]*"'
    optional=$(optional_flags)
    for standard in -std=gnu++14 -std=gnu++17 -std=gnu++2a; do
        [ $standard != -std=gnu++2a ] || rm -r "$CACHE/bits"
        compile $common $standard $optional -I "$CACHE" -x c++-header "$CACHE/headers.h" \
            -o "$CACHE/headers.h.gch" || continue
        if ! grep -Eq "$hindrance" "$file" && build_together "$standard $optional" 0; then
            echo "together $standard $optional"
            return
        elif build "$standard $optional" "$file" 0; then
            echo "apart $standard $optional"
            return
        fi
    done
    return 1
}

printf 'run %s\n' "$PWD/{draft}"
if [ ! -f "$CACHE/plan" ]; then
    find_plan >"$CACHE/plan"
    exit
fi
read -r manner flags <"$CACHE/plan"
# Copies of a long file gain nothing from sharing a compiler, so they are built side by side.
group_size=12
[ "$(wc -c <"$file")" -lt 20000 ] || group_size=1
(cd "$CACHE/drafts" && printf '%s\n' *) | xargs -n $group_size >groups
while read -r group; do
    build_group "$manner" "$flags" $group &
done <groups
wait
