# --fix and --hint on problems with a few stored inputs, and what keeps the search safe.
. tests/lib/check.sh
. tests/lib/judging.sh

# exercise NAME INPUT ANSWER...: a folder with those cases.
exercise() {
    name=$1
    shift
    while [ $# -gt 0 ]; do
        put "$name/$#.in" "$1\n"
        put "$name/$#.out" "$2\n"
        shift 2
    done
}

# mends FOLDER PATTERN SED_SCRIPT: for the folder's reference, broken by the script.
mends() {
    sed "$3" "$1/reference.c" >mine.c
    check "$3" judged 1 "*  Fix: *$2*  Saved: *" --fix=200 --time-limit 60 "$1" mine.c
}

exercise mean '3\n1 2 4' 'Mean: 2.33, most: 4.' '2\n-5 -30' 'Mean: -17.50, most: -5.' \
    '4\n9 50 7 7' 'Mean: 18.25, most: 50.'
put mean/limits.sh "fields='n 1 4 / n ( x -50 50 )' stress_seconds=1\n"
cat >mean/reference.c <<'EOF'
#include <stdio.h>
int main(void) {
    int n, i, x, most = -99, sum = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%d", &x);
        sum += x;
        if (x > most)
            most = x;
    }
    printf("Mean: %.2f, most: %d.\n", (double)sum / n, most);
    return 0;
}
EOF
mends mean 'the wording of the output*+ printf("Mean: %.2f, most: %d.?n"' \
    's/Mean: /mean = /; s/, most: %d./ %d/'
mends mean 'the number of decimals*%.2f' 's/%.2f/%f/'
mends mean 'a prompt*- printf("n? ");' 's/^    scanf/    printf("n? ");\n&/'
mends mean 'a missing & in scanf*&n*&x' 's/&//'
mends mean 'never set*sum = 0' 's/sum = 0/sum/'
mends mean 'the wrong start*INT_MIN' 's/-99/0/'
mends mean 'a fraction is needed*(double)sum / n' 's/%.2f/%d/; s/(double)//'
mends mean 'a semicolon after*+ if (x > most)' 's/x > most)/&;/'
mends mean 'braces missing' 's/++) {/++)/; /^    }/d'
mends mean 'inside or outside its block*sum += x' '/sum += x/d; s/^    printf/    sum += x;\n&/'
mends mean 'a missing semicolon*a comparison that is off by one' 's/&n);/\&n)/; s/i < n/i <= n/'
mends mean 'a brace too few' '/^    }/d'
mends mean 'misspelt*+ sum += x' 's/sum += x/Sum += x/'
group "kinds of slip"

sed 's/i < n/i <= n/' mean/reference.c >mine.c
rm -rf "$root/build/fixed$work"
check "a hint" judged 1 "*  Hint: with this line put right it passes 3 stored and *.
    mine.c:5: a comparison that is off by one
WA *" --hint=200 mean mine.c
check "for a class" judged 1 'WA *mine.c *hint: line 5: a comparison that is off by one*' \
    --hint=200 mean mine.c mean/reference.c
check "as CSV" expect '' 1 '*,diagnosis,hint*,line 5: a comparison that is off by one?' '*' \
    sh "$root/scripts/judge.sh" --csv --hint=200 mean mine.c
sed 's/-99/0/' mean/reference.c >start.c
check "it leaves out the fix's #include" judged 1 "*  Hint: with this line put *.
    start.c:3: a maximum or minimum with the wrong start*" --hint=200 mean start.c
check "no copy is saved" test ! -e "$root/build/fixed$work"
check "--hint with --fix" judged 2 '*does not go with --fix' --hint --fix mean mine.c
group "hints"

exercise next 4 5
in_c 'int n; scanf("%d", &n);
n = n + 1;
printf("%d\n", n - 1);'
check "a guess, and its rivals" judged 1 '*  Fix: a guess. *1 stored input, which is too few*
  Another edit passes too, at line [45]*' --fix=200 next mine.c
