#!/bin/sh
# bench.sh [programs | fix]: times the solutions, then the judge's --fix, or just one of the two.
set -u
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/scripts/common/base.sh"
. "$root/scripts/common/scratch.sh"
. "$root/scripts/bench/timing.sh"
build build/tools/scripts/common/measure
cd "$work" || exit 2

case ${1:-both} in
programs) . "$root/scripts/bench/programs.sh" ;;
fix) . "$root/scripts/bench/fix.sh" ;;
both)
    . "$root/scripts/bench/programs.sh"
    echo
    . "$root/scripts/bench/fix.sh"
    ;;
*) die "usage: $0 [programs | fix]" ;;
esac
