# limits.sh, and the ways to compare that it can choose.
# shellcheck disable=SC2016 # for limits.sh
. tests/lib/check.sh
. tests/lib/judging.sh
doubling p

# with_limits STATUS PATTERN TEXT
with_limits() {
    put p/limits.sh "$3\n"
    check "$3" judged "$1" "$2" p --run 'echo 6'
}

with_limits 2 '*p/limits.sh:2: there is no setting called Tolerance; write tolerance' \
    '# Seconds=1\nTolerance=1e-3'
with_limits 2 '*:1: there is no setting called tolerence; *' 'seconds=1 tolerence=1e-3'
with_limits 2 '*:3: there is no setting called time_limit; write seconds' \
    "fields='n\n1 5'\ntime_limit=3"
with_limits 0 '*AC *' 'second=5 most=9 name="a Seconds=1 b"\nfields="n 1 $((second + most))"'
with_limits 2 '*:1: the shell allows no space around =*' 'tolerance = 1e-3'
with_limits 2 '*:1: the shell allows no space around =*' 'seconds= 2'
with_limits 2 '*:1: the fields need plain quotes*' 'fields=n 1 5'
with_limits 0 '*AC *' 'all="n 1 5"; fields=$all seconds=1 # fields=n 1 5'
with_limits 2 '*compare needs lines, words or words-any-case*' 'compare=tokens'
with_limits 2 '*tolerance needs a number below 1*' 'tolerance=1'
with_limits 2 '*p/1.in is not within the fields of limits.sh: line 1: n must be 1..2, got 3*' \
    "fields='n 1 2'"
check "--fields overrides them" judged 0 '*AC *' --fields 'n 1 3' p --run 'echo 6'
mv p/limits.sh p/limits.sh.txt
check "Notepad's name" judged 2 '*p/limits.sh.txt is not read*call it limits.sh' p --run 'echo 6'
rm p/limits.sh.txt
put p/limits.txt 'n is at most 100\n'
check "a note of the user's" judged 0 '*AC *' p --run 'echo 6'
rm p/limits.txt
group "mistakes"

# compares SETTINGS ANSWER OUTPUT PATTERN
compares() {
    put p/limits.sh "$1\n"
    put p/1.out "$2\n"
    put output "$3\n"
    case $4 in
    AC*) code=0 ;;
    *) code=1 ;;
    esac
    check "$1: $3 for $2" judged $code "$4" p --run 'cat output'
}

compares '' '1 2' '1\n2' '*Only whitespace differs.*put compare=words in limits.sh*WA *'
compares '' '12 3' '1 23' "*  got       1 23$nl  [!O]*WA *"
compares '' '1 2' '12' "*Only whitespace differs.$nl  [!I]*WA *"
compares compare=words '1 2' ' 1\n\n2' 'AC *'
compares compare=words '1\n2' '1 2 3' '*WA *'
compares compare=words 'YES' 'yes' '*put compare=words-any-case in limits.sh*WA *'
compares compare=words-any-case 'YES no' 'yes\nNO' 'AC *'
compares tolerance=1e-6 1000000006 999999007 'AC *'
compares tolerance=1e-6 1000000006 999999005 '*WA *'
compares tolerance=1e-6 1000000006 1000000006.01 'AC *'
compares tolerance=0.001 '2000 0.5 x' '2001.5  0.501 x' 'AC *'
compares tolerance=0.001 '0.5' '0.502' '*WA *'
compares tolerance=0.001 '0.5 1' '0.5\n1' '*WA *'
compares tolerance=0.001 '16' '0x10' '*WA *'
compares tolerance=0.001 '0.5' 'nan' '*WA *'
compares '' 0.333333 0.333334 '*Looks like: only the last decimals differ*tolerance=*'
compares '' 0.33 0.333333 '*Looks like: only the last decimals differ*'
compares '' '1 8' '7 2' "*  got       7 2$nl*needs a checker*"
for pair in 5=6 Yes=No '1 8=7'; do
    compares '' "${pair%=*}" "${pair#*=}" "*The answer is p/1.out.$nl  Rerun*"
done
compares '' 5 -1000000002 '*right modulo 1000000007*modulus=1000000007 in limits.sh*'
compares modulus=998244353 5 -77123456 '*Looks like: an overflow, as the output is negative*'
compares '' -5 -77123456 "*The answer is p/1.out.$nl  Rerun*"
compares '' 6 ' \n' \
    "*  got       (only white space)$nl  The input is p/1.in. The answer is p/1.out.$nl  Rerun*"
group "comparing"

# lines N: the numbers from 1 to N.
lines() {
    awk -v n="$1" 'BEGIN { for (i = 1; i <= n; i++) print i }'
}

doubling p
lines 20 >p/1.in
check "twenty lines are whole" judged 1 "*  19$nl            20$nl  expected*" p --run 'echo 7'
lines 21 >p/1.in
check "more are cut" judged 1 "* 5$nl            ... (lines 1 to 5 of 21)$nl*" p --run 'echo 7'
check "so is stderr" judged 1 "*  stderr    17$nl*(16 lines not shown)$nl*" p --run 'cat >&2'
lines 1000 | tr -d '\n' >p/1.in
check "and a long line" judged 1 '*  input     123*... (2,893 bytes in all)*' p --run 'echo 7'
doubling p
check "a NUL" judged 1 '*  got       6\\x00\\x07*' p --run "printf '6\\000\\007'"
put p/1.in 3
check "no last line break" judged 1 '*The input has no line break at its end*' p --run 'echo 7'
group "what is shown"

doubling p
put p/limits.sh "input_file=twice.in output_file=twice.out fields='n 1 5'\n"
from_n streams.c 'printf("%lld\n", 2 * n);'
in_c 'int n; fscanf(fopen("twice.in", "r"), "%d", &n);
    fprintf(fopen("twice.out", "w"), "%d\n", 2 * n);' files.c
for brute in streams.c files.c; do
    cp $brute p/brute.c
    check "with $brute for a brute force" judged 0 '*has to read twice.in*AC  5 of 5 *' \
        p files.c
done
put_case p/twice 4 0
check "what one left behind is no answer" judged 0 '*twice.out (submissions write it)*AC *' \
    p files.c
check "a submission has to use them" judged 1 '*  got       (nothing)*Use the files*WA *' \
    p streams.c
doubling p
check "the setting is named" judged 1 '*Looks like: it reads a file*set input_file and output_f*' \
    p files.c
with_limits 2 '*input_file: a/b has to be a plain name of a file' 'input_file=a/b'
group "named files"
