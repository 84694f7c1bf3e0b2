# Puts seeded faults into right programs, and times --fix on those that then compile and fail.
# Takes $root and $work, which is the current folder. $FAULTS is how many to put in each program.
: "${root:?}" "${work:?}"
attempts=tests/project/attempts

# try_fault LANGUAGE FILE SEED: adds LANGUAGE REPAIRED JUDGING_TIME WHOLE_TIME to `trials`. It fails
# if the fault is not one to search for.
try_fault() {
    folder=${2%/*} faulty=${2##*/}
    awk -v seed="$3" -f "$root/scripts/bench/fault.awk" "$root/$2" >"$faulty"
    judging=$(timed /dev/null report sh "$root/scripts/judge.sh" "${folder##*/}" "$faulty")
    grep -q '^  Find a fix: ' report || return 1
    whole=$(timed /dev/null report sh "$root/scripts/judge.sh" --fix "${folder##*/}" "$faulty")
    echo "$(grep -c '^  Fix: ' report) $judging $whole" |
        awk -v language="$1" '{ print language, $1, $5, $10 }' >>trials
}

# seconds LANGUAGE COLUMN: the median over its repairs.
seconds() {
    awk -v language="$1" -v column="$2" '$1 == language && $2 { print $column / 1000000 }' trials |
        median
}

: >trials
while read -r language tool file; do
    if ! have "$tool"; then
        echo "Skipped: $file, as $tool is not installed."
        continue
    fi
    found=0 seed=0
    while [ $found -lt "${FAULTS:-5}" ] && [ $seed -lt 100 ]; do
        seed=$((seed + 1))
        progress "$file: fault $((found + 1))"
        if try_fault "$language" "$file" $seed; then
            found=$((found + 1))
        fi
    done
done <<EOF
C make tromino/textbook.c
C make asymtiling/textbook.c
C make domino_grid/textbook.c
C++ c++ $attempts/asymtiling/cache_by_reference.cpp
C++ c++ $attempts/domino_grid/memo_of_minus_ones.cpp
C++ c++ $attempts/domino_grid/table_on_the_stack.cpp
Python python3 $attempts/asymtiling/with_a_dictionary.py
Python python3 $attempts/domino_grid/row_by_row.py
Java javac $attempts/asymtiling/bottom_up.java
EOF
progress ''
rm -rf "$root/build/fixed$work"

echo '| Language | Faults | Repaired | Median s, judging alone | Median s, with --fix |'
echo '|----------|-------:|---------:|------------------------:|---------------------:|'
for language in C C++ Python Java; do
    printf '| %-8s | %6d | %8d | %23.1f | %20.1f |\n' "$language" \
        "$(grep -c "^$language " trials)" "$(grep -c "^$language 1 " trials)" \
        "$(seconds "$language" 3)" "$(seconds "$language" 4)"
done
