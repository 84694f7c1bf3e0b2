#!/bin/sh
# Judges solutions to one of the problems: builds the program in judge/, and starts it.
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

CXX=$(anchored "${CXX:-c++}")
PYTHON=$(anchored "${PYTHON:-python3}")
export CXX PYTHON

# The tests set JUDGE_BUILD=checked, for a judge that is built with the sanitizers.
judge=build/${JUDGE_BUILD:-tools}/scripts/judge/judge
build "$judge"
exec "$root/$judge" "$root" "$0" "$@"
