# Generated inputs with whatever a folder has: how far they got, --show and --save.
# shellcheck disable=SC2016 # for the scripts
. tests/lib/check.sh
. tests/lib/judging.sh
with_doublers

put p/limits.sh "fields='n 1 30'\n"
from_n crashes.c 'if (n > 17) abort();'
as_program crashes
check "fields alone find a crash" judged 1 "*  input     18$nl  expected  (not known)*RE *" \
    p crashes
check "but give no AC" judged 2 '*Add a brute.*no answer compared*nothing was compared*' p twice
check "nor in a class" judged 2 'error *nothing was compared*' p twice twice
echo 7 >seven
check "--input shows the run" judged 2 \
    "  output    14$nl  time      * ms$nl  memory    * MB$nl*nothing was compared*" \
    --input seven p twice
from_n p/brute.c 'printf("%lld\n", 2 * n); return n > 9;'
from_n negative.c 'printf("%lld\n", n < 20 ? 2 * n : -n);'
as_program negative
check "a negative number past the reach" judged 0 \
    '*Note: the output is negative on the input * (saved as *AC *' p negative
from_n p/brute.c 'printf("%lld\n", -n); return n > 9;'
from_n negative.c 'printf("%lld\n", -n);'
as_program negative
check "is no news if an answer has one" judged 0 "Note: on 21 inputs [!$nl]*).${nl}Reached *" \
    p negative
doubling q
cp twice.c q/brute.c
check "a brute force alone" judged 0 'Note: no input was generated for q/brute.c*--fields*AC *' \
    q twice
group "what a folder has"

rm -rf p
put p/limits.sh "fields='n 1 50 / n ( a 1 9 ) / q 1 60 / q ( b 1 9 )'\n"
with_list p/brute.c 'puts("0"); return n > 18;'
put_script p/validator.sh 'read -r n; read -r a; read -r q; [ $q -le 9 ]'
in_c 'puts("0");'
as_program mine
check "each size, and the answers" judged 0 \
    "*${nl}Reached n = *, q = 9 of 60; answers compared up to n = [1-9]*, against p/brute.c$nl*" \
    --csv p mine
check "a small domain" judged 0 \
    "Reached n = 9, with every legal input; all answers compared, against q/brute.c${nl}AC *" \
    --fields 'n 1 9' q twice
check "a failure says it too" judged 1 "*${nl}Reached n = *${nl}WA *" --fields 'n 1 9' q square
put q/limits.sh "stress_seconds=0.001 max_cases=3 fields='n 1 1e9'\n"
rm q/1.*
in_c 'puts("0");' q/brute.c
check "a folder's own time" judged 0 '*Reached cases = 3, *AC  [1-9]? of *' q mine
rm q/limits.sh
put_case q/1 3 6
cp twice.c q/brute.c
group "how far it got"

fields='n 1 500 / n ( a 1 1e9 / )'
check "from every stage" judged 0 \
    "smallest-*:$nl  *small-*growing-*limit-*  ... (501 lines in all)${nl}Reached n = 500" \
    --show --fields "$fields"
check "on two screens" test "$(sh "$root/scripts/judge.sh" --show --fields "$fields" | wc -l)" \
    -le 80
put_script g/gen.sh 'echo $1'
slow_check "a generator's" judged 0 "seed-*:$nl  [1-9]*" --show g
check "stored ones, if there are no others" judged 0 "*1:$nl  3" --show q
check "it judges nothing" judged 2 '*--show judges nothing, so it does not go with --fix' \
    --show --fix q twice
group "--show"

check "with answers" judged 0 '*Saved 9 inputs in new/tests, 9 with an answer' \
    --save new/tests --fields 'n 1 9' q
check "they are a problem" judged 0 'AC  9 of 9 *' new/tests twice
mkdir empty
check "with none" judged 0 '*Saved 5 inputs in empty, 0 with an answer' \
    --save empty --fields 'n 1 5'
check "only inputs" matches "$(cat empty/* | sort | tr -d '\n') $(echo empty/*.out)" \
    '12345 */[*].out'
put used/.hidden 'mine'
check "a folder with files" judged 2 '*used already holds files*' --save used --fields 'n 1 5'
check "stays as it was" matches "$(find used -type f)" used/.hidden
check "a file" judged 2 '*seven is not a folder*' --save seven --fields 'n 1 5'
group "--save"

# A run marks its start by making a folder. The judge would keep a file that names mkdir to one run
# at a time, so the name is put together by a macro.
marks() {
    rm -rf p marks
    mkdir marks
    for number in 1 2 3; do
        put_case p/$number $number 0
    done
    in_c "$nl#define CALL(a, b) a##b${nl}long clock(); int CALL(mk, dir)(), access(), n;
        scanf(\"%d\", &n); char *mark[] = {0, \"$PWD/marks/1\", \"$PWD/marks/2\", \"$PWD/marks/3\"};
        CALL(mk, dir)(mark[n], 0700); $1 puts(\"0\");"
}

marks 'while (clock() < 200000) {} if (n == 2 && access(mark[3], 0) == 0) return 1;'
slow_check "slow runs go one at a time" judged 0 'AC  3 of 3 *' --time-limit 1 p mine.c
if [ "$(getconf _NPROCESSORS_ONLN)" -gt 1 ]; then
    marks 'while (n == 2 && access(mark[3], 0) != 0) {}'
    check "quick ones side by side" judged 0 'AC  3 of 3 *' --time-limit 20 p mine.c
else
    skip "runs side by side, as there is one core"
fi
group "the queue"
