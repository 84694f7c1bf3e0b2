# --fix, on each kind of slip and each shape of program in repairs.txt.
. tests/lib/check.sh

# repairs PROBLEM FILE PATTERN
repairs() {
    sh scripts/judge.sh --fix=600 "$1" "$2" >"$work/report"
    [ $? -eq 1 ] || return 1
    edits=$(sed '1,/^  Fix: /d; /^  Saved: /,$d; s/^ *//' "$work/report" | paste -s -d ' ' -)
    matches "$edits" "$3"
}

grep '^[^#]' tests/project/repairs.txt | sed 's/ *~ */~/g' >"$work/rows"
while IFS='~' read -r file tool fault pattern; do
    installed "$tool" || continue
    original=tests/project/attempts/$file
    [ -f "$original" ] || original=$file
    sed "$fault" "$original" >"$work/${file##*/}"
    check "$file $fault" repairs "${file%/*}" "$work/${file##*/}" "$pattern"
done <"$work/rows"
if installed python3; then
    check "a wrong method" judged 1 '*  No fix: * edits were tried, and time *TLE *' \
        --fix=2 --time-limit 0.5 tromino tests/project/attempts/tromino/tries_every_hole.py
fi
rm -rf "$root/build/fixed$work"
group "kinds of slip"

# shares_builds TOOL FILE SED_SCRIPT: no edit mends it, and the tool starts far less often than one
# is tried. Some of the edits do not compile.
shares_builds() {
    mkdir "$work/$1"
    printf '#!/bin/sh\necho >>"%s"\nexec "%s" "$@"\n' "$work/$1/starts" "$(command -v "$1")" \
        >"$work/$1/$1"
    chmod +x "$work/$1/$1"
    sed "$3" "$2" >"$work/${2##*/}"
    tried=$(echo 1 5 | PATH=$work/$1:$PATH CXX=g++ sh scripts/judge.sh --fix=600 --input - \
        asymtiling "$work/${2##*/}" | sed -n 's/^  No fix: \([0-9]*\) .*/\1/p')
    [ "$(wc -l <"$work/$1/starts")" -gt 3 ] && [ "$(wc -l <"$work/$1/starts")" -lt $((tried / 3)) ]
}

if installed g++; then
    check "C" shares_builds g++ asymtiling/textbook.c 's/printf("/&7/'
    group "drafts of C share their builds"
fi
if installed javac; then
    check "Java" shares_builds javac tests/project/attempts/asymtiling/bottom_up.java \
        's/println(/&"7" + /'
    group "drafts of Java share their builds"
fi
