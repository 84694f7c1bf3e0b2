# Tests the judge's rules on programs that garble the right answers. Takes $root and $work.

# test_rules PROBLEM: a check for each row of project/rules/PROBLEM.txt. A row's input is its own
# text, "all" the judge's, those with a "slow" limit, the "large" file, or else the "usual" one.
# Those two files are the caller's, in $work.
test_rules() {
    cd "${work:?}" || exit
    export CASES="${root:?}/build/cases/$1"
    grep '^[^#]' "$root/tests/project/rules/$1.txt" | sed 's/ *~ */~/g' >rows
    awk -F '~' '{ print "case " NR ": " $4 " break;" }' rows >faults.h
    # shellcheck disable=SC2086 # CC is a command line
    check "build" ${CC:-cc} -w "-D$1" -I. "$root/tests/project/attempts/faulty.c" -o faulty -lm
    FAULT=0
    while IFS='~' read -r headlines input source fault pattern; do
        export FAULT=$((FAULT + 1))
        check "$fault" finds "$1" "$headlines" "$input" "$source" "${pattern:-*}"
    done <rows
    group "each rule fires, and keeps quiet on a near miss"
}

# finds PROBLEM HEADLINES INPUT SOURCE PATTERN
finds() {
    limit=60 file=''
    case $3 in
    '') file=usual ;;
    all) ;;
    slow) limit=0.1 ;;
    large) limit=0.05 file=large ;;
    *) file=own ;;
    esac
    echo "$3" >own
    printf '%s\n' "$4" >source
    program=./faulty
    [ -z "$4" ] || program='--run=exec ./faulty source'
    sh "$root/scripts/judge.sh" --time-limit $limit ${file:+--input $file} "$1" "$program" >report
    said=$(awk '/^  Looks like: / {
            sub(/\. .*/, "")
            headlines = headlines substr($0, 15) ";"
        }
        END { print headlines ($1 ~ /^(WA|RE|TLE)$/ ? "failed" : $1) }' report)
    matches "$said" "$2${2:+;}failed" && holds report "$5"
}
