#!/bin/sh
# Judges solutions to a problem: builds the program in judge/ unless this is an installed copy, and
# starts it.
set -u
self=$0
while [ -h "$self" ]; do
    target=$(readlink -- "$self")
    case $target in
    /*) self=$target ;;
    *) self=$(dirname -- "$self")/$target ;;
    esac
done
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")/.." && pwd)
. "$root/scripts/common/base.sh"

# An installed copy has no Makefile, and may be read-only.
if [ ! -f "$root/Makefile" ]; then
    case ${XDG_CACHE_HOME:-} in
    /*) saved=$XDG_CACHE_HOME/tilings ;;
    *) saved=${HOME:-/nonexistent}/.cache/tilings ;;
    esac
    self=$0
    [ "$(command -v "${0##*/}")" != "$0" ] || self=${0##*/}
    exec "$tools/scripts/judge/judge" "$root" "$saved" "$self" "$@"
fi

# The tests set JUDGE_BUILD=checked, for a judge that is built with the sanitizers.
judge=build/${JUDGE_BUILD:-tools}/scripts/judge/judge
if [ -t 2 ] && [ ! -f "$root/$judge" ]; then
    echo "${0##*/}: building the judge first, which takes several seconds" >&2
fi

# Make takes longer to find that there is nothing to do than a short run takes.
if [ ! -f "$root/$judge" ] || [ ! -f "$tools/scripts/common/measure" ] ||
    [ "$(find "$root/scripts/judge" "$root/scripts/common" -name '*.[ch]' -newer "$root/$judge")" ]
then
    build "$judge"
fi
exec "$root/$judge" "$root" "$root/build" "$0" "$@"
