# Keeps a failed run, and shrinks its input. A failure is a folder: case.in, case.out, got, err,
# result (VERDICT ENDING CODE) and remark. Takes $desk, and what prepare gives.

# read_result FOLDER NUMBER: gives $verdict, $ending, $code, $micros and $case for that run.
read_result() {
    while read -r verdict ending code micros _ number case && [ "$number" != "$2" ]; do :; done <"$1/results"
    [ "$verdict" != RE ] || ! grep -Eq "${starved:?}" "$1/$2.err" || verdict=MLE
}

# keep_failure FOLDER NUMBER FAILURE
keep_failure() {
    read_result "$1" "$2"
    [ -d "$3" ] || mkdir "$3"
    cp "$case.in" "$3/case.in" && cp "$case.out" "$3/case.out" &&
        cp "$1/$2.got" "$3/got" && cp "$1/$2.err" "$3/err" || exit 2
    echo "$verdict $ending $code" >"$3/result"
}

# The verdict just read, and for a WA whether it is only a matter of spaces.
kind_of_failure() {
    case $verdict/$ending in WA/spaces) kind=spaces ;; *) kind=$verdict ;; esac
}

# shrink FAILURE: drops ever smaller runs of cases while it fails the same way. Later ones go
# first, so that the smallest culprit remains. It gives up on a failure that needs many cases,
# and after 20 seconds of the submission's time. Leaves the cases in FAILURE/lines, one a line.
shrink() {
    : >"$1/remark"
    split_cases <"$1/case.in" >"$1/lines" 2>/dev/null || return 0
    read -r verdict ending _ <"$1/result" && kind_of_failure
    wanted=$kind trial=${desk:?}/trial cases=$(($(wc -l <"$1/lines"))) budget=20000000
    span=$cases
    while [ "$span" -gt 1 ] && [ $((cases / span)) -le $((cases > 10000 ? 1 : 8)) ]; do
        span=$(((span + 1) / 2)) last=$cases
        while [ "$last" -gt 0 ] && [ "$budget" -gt 0 ]; do
            progress "shrinking $cases cases"
            first=$((last > span ? last - span + 1 : 1))
            rest=$((cases - (last - first + 1)))
            [ "$rest" -gt 0 ] || break
            sed "$first,${last}d" "$1/lines" >"$trial.lines"
            write_case "$trial" "$trial.lines"
            printf '%s\n' "$trial" >"$trial.list"
            run_cases "$trial" <"$trial.list"
            read_result "$trial" 1 && kind_of_failure
            if [ "$kind" = "$wanted" ]; then
                keep_failure "$trial" 1 "$1"
                mv "$trial.lines" "$1/lines"
                cases=$rest
            elif [ "$wanted" = TLE ] && [ $((4 * micros)) -gt $((1000 * ${milliseconds:?})) ]; then
                echo "  It is slow throughout, not stuck on one case." >"$1/remark"
                return
            fi
            budget=$((budget - micros)) last=$((first - 1))
        done
    done
    [ "$cases" = 1 ] || echo "  These $cases cases fail together." >"$1/remark"
    [ "$cases" = 1 ] || [ "$budget" -gt 0 ] || echo "  Shrinking ran out of time at $cases cases." >"$1/remark"
}

# save_input FAILURE: prints where. It is named by its content, so that no Rerun line goes stale.
save_input() {
    saved=${root:?}/build/failed/${problem:?}-$(cksum <"$1/case.in" | cut -d ' ' -f 1).in
    { mkdir -p "${saved%/*}" && cat "$1/case.in" >"$saved"; } 2>/dev/null && printf '%s\n' "${saved#"$PWD"/}"
}
