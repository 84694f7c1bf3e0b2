# The submitted file.
. tests/lib/harness.sh
. tests/lib/solution.sh
. tests/lib/input_rules.sh
subject=asymtiling
load_problem $subject

test_cases '1977217850 5823'
test_moduli
test_submission
test_input_rules asymtiling/asymtiling.c '3;4;5;' 92 '' '2;6;' 913227494 n 1000000000000000001

program=build/asymtiling
check "no cases" expect '0\n' 0 '' '' $program
check "10^9 cases" expect '1000000000\n5\n' 1 6 '*line 3: the input ends before n' $program
check "more cases" expect '1000000001\n' 1 '' '*C must be 0..1000000000, got 1000000001' $program
check "no width" expect '1\n0\n' 1 '' '*n must be 1..1000000000000000000, got 0' $program
group "limits"

test_mistakes
