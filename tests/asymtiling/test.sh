# What is particular to this problem's input.
. tests/lib/check.sh
. tests/lib/input_rules.sh

test_input_rules '3;4;5;' 92 '' '2;6;' 913227494 n 1000000000000000001
test_textbook '1 %s' n 101

program=build/$subject
check "no cases" expect '0\n' 0 '' '' "$program"
check "10^9 cases" expect '1000000000\n5\n' 1 6 \
    '*line 3: the input ends before n' "$program"
check "more cases" expect '1000000001\n' 1 '' \
    '*C must be 0..1000000000, got 1000000001' "$program"
check "no width" expect '1\n0\n' 1 '' '*n must be 1..1000000000000000000, got 0' "$program"
check "memory does not grow" streams 92 913227494
check "typed" expect '2\n5\n' 0 6 '' probe typed "$program"
group "limits"
