# A problem as a folder: the layouts that people have, and each way in which one can be wrong.
. tests/lib/check.sh
. tests/lib/judging.sh

in_c 'int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b);' sum.c
check "build" compile sum sum.c -w
put_script zero 'echo 0'

put oj/test/sample-1.in '1 2\n'
put oj/test/sample-1.out '3\n'
put oj/test/sample-2.IN '\357\273\27710 20\r\n'
put oj/test/sample-2.OUT '\357\273\27730\r\n'
find oj | sort >before
check "oj's" judged 0 'AC  2 of 2 inputs passed, *; on 2 stored inputs' oj ./sum
check "a rerun" judged 1 '*  Rerun: * --input * oj ./zero*' oj/ ./zero
find oj | sort >after
check "nothing is written into it" same_lines before after

put '두 수/in/가 10.txt' '4 4'
put '두 수/out/가 10.txt' '8'
put '두 수/in/가 9.txt' '3 3'
put '두 수/out/가 9.txt' '6'
put '두 수/in/가 1.txt' '11 11'
put '두 수/out/가 1.txt' '22'
check "in/ and out/" judged 0 'AC  3 of 3 *' '두 수' ./sum
check "smallest first, then in natural order" judged 1 '*  input     3 3*' '두 수' ./zero

cp -R oj tromino
check "one of our names" judged 2 '*Write ./tromino for the folder*' tromino ./zero
check "./ names a folder" judged 0 'AC  2 of 2 *' ./tromino ./sum
group "layouts"

# refused PATTERN FILE TEXT: a copy of the folder oj, with that file, is an error.
refused() {
    rm -rf p
    cp -R oj p
    put "p/$2" "$3"
    check "$3" judged 2 "judge.sh: $1" p ./sum
}

mkdir empty
check "no case" judged 2 'judge.sh: empty has no case*' empty ./sum
refused 'p/limits.sh: seconds *fast*' limits.sh 'seconds=fast\n'
refused 'p/limits.sh: seconds *' limits.sh 'seconds=99999999999999999999\n'
refused 'p/limits.sh: modulus *' limits.sh 'modulus=1\n'
refused 'p/limits.sh: fields*' limits.sh "fields='n 1'\n"
refused 'p/limits.sh: fields*m*' limits.sh "fields='n 1 m'\n"
refused 'p/limits.sh: fields*' limits.sh "fields='n 1 9 / n ( a 1 9'\n"
refused "the problem's p/reference.c does not compile*" reference.c 'lost'
refused "the problem's p/reference.c failed *exit code 3*" reference.c 'int main() { return 3; }'
refused "the problem's p/checker.c failed *exit code 3*" checker.c 'int main() { return 3; }'
put p/gen.c ''
put p/gen.py ''
check "two generators" judged 2 '*p/gen.c and p/gen.py are both called*' p ./sum
rm p/checker.c p/gen.*
cp sum.c p/reference.c
put_script p/gen.sh 'yes'
check "a generator that floods" judged 2 "*the problem's p/gen.sh failed *output*" p ./sum
rm p/gen.sh
put p/test/sample-1.out '4\n'
for run in first second; do
    check "a reference that disagrees, on the $run run" \
        judged 1 '*sample-1.out differs from the answer of the reference*WA *' p ./sum
done
check "--stress needs inputs" judged 2 '*--stress cannot generate inputs*' --stress oj ./sum
check "--input needs an answer" judged 2 '  output    6*nothing was compared*' --input two oj ./sum
group "a folder's faults are errors"

# finds HEADLINE ANSWER OUTPUT: both are printf formats.
finds() {
    put f/a.in '1\n'
    put f/a.out "$2"
    put output "$3"
    sh "$root/scripts/judge.sh" f --run 'cat output' >report || :
    check "$3 is wrong" holds report "*${nl}WA  0 of 1 *"
    check "$3" matches "$(sed -n 's/^  Looks like: \([^.]*\)\..*/\1/p' report)" "$1"
}

finds 'the wrong letter case' 'YES\n' 'Yes\n'
finds '' 'YES\n' 'No\n'
finds 'too few decimals' '0.333333\n' '0.33\n'
finds '' '0.333333\n' '0.34\n'
finds 'an answer wrapped at 2^31' '3000000000\n' '-1294967296\n'
finds '' '3000000000\n' '1294967295\n'
finds 'an answer wrapped at 2^63' '10000000000000000000\n' '-8446744073709551616\n'
finds 'the right lines in another order' 'a\nb\nc\n' 'c\nb\na\n'
finds '' 'YES\nNO\n' 'NO\nYES\n'
finds '' ' a\n b\nc\n' 'c\nb\na\n'
finds 'each answer is printed twice' '1\n2\n' '1\n1\n2\n2\n'
finds 'it stops early' '1\n2\n3\n' '1\n2\n'
finds 'no output' '1\n' ''
finds '' 'The sum is 7.\n' 'The sum: 7.\n'
check "the place in a text" holds report '*line 1, at column 8: "sum: 7.", not "sum is 7.".*'
group "findings for any problem"

# Each run takes the processor time that its size calls for, however busy the machine is.
for size in 1 300 900 2700 90000; do
    put "growth/$size.out" '0\n'
    awk -v n=$size 'BEGIN { print n; while (n--) print 1 }' >"growth/$size.in"
done

# takes MICROSECONDS: a program that takes that long on n numbers, as mine.c.
takes() {
    printf '%s\n' '#include <stdio.h>' '#include <time.h>' 'int main(void) { double n;' \
        "scanf(\"%lf\", &n); while (clock() < ($1) / 1e6 * CLOCKS_PER_SEC) {}" \
        'puts("0"); }' >mine.c
}

takes 'n * n / 15'
check "the square" judged 1 '*Looks like: time that grows as the square*TLE *' growth mine.c
takes 'n * 100'
check "a straight line" judged 1 "*not finished after 2 s$nl  The input*.in.$nl  Find a fix*" \
    growth mine.c

# The same times are no square if the count of cases is what grows.
put growth/limits.sh 'max_cases=90000\n'
takes 'n * n / 15'
check "more cases" judged 1 "*not finished after 2 s$nl  The input*.in.$nl  Find a fix*" \
    growth mine.c
group "how time grows"
