# A practice problem's solution, its folder, and the mistakes in its write-up. Takes its name.
. tests/lib/check.sh
. tests/lib/submission.sh
problem=$1
program=$root/build/practice/$problem
solution=$(echo ./*/practice/"$problem.c")

# as_lines TEXT: a printf format, from an input that is written with " / " for a line break.
as_lines() {
    printf '%s\\n' "$1" | sed 's| / |\\n|g'
}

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
check "the judge accepts it" judged 0 "$report" --time-limit 60 "$problem" "$program"
if in_full && has_sanitizers; then
    check "under ASan and UBSan" \
        judged 0 "$report" --time-limit 60 --sanitize "$problem" "$solution"
fi
group "answers"

sample=tests/practice/$problem/cases/sample-01.in
answer=$("$program" <"$sample")
awk '{ printf "%s \r\n", $0 }' "$sample" >"$work/windows"
check "CRLF, and spaces at line ends" expect_file "$work/windows" 0 "$answer" '' "$program"
check "no final line break" expect "$(cat "$sample")" 0 "$answer" '' "$program"
grep "^$problem|" tests/practice/refused.txt >"$work/refused"
while IFS='|' read -r _ input message; do
    check "'$input' is refused" expect "$(as_lines "$input")" 1 '' "$message" "$program"
done <"$work/refused"
group "reads its input, or says what is wrong with it"

test_submission "$solution" passes_cases "$work/alone/solution"

# Writes each mistake's input to $work/mistakeN.input, and its diff to $work/mistakeN.diff.
prefix=$work/mistake awk -F '`' '
    /^\*\*.*\*\*, at `/ {
        mistakes++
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

for diff in "$work"/mistake*.diff; do
    input=$(cat "${diff%.diff}.input")
    edit=$(sed -n 's/^+ //p' "$diff")
    # shellcheck disable=SC2059 # the escapes are the point
    printf "$(as_lines "$input")" >"$work/wrong.in"
    check "$edit: fits the solution" edited "$diff"
    check "$edit: builds" compile "$work/wrong" "$work/wrong.c" -w
    check "$edit: fails on $input" \
        judged 1 "*${nl}WA *" --time-limit 60 --input "$work/wrong.in" "$problem" "$work/wrong"
    check "$edit: is caught" \
        judged 1 "Smallest failing input:*${nl}WA *" --stress=30 --time-limit 0.5 \
        "$problem" "$work/wrong"
done
group "the write-up's mistakes are caught"
