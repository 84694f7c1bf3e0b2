# A practice problem's solution, its folder, and the mistakes in its write-up. Takes its name.
. tests/lib/check.sh
. tests/lib/submission.sh
problem=$1
program=$root/build/practice/$problem
solution=$(echo ./*/practice/"$problem.c")
cases=tests/practice/$problem/cases

# passes_cases PROGRAM
passes_cases() {
    judged 0 'AC *' --time-limit 60 --stored "$problem" "$1"
}

# Where the inputs are few, the judge has to run them all. A note would come first in the report.
case $problem in
two_by_n) report="Reached *with every legal input*${nl}AC  1000 of 1000 *" ;;
three_by_n | tile_code) report="Reached *with every legal input*${nl}AC  30 of 30 *" ;;
*) report="*Reached *all answers compared*${nl}AC *" ;;
esac
if in_full; then
    check "the judge accepts it" judged 0 "$report" --time-limit 60 "$problem" "$program"
else
    check "the judge accepts it on the first inputs" \
        judged 0 "*Reached *${nl}AC *" --stress=0.05 --time-limit 60 "$problem" "$program"
fi
if in_full && has_sanitizers; then
    check "under ASan and UBSan" \
        judged 0 "$report" --time-limit 60 --sanitize "$problem" "$solution"
fi
group "answers"

# reads_as_sample FILE
reads_as_sample() {
    "$program" <"$1" >"$work/got" && same_lines "$work/answer" "$work/got"
}

sample=$cases/sample-01.in
"$program" <"$sample" >"$work/answer"
awk '{ printf "%s \r\n", $0 }' "$sample" >"$work/windows"
printf '%s' "$(cat "$sample")" >"$work/unended"
check "CRLF, and spaces at line ends" reads_as_sample "$work/windows"
check "no final line break" reads_as_sample "$work/unended"

# A row is INPUT|MESSAGE, and then |OUTPUT if some answers come before the error.
sed 's| / |\\n|g' "tests/practice/refused/$problem.txt" >"$work/refused"
while IFS='|' read -r input message output; do
    check "'$input' is refused" \
        expect "$input\\n" 1 "$(printf '%b' "$output")" "$message" "$program"
done <"$work/refused"
group "reads its input, or says what is wrong with it"

test_submission "$solution" passes_cases "$work/alone/solution"

# Writes each mistake's input to $work/mistakeN.input, and its diff to $work/mistakeN.diff.
prefix=$work/mistake awk -F '`' '
    /^\*\*.*\*\*, at `/ {
        mistakes++
        sub(/^.*\*\*, at /, "")
        print $2 >(ENVIRON["prefix"] mistakes ".input")
    }
    /^```/ {
        inside = $0 == "```diff"
        next
    }
    inside { print >(ENVIRON["prefix"] mistakes ".diff") }' "${solution%.c}.md"

# edited DIFF: the solution as $work/wrong.c. Each - line has to be one line of it, and gives way
# to the + lines below it.
edited() {
    awk '
        NR == FNR && /^- / {
            right = substr($0, 3)
            wrong[right] = ""
        }
        NR == FNR && /^\+ / { wrong[right] = wrong[right] substr($0, 3) "\n" }
        NR == FNR { next }
        {
            line = $0
            sub(/^ */, "", line)
            found[line]++
            print ((line in wrong) ? wrong[line] : $0)
        }
        END {
            for (right in wrong)
                if (found[right] != 1)
                    exit 1
        }' "$1" "$solution" >"$work/wrong.c"
}

# write_input TEXT: as $work/wrong.in. It is a stored case's name, or has " / " for a line break.
write_input() {
    if [ -f "$cases/$1.in" ]; then
        cat "$cases/$1.in"
    else
        printf '%s\n' "$1" | awk '{ gsub(/ \/ /, "\n") } 1'
    fi >"$work/wrong.in"
}

for diff in "$work"/mistake*.diff; do
    edit=$(sed -n 's/^+ //p' "$diff")
    check "$edit: fits the solution" edited "$diff"
    in_full || continue
    input=$(cat "${diff%.diff}.input")
    write_input "$input"
    check "$edit: builds" compile "$work/wrong" "$work/wrong.c" -w
    check "$edit: fails on $input" \
        judged 1 "*${nl}[WR][AE] *" --time-limit 60 --input "$work/wrong.in" \
        "$problem" "$work/wrong"
    check "$edit: is caught" \
        judged 1 "Smallest failing input:*${nl}[WR][AE] *" --stress=30 --time-limit 1 \
        "$problem" "$work/wrong"
done
if in_full; then
    group "the write-up's mistakes are caught"
else
    group "the write-up's mistakes are edits of the solution"
fi
