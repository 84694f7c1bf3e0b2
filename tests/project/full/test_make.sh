# The Makefile and the harness, in a copy of the tree, in a folder with a space in its name.
. tests/lib/check.sh
copy="$work/a folder/tilings" stage="$work/a stage"
export CFLAGS=-O0

run_make() {
    "${MAKE:-make}" -s -C "$copy" DESTDIR="$stage" PREFIX=/opt/t "$@"
}

staged() {
    (cd "$stage" && find . -type f | sed 's|\./opt/t/bin/||' | sort | paste -s -d ' ' -)
}

check "dist" "${MAKE:-make}" -s dist
check "one top folder" \
    matches "$(gzip -dc build/tilings.tar.gz | tar -tf - | sed 's|/.*||' | uniq)" tilings
copy_tree "$copy"
flags=$(unset CFLAGS && "${MAKE:-make}" -n -C "$copy" | grep -o -e -Werror -e -Wall | uniq)
check "a plain build has no -Werror" matches "$flags" -Wall
check "the readers are copies of one" run_make reader
for file in */*.c; do
    check "$file" same_lines "$copy/$file" "$file"
done

# A throwaway problem, whose cases take two lines.
mkdir "$copy/throwaway" "$copy/tests/throwaway" "$copy/tests/throwaway/cases"
cd "$copy"
echo "seconds=1 megabytes=64 max_cases=9 fields='n 1 9 / n ( a 0 99 )'" >tests/throwaway/limits.sh
cat >throwaway/throwaway.c <<'EOF'
#include <stdio.h>
int main(void) {
    for (int n, sum, a = scanf("%d", &n); scanf("%d", &n) == 1; printf("%d\n", sum))
        for (sum = 0; n-- && scanf("%d", &a) == 1;) sum += a;
    return 0;
}
EOF
cp throwaway/throwaway.c tests/throwaway/reference.c
cat >tests/throwaway/generate.c <<'EOF'
#include <stdio.h>
int main(void) {
    fputs("3\n1\n7\n2\n50 60\n3\n1 2 3\n", fopen("three.in", "w"));
    return puts("three") < 0;
}
EOF
printf '\357\273\2771\r\n2\r\n40 1' >tests/throwaway/cases/saved.in
printf '\377\3764\0001\000\r\000' >tests/throwaway/cases/saved.out
sed 's/sum += a/sum = (sum + a) % 100/' throwaway/throwaway.c >wrong.c

check "install" run_make install
check "seven programs" matches "$(staged)" \
    '*asymtiling*domino_grid*domino_huge*polyomino*throwaway*tromino*tromino_forward*'
check "they run" matches "$(echo 4 10 | "$stage/opt/t/bin/domino_grid")" 8160
check "uninstall" run_make uninstall
check "nothing remains" matches "$(staged)" ''
# shellcheck disable=SC2088 # make is to expand it
check "a PREFIX with ~" \
    matches "$(HOME=/home/me "${MAKE:-make}" -n install 'PREFIX=~/.local')" \
    '*"/home/me/.local/bin"*'
check "new flags" run_make asymtiling CPPFLAGS=-DMODULUS=4
check "take effect" matches "$(echo 1 5 | build/asymtiling)" 2
check "LDFLAGS is used" \
    expect '' 2 '' '*no_such_library*' run_make throwaway LDFLAGS=-lno_such_library
targets=$(sed -n 's/^.PHONY://p' Makefile | tr ' ' '\n' | grep '^[a-z]')
for target in $targets throwaway domino_huge polyomino tromino_forward; do
    check "help lists $target" matches "${help:=$(run_make help)}" "*make $target *"
done
touch -t 209901010000 tests/tromino/recursion.h
builds=$("${MAKE:-make}" -n build/tools/tests/tromino/reference \
    build/tools/tests/asymtiling/reference 2>/dev/null | grep -c ' -o ')
check "a header rebuilds only its users" matches "$builds" 1
touch -r "$root/tests/tromino/recursion.h" tests/tromino/recursion.h
if have git; then
    unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE # a hook would have set them
    git init -q . 2>/dev/null && git add Makefile
    packed=$(run_make dist && gzip -dc build/tilings.tar.gz | tar -tf - | tail -n +2)
    check "dist packs only what git tracks" matches "$packed" tilings/Makefile
else
    skip "git is not installed"
fi
check "the scripts use MAKE" expect '' 2 '' '*gnumake is not installed' \
    env MAKE=no-gnumake sh scripts/draw.sh asymtiling 3
group "dist, install and flags"

root=$copy
check "its tests" expect '' 0 '*ok    throwaway: answers*passed, 0 failed*' '' \
    run_make test PROBLEM=throwaway
check "its cases are flat" \
    matches "$(cd build/cases/throwaway && echo *)" 'saved.in saved.out three.in three.out'
rm build/cases/throwaway/three.out
check "shrinking, and a deleted case" judged 1 \
    "*input     1$nl            2$nl            50 60$nl  expected  110$nl*WA  1 of 2 *" \
    throwaway wrong.c
check "--input" expect '2 1 5 2 99 99' 1 "*  2$nl            99 99$nl  expected  198$nl*" '' \
    sh scripts/judge.sh --input - throwaway wrong.c
cat >scripts/judge/languages/awk.sh <<'EOF'
# language: Awk
# extensions: awk
printf 'run %s\n' awk -f "$PWD/$2"
echo 'note it is rarely offered.'
EOF
echo 'END { print 5 }' >five.awk
check "a language is one file" expect '1 1 5' 0 'Note: it is rarely offered.?AC *' '' \
    sh scripts/judge.sh --input - throwaway five.awk
printf '%s\n' '# comment: #' '# statements: lines' | cat - scripts/judge/languages/awk.sh >header
mv header scripts/judge/languages/awk.sh
mkdir five
echo 1 >five/a.in
echo 5 >five/a.out
# shellcheck disable=SC2016 # the names are the table's
printf '%s\n' 'slip an early exit' 'in Awk' '0 $start [[ exit ]] $end => "n = 0"' \
    '    - exit' '    + n = 0' >five/edits.txt
printf '%s\n' 'BEGIN {' '    exit' '    print 5' '}' >early.awk
check "its comments bring no blocks with them" judged 1 '*early.awk:2: an early exit*' \
    --fix=200 five early.awk
rm -r five
echo 'echo seconds 99999999999' >>scripts/judge/languages/awk.sh
check "its limits are checked" expect '1 1 5' 2 '' '*awk.sh: seconds needs a number*' \
    sh scripts/judge.sh --input - throwaway five.awk
rm scripts/judge/languages/awk.sh
group "a new problem, and a new language"

# Each of these is a whole suite, and has to fail.
number=0 failures=''
while read -r fault; do
    number=$((number + 1))
    failures="$failures*FAIL*suite$number"
    printf '. tests/lib/check.sh\n%s\n' "$fault" >suite$number.sh
done <<'EOF'
check ok true; group g; test_misspelt
check ok true; group g; check last false
check dies die oh; group g
f() { misspelt; true; }; check ok f; group g
check ok true; group g; exit 0
group empty
check ok true; misspelt || :
EOF
check "faulty suites" expect '' 1 "$failures*, $number failed" '' \
    sh tests/run.sh suite?.sh throwaway
rm ./*/README.md
echo 'No examples.' | tee README.md >throwaway/README.md
check "a README with no examples" expect '' 1 '*README.md has examples*' '' \
    sh tests/run.sh tests/project/full/test_docs.sh throwaway

