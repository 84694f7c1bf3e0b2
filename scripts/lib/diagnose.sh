# From a failed run to its explanation. The failure is kept as the case $work/failure.

# only_whitespace CASE: says "yes" if the run that just ended is wrong in nothing else.
only_whitespace() {
    [ "$verdict" = WA ] &&
        [ "$(tr -d ' \t\r\n' <"$1.out" | cksum)" = "$(tr -d ' \t\r\n' <"$work/got" | cksum)" ] &&
        echo yes
}

# keep_failure CASE: remembers the run that just ended.
keep_failure() {
    failed=$verdict ending=$outcome status=$code whitespace=$(only_whitespace "$1")
    cp "$1.in" "$work/failure.in"
    cp "$1.out" "$work/failure.out"
    cp "$work/got" "$work/failure.got"
    cp "$work/errors" "$work/failure.errors"
}

# Drops ever smaller runs of cases while the failure stays the same. Later ones go first, so
# that the smallest culprit remains. It gives up on a failure that needs many cases, and after
# 20 seconds of the submission's time. Sets $remark if several cases are left.
shrink() {
    remark=''
    [ "$max_cases" -gt 0 ] || return 0
    read -r cases <"$work/failure.in"
    run=$cases budget=20000000
    while [ "$run" -gt 1 ] && [ $((cases / run)) -le 8 ]; do
        run=$(((run + 1) / 2)) last=$cases
        while [ "$last" -gt 0 ] && [ "$budget" -gt 0 ]; do
            progress "shrinking $cases cases"
            first=$((last > run ? last - run + 1 : 1))
            rest=$((cases - (last - first + 1)))
            [ "$rest" -gt 0 ] || break
            sed "1s/.*/$rest/; $((first + 1)),$((last + 1))d" "$work/failure.in" >"$work/trial.in"
            sed "$first,${last}d" "$work/failure.out" >"$work/trial.out"
            run_case "$work/trial"
            if [ "$verdict$(only_whitespace "$work/trial")" = "$failed$whitespace" ]; then
                keep_failure "$work/trial"
                cases=$rest
            elif [ "$failed" = TLE ] && [ $((4 * micros)) -gt $((1000 * milliseconds)) ]; then
                remark="It is slow throughout, not stuck on one case."
                return
            fi
            budget=$((budget - micros)) last=$((first - 1))
        done
    done
    [ "$cases" = 1 ] || remark="These $cases cases fail together."
    [ "$cases" = 1 ] || [ "$budget" -gt 0 ] || remark="Shrinking ran out of time at $cases cases."
}

# Notes the submission's answer to a case, for name_mistake.
record_answer() {
    if [ "$verdict" = AC ]; then
        printf '%s\n' "$1" >>"$work/right"
    else
        printf '%s %s\n' "$(cksum <"$work/tidy")" "$1" >>"$work/wrong"
    fi
}

answers_alike() {
    while read -r sum size case; do
        [ "$("$1" <"$case.in" | cksum)" = "$sum $size" ] || return
    done <"$work/wrong"
    [ ! -f "$work/right" ] || while read -r case; do
        "$1" <"$case.in" | cmp -s - "$case.out" || return
    done <"$work/right"
}

# Prints the known mistake that gives the submission's answer to every case, if just one does.
name_mistake() {
    progress "comparing with known mistakes"
    sources=$(cd "$root" && grep -l '^ \* Verdict: WA' "tests/$problem/wrong"/*.c) || return 0
    # shellcheck disable=SC2046 # these paths hold no spaces
    build $(echo "$sources" | sed 's|^|build/tools/|; s/\.c$//')
    set --
    for source in $sources; do
        ! answers_alike "$tools/${source%.c}" || set -- "$@" "$source"
    done
    [ $# != 1 ] || sed -n 's|^/\* Mistake: ||p' "$root/$1"
}

# A sanitizer's finding and its place, or else how the error output ends.
show_errors() {
    grep -a -E 'runtime error:|ERROR: AddressSanitizer' "$work/failure.errors" >"$work/finding"
    if [ -s "$work/finding" ]; then
        {
            sed 's/^.*ERROR: //; s/ on .*address.*//; s|^[^ ]*/||; 1q' "$work/finding"
            grep -a -F "${file##*/}:" "$work/failure.errors" | sed -n 's/^ *#[0-9]* [^ ]* //p' | sed '1!d'
        } | fold -s -w 100 | excerpt finding 1
    elif [ -s "$work/failure.errors" ]; then
        awk '!/^\tat / || !frames++' "$work/failure.errors" | tail -n 5 | excerpt stderr 1
    fi
}

show_failure() {
    if [ "$failed" = WA ]; then
        show_difference "$work/failure" "$work/failure.got"
        [ -z "$whitespace" ] || echo "  Only whitespace differs."
        return
    fi
    excerpt input 1 <"$work/failure.in"
    excerpt expected 1 <"$work/failure.out"
    case $failed/$ending in
    RE/signal) echo "  got       killed by signal $status (SIG$(kill -l "$status"))" ;;
    RE/exit) echo "  got       exit code $status" ;;
    TLE/*) echo "  got       not finished after $seconds s" ;;
    MLE/*) echo "  got       more than $megabytes MB of memory" ;;
    OLE/*) echo "  got       32 MB of output" ;;
    esac
    [ "$failed" != RE ] || show_errors
}
