#!/bin/sh
# The C compiler, except that it does not build twice.c and square.c again. See judging.sh.
for known in twice square; do
    case $* in
    *' -o program'*)
        ! cmp -s submitted.c "$DOUBLERS/$known.c" || exec cp "$DOUBLERS/$known" program
        ;;
    esac
done
exec $REAL_CC "$@"
