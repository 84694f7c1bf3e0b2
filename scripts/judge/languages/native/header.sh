#!/bin/sh
# header.sh COMPILER FILE link|make FLAGS...
# Keeps gcc's bits/stdc++.h compiled, in $LASTING_CACHE, as that is most of the time of a build.
# `link` puts it in this folder as ready.h, for -include, or else fails. `make` compiles it.
compiler=$1 file=$2 task=$3
shift 3

compile() {
    eval "$compiler" '"$@"'
}

# Whether the file starts with that #include. Only comments may come first, as a macro could change
# what the header means.
starts_with_header() {
    awk '
        { gsub(/[ \t\r]|^\357\273\277/, "") }
        in_comment && !/\*\// { next }
        in_comment { sub(/^([^*]|\*+[^*\/])*\*+\//, "") }
        { in_comment = /^\/\*/ && !/\*\// }
        in_comment || /^(\/\/.*[^\\]|\/\/|\/\*[^*]*\*\/)?$/ { next }
        {
            is_header = /^#include<bits\/stdc\+\+\.h>(\/\/.*)?$/
            exit
        }
        END { exit !is_header }' "$file"
}

# The key changes with the compiler, its library and the flags.
print_key() {
    {
        echo "$compiler $about $* ${CPATH:-} ${CPLUS_INCLUDE_PATH:-}"
        ls -lL "$(compile -print-file-name=libstdc++.so)"
    } 2>/dev/null | cksum | tr ' ' -
}

# gcc would trust a header that is damaged, so its checksum is kept beside it.
link_header() {
    echo '#include <bits/stdc++.h>' >ready.h
    ln -sf "$kept.gch" ready.h.gch
    if [ -f "$kept.gch" ] && [ -f "$kept.sum" ] && cksum <"$kept.gch" | cmp -s - "$kept.sum"; then
        touch -c "$kept.gch" "$kept.sum" 2>/dev/null
        return 0
    fi
    echo "prepare $*"
    return 1
}

# The file KEY.begun keeps other runs from doing the same work, for five minutes at most.
make_header() {
    [ -z "$(find "$kept.begun" -mmin -5 2>/dev/null)" ] || return
    : >"$kept.begun"
    draft=$kept.$$
    echo '#include <bits/stdc++.h>' >"$draft.h"
    if compile "$@" -x c++-header "$draft.h" -o "$draft"; then
        cksum <"$draft" >"$kept.sum"
        mv "$draft" "$kept.gch" && rm "$kept.begun"
    fi
    rm -f "$draft" "$draft.h"
}

[ "$task" = make ] || starts_with_header || exit 1
about=$(compile -v 2>&1)
case $about in
*'gcc version'*) kept=$LASTING_CACHE/header-$(print_key "$@") ;;
*) exit 1 ;;
esac
if [ "$task" = make ]; then
    make_header "$@"
else
    link_header "$@"
fi
