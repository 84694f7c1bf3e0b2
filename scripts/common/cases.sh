#!/bin/sh
# cases.sh PROBLEM: brings build/cases/PROBLEM/ up to date, and lists the names in PROBLEM.list:
# the generated cases, smallest first, then the saved ones.
set -u
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
. "$root/scripts/common/base.sh"
. "$root/scripts/common/problem.sh"
load_problem "$1"
build "tests/$problem/generate" "tests/$problem/reference" scripts/common/validate scripts/common/printable
folder=$root/build/cases/$problem

# fingerprint FOLDER: changes with anything that the cases come from, or with a file among them.
fingerprint() (
    cd "$root" && cksum "tests/$problem/cases"/* "tests/$problem/limits.sh" \
        "build/tools/tests/$problem/generate" "build/tools/tests/$problem/reference"
    cd "$1" && ls -ln -- *
) 2>/dev/null

# A file's words as the programs would read them, on the lines where they stand.
plain() {
    "$tools/scripts/common/validate" <"$1" | tr '\r' '\n' | awk 'NF {
        for (i = 1; i <= NF; i++) if ($i ~ /^\+?[0-9]+$/ && sub(/^\+?0*/, "", $i) && $i == "") $i = 0
        $1 = $1; print }'
}

# add_saved CASE: a clean copy. The saved answers stand, even against the reference.
add_saved() {
    [ -f "$1.out" ] || die "$1.out is missing"
    name=${1##*/}
    while [ -f "$name.in" ]; do name=saved-$name; done
    printf '%s\n' "$name"
    plain "$1.out" >"$work/answers"
    if split_cases <"$1.in" >"$work/lines" 2>"$work/why"; then
        write_case "./$name" "$work/lines"
        [ "$(tr '\n' ' ' <"$work/answers")" = "$(plain "./$name.out" | tr '\n' ' ')" ] && return
        warn "$1.out differs from the reference's answers"
    else
        warn "$1.in is not within the judge's limits: $(cut -d ' ' -f 2- "$work/why")"
        plain "$1.in" >"./$name.in"
    fi
    cp "$work/answers" "./$name.out"
}

[ -f "$folder.list" ] && fingerprint "$folder" | cmp -s - "$folder.made" && exit
need_writable
progress "generating the cases"

# Made beside the folder and moved in file by file, so that two runs can overlap.
staging=$folder.$$
trap 'progress ""; cd /; rm -rf "$work" "$staging"' EXIT
mkdir -p "$folder" "$staging" && cd "$staging" || exit 2
"$tools/tests/$problem/generate" judge 1 >.list || die "cannot generate the cases"
while read -r name; do answer_case "$name"; done <.list
for input in "$root/tests/$problem/cases"/*.in; do
    [ ! -f "$input" ] || add_saved "${input%.in}" >>.list
done
for old in "$folder"/*; do [ -e "${old##*/}" ] || rm -f "$old"; done
fingerprint "$staging" >.made
mv ./* "$folder" && mv .list "$folder.list" && mv .made "$folder.made"
