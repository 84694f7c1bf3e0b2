# --fix, on each kind of slip and each shape of program in repairs.txt.
. tests/lib/check.sh

# repairs PROBLEM FILE PATTERN
repairs() {
    sh scripts/judge.sh --fix=600 "$1" "$2" >"$work/report"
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
