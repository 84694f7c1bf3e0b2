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

# runs_here OPTIONS: a mistake that only the sanitizers show waits for make test-all.
runs_here() {
    case $1 in
    *--sanitize*) in_full && has_sanitizers ;;
    esac
}

grep -v '^#' "tests/$problem/mistakes.txt" | grep . >"$work/mistakes"
while IFS='|' read -r verdict input word file options && read -r _ right && read -r _ wrong; do
    if ! runs_here "$options"; then
        continue
    fi
    check "$right is one line of $file" edited "$problem/$file" "$right" "$wrong"
    # shellcheck disable=SC2086 # a list
    check "$wrong" judged 1 "* $input$nl  expected *$word*$nl$verdict *" \
        --time-limit 60 $options "$problem" "$work/mistake.c"
    [ "$file" != textbook.c ] || check "$wrong is in the write-up" in_write_up "$right" "$wrong"
done <"$work/mistakes"
group "mistakes are caught and named"
