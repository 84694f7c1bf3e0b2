# The submitted file.
. tests/lib/harness.sh
. tests/lib/solution.sh
. tests/lib/input_rules.sh
subject=tromino
load_problem $subject

test_cases '2501923453 29872506'
test_submission
long='28 6004799482224316 6004799455507985 6004799550813337 6004799524097007'
hole='65628706 160934058'
test_input_rules tromino/tromino.c "3;$long;1 0 0 0 0;3 8 6 5 " 2 '' "$hole;-1 -1;" '7 6' vD 1000000000000000001

# Slides the end of the first 64 KiB over every byte of a case; the error checks the line count.
split=-1
while [ $((split += 1)) -lt 80 ]; do
    printf "3%$((65533 - split))s\r\n%s\r\n%s\r\n31\r\n" '' "$long" "$long" >"$work/split"
    check "split after $split bytes" expect_file "$work/split" 1 "$hole$nl$hole" \
        'tromino: line 4: K must be 1..30, got 31' "$program"
done
group "buffer boundaries"

check "no cases" expect '0\n' 0 '' '' "$program"
check "10^9 cases" expect '1000000000\n3 8 6 5 2\n' 1 '7 6' '*line 3: the input ends before K' "$program"
check "more cases" expect '1000000001\n' 1 '' '*T must be 0..1000000000, got 1000000001' "$program"
for k in 0 31 64 4294967297; do
    check "K = $k" expect "1\n$k 0 0 0 1\n" 1 '' "*line 2: K must be 1..30, got $k" "$program"
done
# The bytes beside '0'..'9', and digits with the top bit set, must not pass for digits in a word.
for byte in / : '\260' '\271'; do
    check "$byte among digits" expect "1\n30 123${byte}567890123456 0 0 0\n" 1 '' '*vA must be a whole number*' "$program"
done
group "limits"

test_mistakes