exercise word 1 apple 2 apple
in_c 'puts("pear");'
check "no answer is put in a string" judged 1 '*  No fix: *' --fix=200 word mine.c
exercise same '1 2' 0 '7 3' 0
in_c 'int a, b; scanf("%d %d", &a, &b); printf("%d\n", a - b);'
sh "$root/scripts/judge.sh" --fix=200 same mine.c >report || :
check "no code that no one would write" expect '' 1 '' '' grep -e '+ .*a - a' -e '+ .*b - b' report
exercise echo 1 1 2 2 5 5
in_c 'int n; scanf("%d", &n);
if (n % 7 == 6) { printf("%d\n", n); fflush(stdout); }'
check "no branch is only switched on" judged 1 '*  No fix: *' --fix=200 echo mine.c

# Three stored inputs cannot tell > from >=, or from a test of another number.
exercise larger '1 2' 2 '3 9' 9 '20 40' 40
in_c 'int a, b; scanf("%d %d", &a, &b); printf("%d\n", a > b ? a : b);' larger/reference.c
put larger/limits.sh "fields='a 1 99 b 1 99'\n"
in_c 'int a, b; scanf("%d %d", &a, &b);
printf("%d\n", a > b ? b : a);'
check "an accident is refused" judged 1 '*+ printf("%d?n", a [<>]* b ? [ab] : [ab]);*' \
    --fix=200 larger mine.c
check "and the fix is right" expect '9 2' 0 9 '' sh -c \
    "${CC:-cc} -w '$root/build/fixed$PWD/mine.c' -o fixed && ./fixed"
group "weak evidence"

echo mine >out.txt
exercise seven 1 7
printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' '#define LOCAL 0' 'int main(void) {' \
    "if (LOCAL) freopen(\"$PWD/out.txt\", \"w\", stdout);" "if (LOCAL) remove(\"$PWD/one\");" \
    "if (LOCAL) system(\": >'$PWD/started'\");" 'puts("x"); }' >mine.c
check "C" judged 1 '*  No fix: *' --fix=200 seven mine.c
if installed python3; then
    printf '%s\n' 'import os' 'LOCAL = False' "if LOCAL: os.system(': >\"$PWD/started\"')" \
        "if LOCAL: open('$PWD/out.txt', 'w')" 'print("x")' >mine.py
    check "Python" judged 1 '*  No fix: *' --fix=200 seven mine.py
fi
if [ "$(uname)" = Linux ] && can_build "${CC:-cc} -include linux/seccomp.h"; then
    check "build" compile old_kernel "$root/tests/project/attempts/old_kernel.c"
    check "with no way to confine a copy" expect '' 1 \
        '*  No fix: it uses freopen, and this machine*' \
        '' ./old_kernel sh "$root/scripts/judge.sh" --fix=200 seven mine.c
    in_c 'printf("%d\n", 6);' six.c
    check "a harmless file is still searched" expect '' 1 '*  Fix: *' '' \
        ./old_kernel sh "$root/scripts/judge.sh" --fix=200 seven six.c
else
    skip "only Linux can confine a copy"
fi
check "the file is as it was" holds out.txt mine
check "none is removed" test -f one
check "no command is started" test ! -e started
group "the user's files"

in_c 'printf("%d\n", 6);'
# shellcheck disable=SC2016 # the script expands it
put_script vanishing 'case $PWD in */home) rm -r "${PWD%/home}" ;; esac; exit 1'
check "an error in a trial" expect '' 1 '*  No fix: the search broke off: *cannot *' '' \
    env CXX=./vanishing sh "$root/scripts/judge.sh" --fix=200 seven mine.c
in_c 'puts("here"); printf("%d\n", 7);'
awk 'BEGIN {
    for (i = 0; i < 5000; i++)
        printf "static inline int f%d(int n) { return n < %d ? n + 1 : n - 2; }\n", i, i
}' >>mine.c
check "a long file" judged 1 '*  Fix: *' --fix=200 seven mine.c
group "errors and size"
rm -rf "$root/build/fixed$work"
