# The judge, on each way that a run can end.
. tests/lib/check.sh
. tests/lib/judging.sh

check "AC" judged 0 'AC  109 of 109 inputs passed*' \
    --time-limit=60 asymtiling/ "$root/build/asymtiling"
script 'echo 0; exit 3'
fails_as "*exit code 3*${nl}RE *" mine --input two
# shellcheck disable=SC2016 # for the script
script 'read -r n; read -r n; [ $n -lt 3 ] || kill -ABRT $$; echo 1'
fails_as "*  1$nl  expected *Later: RE, *SIGABRT*1 / 3$nl*WA *" mine
in_c 'for (;;) puts("0123456789012345678901234567890123456789");'
fails_as "*${nl}OLE *" mine.c --input one
in_c 'for (int i = 0; i < 25000; i++) *(volatile char *)malloc(4000) = 1;'
fails_as "*more than 64 MB*${nl}MLE *" mine.c --input one
fails_as "*${nl}WA *peak [19]?*.? MB" mine.c --memory-limit 500 --input one
in_c 'int ends[2], pipe(int *), fork(void); long read(), write(); pipe(ends);
    if (fork()) return read(ends[0], ends, 1), puts("2\n6"), 0;
    for (int i = 0; i < 25000; i++) *(volatile char *)malloc(4000) = 1;
    write(ends[1], ends, 1);'
if [ -d /proc/self ]; then
    fails_as "*${nl}MLE *" mine.c --input one
else
    skip "a child's memory, as there is no /proc"
fi
script 'sleep 0.5; printf "2\n6\n"'
check "waiting is not CPU time" judged 0 'AC *' --time-limit 0.4 --input two asymtiling mine
script 'while :; do :; done'
fails_as "*after 0.05 s*${nl}TLE  0 of 109 inputs passed, 108 not run*" mine --time-limit 0.05
script '(sleep 20; echo left behind >&4) & sleep 20'
fails_as "*${nl}TLE *, slowest 50 ms (given), *" mine --time-limit 0.05 --input one
if in_full && has_sanitizers; then
    in_c 'int n; scanf("%*d %d", &n); return n * 1000000000 == 7 + rand() % 2;'
    fails_as "*  3$nl*finding   mine.c:3:*signed integer overflow*${nl}RE *" mine.c --sanitize
    in_c 'char *volatile memory = malloc(1); free(memory); return *memory;'
    fails_as "*finding   AddressSanitizer: heap-use-after-free*${nl}RE *" \
        mine.c --sanitize --input one
fi
group "verdicts"
