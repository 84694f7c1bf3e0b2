# Generated inputs: in make stress, from fields or from a generator, and their shrinking.
. tests/lib/check.sh

copy_tree "$work/copy"
# stressed STATUS OUTPUT ERRORS SEED PROBLEM: in the copy.
stressed() {
    expect '' "$1" "$2" "$3" env CFLAGS=-O0 SEED="$4" sh "$work/copy/tests/stress.sh" "$5"
}

# One has fields, one a generator, and one a checker.
for problem in hanjo eat_the_trees shower_floor; do
    check "$problem" stressed 0 "seed 5; *${nl}ok    $problem: *" '' 5 $problem
done
check "no such problem" stressed 2 'seed 5; *' "no problem is called 'refused'" 5 refused

for problem in hanjo eat_the_trees; do
    solution=domino_grid/practice/$problem.c
    sed 's/return ways[.to]*\[0\]/& % 1000/' $solution >"$work/copy/$solution"
    check "a wrong $problem" stressed 1 "seed 5; *FAIL  $problem: *expected*" '' 5 $problem
done
group "make stress, on the practice problems"

. tests/lib/judging.sh

best='long long best = a[0], run = 0;
    for (int i = 0; i < n; i++) { run = run > 0 ? run + a[i] : a[i]; if (run > best) best = run; }
    printf("%lld\n", best);'
put maxsum/limits.sh "fields='n 1 100000 / n ( a -1000000000 1000000000 )'\n"
with_list maxsum/reference.c "$best"
with_list right.c "$best"
sed 's/best = a\[0\]/best = 0/' right.c >zero.c
sed 's/long long best/int best/; s/"%lld\\n"/"%d\\n"/' right.c >narrow.c
with_list square.c 'long long best = a[0];
    for (int i = 0; i < n; i++)
        for (volatile long long j = i, sum = 0; j < n; j++)
            if ((sum += a[j]) > best) best = sum;
    printf("%lld\n", best);'
check "AC says what it rests on" judged 0 '*AC  * inputs passed, *; on * generated inputs' \
    maxsum right.c
check "the smallest input" judged 1 "Smallest failing input:
  input     1
            -1
  expected  -1
  got       0
*WA *" maxsum zero.c
check "large values" judged 1 "*  input     3$nl*Looks like: overflow past 2^31*" maxsum narrow.c
check "large sizes" judged 1 '*not finished after 1 s*TLE *' --time-limit 1 maxsum square.c
check "a fix" judged 1 '*Fix: with these edits it passes * generated inputs.
    narrow.c:7: a type that is too narrow*"%lld?n"*' --fix=200 maxsum narrow.c
check "a class" judged 1 "AC *right.c${nl}WA *zero.c *1 / -1*WA  2 files: *generated inputs" \
    maxsum right.c zero.c
echo 1 -7 >negative
check "--input" judged 1 '*  expected  -1*WA  0 of 1 *' --input negative \
    maxsum zero.c
echo 1 2000000000 >illegal
check "an illegal --input" judged 2 '*a?1? must be *' --input illegal maxsum zero.c

mkdir slow
cp maxsum/limits.sh slow
cp square.c slow/brute.c
check "a brute force that is too slow" judged 0 'Note: *but not the answer*AC *' slow right.c
group "from fields"

put grid/limits.sh "fields='h 1 8  w 1 8 / h ( row [.#] w w / )'\n"
in_c 'int c, n = 0; while ((c = getchar()) != EOF) n += c == 35; printf("%d\n", n);' \
    grid/reference.c
sed 's/n += c == 35/n |= c == 35/' grid/reference.c >any.c
check "a grid is cut down" judged 1 "*  input     [12] [12]$nl*  expected  2$nl  got       1$nl*" \
    grid any.c
put pair/limits.sh "max_cases=9 fields='n 3 20  k 2 n'\n"
in_c 'int t, n, k; scanf("%d", &t); while (t-- && scanf("%d %d", &n, &k)) printf("%d\n", k <= n);' \
    pair/reference.c
sed 's/k <= n/k < n || n < 7/' pair/reference.c >equal.c
check "a bound by name" judged 1 "*  input     1$nl            7 7$nl*" pair equal.c
group "shrinking stays within the fields"

mkdir made
cp maxsum/* made
put made/one.in '1\n5\n'
put made/one.out '5\n'
# Its lists always have three numbers, which the fields cannot say.
printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' \
    'int main(int c, char **v) { printf("3\n-%s -5000 -5000\n", v[c - 1]); }' >made/gen.c
check "both kinds are counted" judged 0 '*AC *; on 1 stored and * generated inputs' made right.c
check "its inputs are not cut" judged 1 "*  input     3$nl            -1 -5000 -5000$nl*" \
    made zero.c
check "--stress on a suite" judged 0 '*AC *; on 69 stored and * generated inputs' \
    --stress=1 --time-limit 60 tromino "$root/build/tromino"
check "--stress with --input" judged 2 '*does not go with --stress' --stress --input two made zero.c
group "from a generator"
rm -rf "$root/build/fixed$work"

# It needs all six cases to fail, and sleeps on fewer, so no machine is quick enough.
printf '6\n1\n2\n3\n4\n5\n6\n' >six
in_c 'int n, sleep(int); scanf("%d", &n); if (n == 6) return 1; sleep(7);'
fails_as "*Shrinking ran out of time at 6 cases, so this input may not be the smallest*RE *" \
    mine.c --input six
group "the time for shrinking"
