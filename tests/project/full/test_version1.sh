# A problem in version 1 of the folder format. version1/ passes under that version's own judge, and
# must never be edited to suit a later one.
. tests/lib/check.sh
copy_tree "$work/copy"
cp -R tests/project/version1/* "$work/copy"
cd "$work/copy"

check "its tests pass" expect '' 0 '*its own suite*mistakes are caught*passed, 0 failed*' '' \
    "${MAKE:-make}" -s test PROBLEM=stairs
sed 's/argc > 1/0/' tests/stairs/reference.c >reference.c
mv reference.c tests/stairs
check "the judge names a reference that ignores the modulus" \
    expect '1 9' 1 '*WA *' '*reference.c ignores its argument*' \
    sh scripts/judge.sh --input - --run 'echo 1' stairs
group "a problem's folder"
