# --fix, on C: what it promises. test_repairs.sh has the kinds of slip.
. tests/lib/check.sh
. tests/lib/judging.sh

# write_solution SED_SCRIPT: with CRLF, a tab, CP949 in a comment, and no last line end.
write_solution() {
    printf '%s\r\n' '#include <stdio.h>' \
        "int P = 1000000007; /* $(printf '\276\310') % P */" \
        'int t[101] = {1, 1}, c, n;' \
        'int main(void) {' \
        '    for (n = 2; n <= 100; n++)' \
        "	t[n] = (t[n-1]+t[n-2])%P;" \
        '    for (scanf("%d", &c); c-- && scanf("%d", &n);) {' \
        '        int s = (t[n/2]+(n%2 ? 0 : t[n/2-1]))%P;' \
        '        printf("%d\n", (t[n]-s+P)%P);' \
        '    }' | sed "$1"
    printf '}'
}

mkdir ann bob
write_solution '' >right.c
write_solution 's/-s+P/-s/' >ann/main.c
write_solution 's/1000000007/100000007/' >bob/main.c
cp ann/main.c before.c
echo 1 71 >wide
check "a fix, in the author's spelling" judged 1 "*Rerun: *
  Fix: with this edit it passes all 109 inputs.
    main.c:9: a remainder that can be negative
    - printf(\"%d?n\", (t?n?-s)%P);
    + printf(\"%d?n\", (t?n?-s+P)%P);
  Saved: */build/fixed/*/ann/main.c
WA  0 of 1 inputs passed, *" --fix=200 --time-limit 60 --input wide asymtiling ann/main.c
check "a class" judged 1 "\
WA       ann/main.c  1 / 71  fix at line 9  a negative remainder
WA       bob/main.c  1 / 71  fix at line 2
AC       right.c
The fixed copies are in */build/fixed/*/a folder/
WA  3 files: 1 AC, 2 WA" --fix=200 --time-limit 60 --input wide asymtiling ann bob right.c
for student in ann bob; do
    check "$student's copy is right, byte for byte" \
        cmp right.c "$root/build/fixed$PWD/$student/main.c"
done
check "the file is as it was" cmp before.c ann/main.c
check "--csv has a column" expect '' 1 "*,diagnosis,fix lines?${nl}bob,main.c,WA,*,2?" \
    'The fixed*WA *' \
    sh "$root/scripts/judge.sh" --csv --fix=200 --input wide asymtiling bob
group "a repair"

in_c 'lost;'
script 'echo 7'
check "AC" judged 0 "  No fix: it fails no input*${nl}AC *" --fix --input one asymtiling right.c
check "CE" judged 1 "*  No fix: * tried, *${nl}CE *" --fix --input one asymtiling mine.c
check "an executable" judged 1 "*  No fix: *no source file*" --fix --input one asymtiling mine
check "--run" judged 1 "*  No fix: *no source file*" --fix --input one --run 'echo 7' asymtiling
check "out of time" judged 1 "*  No fix: 0 edits were tried, and time ran out after 0.001 s.*" \
    --fix=0.001 --input wide asymtiling ann/main.c
# The edit that would pass this one input is in the string, or does not pass the others.
in_c 'puts("5"); /* 5 */'
check "nothing found" judged 1 "*  No fix: [1-9]* tried, and time did not run out.${nl}WA *" \
    --fix=200 --input one asymtiling mine.c
group "no repair"

# These programs are so short that the search ends by itself, however slow the machine is.
for n in 0 1 2 3; do
    put tens/$n.in "$n\n"
    put tens/$n.out "$((n + 1))1\n"
done
reads='int n; scanf("%d", &n);'
in_c "$reads"' printf("%d", n == 0 ? 10 : n == 1 ? 22 : n == 2 ? 30 : 41);'
check "three faults are mended" judged 1 '*  Fix: *? 11 : * 21 : * 31 : 41*' --fix=200 tens mine.c
in_c "$reads"' printf("%d", n == 0 ? 10 : n == 1 ? 22 : n == 2 ? 30 : 42);'
check "four are too many" judged 1 '*  No fix: *time did not run out*' --fix=200 tens mine.c
group "the number of faults"

if has_sanitizers; then
    put shift/0.in '0\n'
    put shift/0.out '11\n'
    in_c "$reads"' printf("%d", 10 + (n << (n + 40)));'
    check "a shift past the type's width" judged 1 "*  No fix: *only with undefined behaviour*" \
        --fix=200 shift mine.c
    group "undefined behaviour is no fix"
fi
rm -rf "$root/build/fixed$work"
