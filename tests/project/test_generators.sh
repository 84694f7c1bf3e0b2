# A problem's generator and validator are tried before they are believed.
# shellcheck disable=SC2016 # for the scripts
. tests/lib/check.sh
. tests/lib/judging.sh
with_doublers

mkdir hurried
cp twice hurried/brute.bin
check "out of time, the limits are still run" judged 0 \
    '*Time ran out before * more large inputs*Reached n = 1000000;*AC *' \
    --stress=0.001 --fields 'n 1 1e6' hurried twice

put_script hurried/gen.sh 'echo $1; [ $1 != 1 ] || sleep 1.1'
check "the time is CPU time" judged 1 '*seed 20 of*' --stress=1 hurried --run \
    'read -r n; echo $((n == 20 ? 0 : 2 * n))'

# generates BODY: a fresh folder p, whose gen.c has the seed s.
generates() {
    rm -rf p
    mkdir p
    cp twice p/brute.bin
    printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' '#include <time.h>' \
        '#include <unistd.h>' "int main(int c, char **v) { int s = atoi(v[c - 1]); $1 }" >p/gen.c
}

generates 'printf("%d\n", s % 6);'
check "repeats count once" judged 0 '*AC  6 of 6 inputs passed, *; on 6 generated inputs' \
    --stress=0.001 p twice
put_case p/1 3 6
check "nor does a stored one count again" judged 0 '*; on 1 stored and 5 generated inputs' \
    --csv p twice
slow_check "--stress ends with the domain" judged 0 '*AC  6 of 6 *' --stress=200 p twice
generates 'printf("%d\n", rand() % 200);'
check "no seed" judged 2 '*p/gen.c ignores its seed*srand(atoi(argv?1?))*' --csv p twice
generates 'FILE *f = fopen("calls", "a"); putc(0, f); printf("%ld\n", ftell(f) / 9);'
check "a clock in seconds" judged 2 '*ignores its seed: 1?? seeds gave*' --csv p twice
generates 'printf("%d\n", getpid());'
slow_check "a finer clock" judged 0 'Note: p/gen.c ignores its seed*AC *' --stress=0.1 p twice
slow_check "but not for a class" judged 2 '*a class needs the same inputs*' --csv p twice
generates 'fputs("1\n", fopen("input.txt", "w"));'
check "it prints nothing" judged 2 "*the problem's p/gen.c printed nothing*" p twice
generates 'int n; fscanf(fopen("words.txt", "r+"), "%d", &n); printf("%d\n", n + s % 2);'
put p/words.txt '7\n'
check "it reads a file beside it" judged 1 "*  input     8$nl*" --stress=0.001 p square
generates 'if (s == 3) return 4; puts("1");'
check "it fails" judged 2 '*p/gen.c failed with the seed 3: exit code 4' p twice
generates 'printf("%d\n", s);'
check "it breaks the fields" judged 2 '*with the seed 6, breaks --fields: *n must be 1..5, got 6' \
    --fields 'n 1 5' p twice
generates 'printf("%d\n", s % 6);'
rm p/brute.bin
put_case p/1 3 6
check "with no brute force it finds crashes" judged 1 '*The input is seed 5 of p/gen.c.*RE *' \
    p --run 'read -r n; [ $n != 5 ] && echo 6'
generates 'puts("0");'
check "a solution in its place" judged 2 '*p/gen.c ignores its seed: 100 seeds gave 1 diff*' \
    p --run 'exit 1'
generates 'printf("[%d]\n", s);'
rm p/brute.bin
put_case p/1 3 6
cp twice.c p/brute.c
check "a brute force in C cannot read it" judged 2 '*p/brute.c failed on *could not read*p/gen.c*' \
    p twice
rm p/brute.c
put_script p/brute.sh 'grep -q ^3 && echo 6 || ! printf "  File \"\nValueError\n" >&2'
check "nor can one that raises an error" judged 2 '*p/brute.sh failed on *could not read*' p twice
put_script p/brute.sh 'read -r n; [ $n -le 20 ] && echo $((2 * n)) && exit
    ! printf "  File \"\nValueError\n" >&2'
put p/gen.c '#include <stdio.h>\n#include <stdlib.h>
    int main(int c, char **v) { printf("%%d\\n", atoi(v[1]) %% 30); }\n'
check "even if it has read smaller ones" judged 2 '*p/brute.sh failed on *seed-21*ValueError*' \
    --csv p twice
group "generators"

generates 'printf("%d\n", 500 + s);'
put p/limits.sh "fields='n 1 2000'\n"
check "its inputs are not cut" judged 1 "*  input     501$nl*only if a validator*" p square
put_script p/validator.sh 'read -r n; [ $n -ge 7 ] && exit 42; echo "too small" >&2; exit 43'
check "unless a validator vouches" judged 1 "*  input     7$nl*" p square
rm p/gen.c
slow_check "nor is a sampled input that it rejects used" judged 0 \
    '*Note: * generated inputs are illegal, and were not used*too small*AC *' --csv p twice
check "nor is the user's" expect 5 2 '' '*is not a legal input: p/validator.sh rejects it*' \
    sh "$root/scripts/judge.sh" --input - p twice
put_script p/validator.sh 'read -r n; [ $n != 2 ] || echo invalid'
check "its words decide nothing" judged 0 '*AC  1 file*' --csv p twice
check "but are shown" judged 1 '*p/validator.sh accepts the input by its exit code*: invalid*' \
    --fields 'n 2 2' p --run 'echo 5'
put_script p/validator.sh 'read -r n; [ $n != 2 ] || ! printf "  File \"\nNameError\n" >&2'
check "it is faulty" judged 2 '*p/validator.sh failed on *NameError*' p twice
put_script p/validator.sh 'read -r n; [ $((n % 40)) = 0 ]'
slow_check "a strict one gets further rounds" judged 0 '*of the [2-9]?? generated inputs are*AC *' \
    --csv p twice
put_script p/validator.sh 'exit 1'
check "it rejects everything" judged 2 '*all 9 generated inputs are illegal; make --fields*' \
    --fields 'n 1 9' p twice
put_case p/1 3 6
check "it rejects a stored input" judged 2 '*p/1.in is a stored input, but p/validator.sh rej*' \
    p twice
group "validators"

rm -rf p
put p/limits.sh "fields='n 0 100 / n ( a 0 1000000000 )'\n"
with_list p/brute.c 'puts("no");'
with_list repeats.c 'for (int i = 1; i < n; i++) if (a[i] == a[0] && a[0] > 999) n = -1;
    puts(n < 0 ? "yes" : "no");'
as_program repeats
check "from the fields to the smallest input" judged 1 "*  input     2$nl* 1000 1000$nl*" \
    p repeats
put p/limits.sh "max_cases=100 fields='n 1 2000 / n ( a 1 9 ) {sum(n)<=2000}'\n"
in_c 'puts("0");' p/brute.c
in_c 'int t, n, a; scanf("%d", &t);
    while (t--) for (scanf("%d", &n), n > 1500 ? abort() : (void)0; n--;) scanf("%d", &a);
    puts("0");'
as_program mine
slow_check "one case reaches its limit" judged 1 '*,RE,*1 / 1501 / 1 1 *' --csv p mine
group "inputs from the fields"
