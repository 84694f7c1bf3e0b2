#!/bin/sh
# bench.sh [programs | course | polyomino | judge | fix]: times all of these, or just one.
set -u
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/scripts/common/base.sh"
. "$root/scripts/common/scratch.sh"
. "$root/scripts/bench/timing.sh"
build build/tools/scripts/common/measure
cd "$work" || exit 2

case ${1:-all} in
programs) . "$root/scripts/bench/programs.sh" ;;
course) . "$root/scripts/bench/course.sh" ;;
polyomino) . "$root/scripts/bench/polyomino.sh" ;;
judge) . "$root/scripts/bench/judge.sh" ;;
fix) . "$root/scripts/bench/fix.sh" ;;
all | both)
    . "$root/scripts/bench/programs.sh"
    echo
    . "$root/scripts/bench/course.sh"
    echo
    . "$root/scripts/bench/polyomino.sh"
    echo
    . "$root/scripts/bench/judge.sh"
    echo
    . "$root/scripts/bench/fix.sh"
    ;;
*) die "usage: $0 [programs | course | polyomino | judge | fix]" ;;
esac
