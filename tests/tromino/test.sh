# What is particular to this problem's input: a large T takes the reader's fast lane.
. tests/lib/check.sh
. tests/lib/input_rules.sh

long='28 6004799482224316 6004799455507985 6004799550813337 6004799524097007'
hole='65628706 160934058'
test_input_rules "3;$long;1 0 0 0 0;3 8 6 5 " 2 '' "$hole;-1 -1;" '7 6' vD 1000000000000000001
test_textbook '1 3 8 6 5 %s' 'a count' 1000000000000000001
tromino=build/tromino
if in_full && has_sanitizers; then # the other programs' readers are copies of this one
    tromino=$work/sanitized
    build_sanitized tromino/tromino.c
    check_rules "$tromino"
    group "input rules, under ASan and UBSan"
fi

# Slides the end of the first 128 KiB over every byte of a case; the error checks the line count.
split=0
while [ $split -lt 80 ]; do
    printf "1001 %$((131070 - split))s\r\n%s\r\n%s\r\n31\r\n" '' "$long" "$long" >"$work/split"
    check "split after $split bytes" expect_file "$work/split" 1 "$hole$nl$hole" \
        'tromino: line 4: K must be 1..30, got 31' "$tromino"
    split=$((split + 1))
done
for k in 0 31 64 4294967297; do
    check "K = $k" expect "1001\n$long\n$k 0 0 0 1\n" 1 "$hole" \
        "*line 3: K must be 1..30, got $k" "$tromino"
done
# The bytes beside '0'..'9', and digits with the top bit set, must not pass for digits in a word.
for byte in / : '\260' '\271'; do
    check "$byte among digits" expect "1001\n$long\n30 123${byte}567890123456 0 0 0\n" 1 "$hole" \
        '*vA must be a whole number*' "$tromino"
done
for line in '3 8 6 5 2\r' '3\t8  6 5 2 \n\n' '+3 008 6 5 2\n' '3 8 6\n5 2\n' \
    '3\302\2408 6 5 2\n' '3 8 6 5 2\0323 8 6 5 2\n'; do
    check "$line" expect "1001\n$long\n$line$long\n" 1 "$hole${nl}7 6*$nl$hole" \
        '*the input ends before K' "$tromino"
done
for count in 1000000000000000001 18446744073709551624 000001000000000000000001; do
    check "the count $count" expect "1001\n$long\n3 $count 6 5 2\n" 1 "$hole" \
        '*line 3: vA must be 0..*' "$tromino"
done
for line in '3 + 6 5 2' '3 8+6 5 2' '3 ++8 6 5 2' '3 8 6 5 2x' '3 8 6 5 :'; do
    check "$line" expect "1001\n$long\n$line\n$long\n" 1 "$hole" \
        '*line 3: v? must be a whole number*' "$tromino"
done
most=1000000000000000000
check "the largest counts" expect "1001\n30 $most $most $most $most\n$long\n" 1 "-1 -1$nl$hole" \
    '*line 4: the input ends before K' "$tromino"
# Each shape is the gap between numbers, the gap between cases, and the line of the third case.
while IFS='|' read -r gap between line; do
    spaced="3${gap}8${gap}6${gap}5${gap}2$between"
    check "lines are counted in $spaced" expect "1001$between$spaced${spaced}31\n" 1 \
        "7 6${nl}7 6" "*line $line: K must be 1..30, got *31" "$tromino"
done <<'EOF'
 | |1
 |\n    |4
 |\r\n\r\n|7
\n|\n|12
\r|\r|12
\r\n|\r\n|12
   +|\n+|4
 00000000000000000000|\t\n|4
EOF
check "UTF-16" expect "$(spelled "1001;$long;$long;" 's/./&\\000/g; s/^/\\377\\376/')" \
    1 "$hole$nl$hole" '*line 4: *' "$tromino"
check "a read error" expect "1001\n$long\n3 8 6 5 2" 1 "$hole" '*cannot read the input' \
    probe stalled "$tromino"
group "the fast lane"

check "no cases" expect '0\n' 0 '' '' "$tromino"
check "10^9 cases" expect '1000000000\n3 8 6 5 2\n' 1 '7 6' \
    '*line 3: the input ends before K' "$tromino"
check "more cases" expect '1000000001\n' 1 '' \
    '*T must be 0..1000000000, got 1000000001' "$tromino"
check "memory does not grow" streams "$long" "$hole"
check "typed" expect '2\n3 8 6 5 2\n' 0 '7 6' '' probe typed build/tromino
group "limits"
