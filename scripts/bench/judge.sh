# Times the judge against the shell loops that people write in its place.
# Takes $root, $tools and $work, which is the current folder.
: "${root:?}" "${tools:?}" "${work:?}"
build cases-asymtiling build/tools/scripts/judge/judge

mkdir sum
cat >sum/gen.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    srand(atoi(words[count - 1]));
    printf("%d %d\n", rand() % 1000, rand() % 1000);
}
EOF
cat >sum/brute.c <<'EOF'
#include <stdio.h>
int main(void) {
    int a, b;
    if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b);
}
EOF
cp sum/brute.c mine.c
cat >stress_loop <<'EOF'
for program in sum/gen sum/brute mine; do $CC -O2 $program.c -o ${program#*/}; done
seed=1
while [ $seed -le 1000 ]; do
    ./gen $seed >in; ./brute <in >want; ./mine <in >got; diff want got || exit
    seed=$((seed + 1))
done
EOF
cat >cases_loop <<'EOF'
$CXX -O2 mine.cpp -o mine
for input in "$1"/*.in; do ./mine <"$input" | diff - "${input%.in}.out" || exit; done
EOF
{
    echo '#include <bits/stdc++.h>'
    grep -v '^#include' "$root/tests/project/attempts/asymtiling/cache_by_reference.cpp"
} >mine.cpp

# record NAME COMMAND...: adds its wall time, in seconds, to the file NAME.
record() {
    name=$1
    shift
    timed /dev/null report "$@" | awk '{ print $4 / 1000000 }' >>"$name"
    ! grep -Eqv '^(AC|Note:) ' report || die "$* failed: $(cat report)"
}

# The judge's cache is the folder `saved`, so that a first run is one.
record_judge() {
    name=$1
    shift
    record "$name" "$tools/scripts/judge/judge" "$root" "$work/saved" judge "$@"
}

# A timed run ends all that it has started, so this one is not timed.
fill_cache() {
    rm -f saved/cache/header-*
    "$tools/scripts/judge/judge" "$root" "$work/saved" judge asymtiling mine.cpp >/dev/null
    for _ in 1 2 3 4 5 6; do
        sleep 5
        [ "$(find saved -name '*.gch' | wc -l)" -lt 2 ] || break
    done
}

# print_row JOB LOOP JUDGE
print_row() {
    awk -v job="$1" -v loop="$(median <"$2")" -v judge="$(median <"$3")" \
        'BEGIN { printf "| %-47s | %7.2f | %8.2f | %13.2f |\n", job, loop, judge, loop / judge }'
}

for round in 1 2 3 4 5; do
    progress "the judge: round $round of 5"
    rm -rf saved
    record stress_by_loop sh stress_loop
    record_judge stress_by_judge sum mine.c
    have "$CXX" || continue
    record_judge unused asymtiling "$root/asymtiling/textbook.c"
    record cases_by_loop sh cases_loop "$root/build/cases/asymtiling"
    record_judge first_by_judge asymtiling mine.cpp
    fill_cache
    echo "// edit $round" >>mine.cpp
    record_judge again_by_judge asymtiling mine.cpp
done
progress ''

echo '| Job                                             | Loop, s | Judge, s | Times as fast |'
echo '|-------------------------------------------------|--------:|---------:|--------------:|'
print_row '1,000 small generated inputs, first run' stress_by_loop stress_by_judge
if have "$CXX"; then
    print_row 'C++ with bits/stdc++.h on asymtiling, first run' cases_by_loop first_by_judge
    print_row 'The same again, after an edit' cases_by_loop again_by_judge
else
    echo "Skipped: C++, as $CXX is not installed."
fi
