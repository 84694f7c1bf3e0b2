#!/bin/sh
# flags.sh FLAGS: prints a compiler's flags, quoted for eval, with each relative path made to
# start from $TYPED_IN. As for make, FLAGS is a piece of a command line.
cd "$TYPED_IN" || exit
eval "set -- $1"

# Prints the part of a word that is a flag, if a path may follow it.
flag_of() {
    for flag in -I -L -isystem -iquote -idirafter -include -imacros @; do
        case $1 in "$flag"*) printf '%s' "$flag" ;; esac
    done
}

for word; do
    flag=$(flag_of "$word")
    path=${word#"$flag"}
    case $path in
    '' | /* | -*) ;;
    *) [ ! -e "$path" ] || word=$flag$TYPED_IN/$path ;;
    esac
    printf " '%s'" "$(printf '%s\n' "$word" | sed "s/'/'\\\\''/g")"
done
