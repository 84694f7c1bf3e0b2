# Makes each edit in a problem's mistakes.txt, and asks the judge. Takes the problem's name.
. tests/lib/check.sh
problem=$1

# edited FILE RIGHT WRONG: with the one line changed.
edited() {
    right=$2 wrong=$3 awk '
        {
            line = $0
            sub(/^ */, "", line)
            found += line == ENVIRON["right"]
            print (line == ENVIRON["right"] ? ENVIRON["wrong"] : $0)
        }
        END { exit found != 1 }' "$1" >"$work/mistake.c"
}

in_write_up() {
    grep -A 1 -xF -e "- $1" "$problem/README.md" | grep -qxF -e "+ $2"
}

# runs_here OPTIONS: make test judges the first mistake of each problem, and make test-all the rest.
runs_here() {
    case $1 in
    *--sanitize*) in_full && has_sanitizers ;;
    *) in_full || [ "$number" -eq 1 ] ;;
    esac
}

grep -v '^#' "tests/$problem/mistakes.txt" | grep . >"$work/mistakes"
number=0
while IFS='|' read -r verdict input word file options && read -r _ right && read -r _ wrong; do
    number=$((number + 1))
    check "$right is one line of $file" edited "$problem/$file" "$right" "$wrong"
    [ "$file" != textbook.c ] || check "$wrong is in the write-up" in_write_up "$right" "$wrong"
    runs_here "$options" || continue
    # shellcheck disable=SC2086 # a list
    check "$wrong" judged 1 "* $input$nl  expected *$word*$nl$verdict *" \
        --time-limit 60 $options "$problem" "$work/mistake.c"
done <"$work/mistakes"
group "mistakes are caught and named"
