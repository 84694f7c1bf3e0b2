#!/bin/sh
# Draws the tilings that a problem counts.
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

usage() {
    cat <<EOF
usage: $0 [--svg] PROBLEM ARGS...
  tromino K x y      the recursion's tiling around the hole in row x, column y (K up to 5)
  asymtiling n       the asymmetric and the symmetric tilings of 2 x n (n up to 32)
  domino_grid N M    the tilings of N x M (sides up to 32)
  polyomino          for each of polyomino's questions on standard input, a tiling or its list
  profile N M i      the profile, cell by cell, as the i-th of those is laid (up to 6 x 6)
Prints text, wrapped to \$COLUMNS or the terminal, or with --svg a standalone SVG.
EOF
}

format=text
if [ -t 1 ] && [ -z "${NO_COLOR:-}" ]; then
    format=colour
fi
for word; do
    shift
    case $word in
    -h | --help) usage && exit ;;
    --svg) format=svg ;;
    *) set -- "$@" "${word%/}" ;;
    esac
done
[ $# -gt 0 ] || { usage >&2 && exit 2; }

columns=${COLUMNS:-}
[ "$columns" ] || [ ! -t 1 ] || columns=$(stty size 2>/dev/null </dev/tty | cut -d ' ' -f 2)
[ "$columns" -gt 0 ] 2>/dev/null || columns=80

# What comes before a bad question is still drawn.
if [ "$1" = polyomino ]; then
    [ $# = 1 ] || die "polyomino takes its questions on standard input"
    build build/tools/scripts/draw/polyomino build/tools/scripts/draw/tilings </dev/null
    tilings=$("$tools/scripts/draw/polyomino")
    status=$?
    if [ "$tilings" ]; then
        printf '%s\n' "$tilings" | "$tools/scripts/draw/tilings" $format "$columns" || exit
    fi
    exit $status
fi
build build/tools/scripts/draw/draw
"$tools/scripts/draw/draw" $format "$columns" "$@"
