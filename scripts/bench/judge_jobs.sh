# Writes the problems that judge.sh times, and the shell loop for each, into the current folder.
# Takes $root and $PYTHON.
: "${root:?}"

# Two numbers and their sum, all in C.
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
cat >sum_loop <<'EOF'
for program in sum/gen sum/brute mine; do $CC -O2 $program.c -o ${program#*/}; done
seed=1
while [ $seed -le 1000 ]; do
    ./gen $seed >in; ./brute <in >want; ./mine <in >got; diff want got || exit
    seed=$((seed + 1))
done
EOF

# A C++ file on asymtiling's stored cases.
{
    echo '#include <bits/stdc++.h>'
    grep -v '^#include' "$root/tests/project/attempts/asymtiling/cache_by_reference.cpp"
} >mine.cpp
cat >cases_loop <<'EOF'
$CXX -O2 mine.cpp -o mine
for input in "$1"/*.in; do ./mine <"$input" | diff - "${input%.in}.out" || exit; done
EOF

# The largest sum of a stretch of a list, with a generator and a brute force in Python. Every third
# seed gives only negative numbers, where wrong.cpp takes the empty stretch.
mkdir stretch
cat >stretch/gen.py <<'EOF'
import random, sys
seed = int(sys.argv[1])
random.seed(seed)
n = random.randint(5, 20)
print(n)
print(*(random.randint(-99, 99 if seed % 3 else -1) for _ in range(n)))
EOF
cat >stretch/brute.py <<'EOF'
n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[i:j + 1]) for i in range(n) for j in range(i, n)))
EOF
cat >right.cpp <<'EOF'
#include <bits/stdc++.h>
int main() {
    int n, a, ending_here = 0, best = INT_MIN;
    std::cin >> n;
    while (std::cin >> a) {
        ending_here = std::max(ending_here + a, a);
        best = std::max(best, ending_here);
    }
    std::cout << best << "\n";
}
EOF
sed 's/INT_MIN/0/' right.cpp >wrong.cpp
cat >stretch_loop <<'EOF'
$CXX -O2 "$1" -o mine
seed=1
while [ $seed -le "$2" ]; do
    $PYTHON stretch/gen.py $seed >in; $PYTHON stretch/brute.py <in >want
    ./mine <in >got; diff want got || exit
    seed=$((seed + 1))
done
EOF

# The same problem as a Kattis package, with 40 tests, a validator and four solutions.
write_package() {
    mkdir -p package/data/secret package/input_validators package/submissions/accepted \
        package/submissions/wrong_answer
    printf 'problem_format_version: 2025-09\nlimits:\n  time_limit: 1\n' >package/problem.yaml
    printf 'n = int(input())\nexit(42 if len(input().split()) == n else 43)\n' \
        >package/input_validators/validate.py
    cp right.cpp stretch/brute.py package/submissions/accepted
    sed 's/int n, a/long long n, a/' right.cpp >package/submissions/accepted/wide.cpp
    cp wrong.cpp package/submissions/wrong_answer
    seed=1
    while [ $seed -le 40 ]; do
        test=package/data/secret/$seed
        $PYTHON stretch/gen.py $seed >$test.in
        $PYTHON stretch/brute.py <$test.in >$test.ans
        seed=$((seed + 1))
    done
}
cat >package_loop <<'EOF'
for input in package/data/*/*.in; do
    $PYTHON package/input_validators/validate.py <$input; [ $? = 42 ] || exit
done
for file in package/submissions/*/*; do
    case $file in *.py) run="$PYTHON $file" ;; *) $CXX -O2 $file -o mine; run=./mine ;; esac
    for input in package/data/*/*.in; do
        $run <$input | cmp -s - ${input%.in}.ans || { echo "$file fails $input"; break; }
    done
done
EOF