# broken PATTERN: the problem's first suite fails, for that reason.
broken() {
    sh tests/run.sh tests/each/test_solution.sh throwaway >"$work/printed" 2>&1 && return 1
    holds "$work/printed" "$1"
}

cp wrong.c throwaway/throwaway.c
check "one suite rebuilds what it tests" broken '*FAIL  throwaway: answers*'
cp tests/throwaway/reference.c throwaway/throwaway.c
echo modulus=1000 >>tests/throwaway/limits.sh
check "a reference that ignores the modulus" broken '*reference.c ignores its argument*'
cp tests/throwaway/generate.c generate.c
sed "s/main(void) {/main(int n, char **v) { if (*v[1] == 'b') return 0;/" generate.c \
    >tests/throwaway/generate.c
check "an empty suite" broken '*beyond_suite in tests/throwaway/generate.c writes no input*'
cp generate.c tests/throwaway
cp wrong.c throwaway/throwaway.c
check "a wrong solution" expect '' 1 'seed 5;*FAIL *-110*+10*' '' \
    env SEED=5 sh tests/stress.sh throwaway
sed 's/return 0/return 3/' wrong.c >tests/throwaway/reference.c
check "a reference that exits nonzero" expect '' 2 '*' '*reference.c failed on *' \
    run_make test PROBLEM=throwaway
for file in tests/throwaway/reference.c tests/throwaway/generate.c throwaway/throwaway.c; do
    mv $file aside.c
    check "no $file" expect '' 2 '' "$file is missing*" run_make throwaway cases-throwaway
    mv aside.c $file
done
check "clean" run_make clean
check "leaves no build" test ! -e build
: >build # which not even root can write into
check "a read-only copy" judged 2 '*read-only*' throwaway wrong.c
group "the harness fails when it should"
