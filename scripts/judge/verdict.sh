# Judges one submission on the inputs in $work/cases. Takes the options; gives $desk.

# rerun_line LABEL FAILURE FILE [OPTION]
rerun_line() {
    input=$(save_input "$2") || { echo "  The input was not saved, as this copy is read-only." && return; }
    case $3 in -*) what=$(quoted "./$3") ;; *) what=$(quoted "$3") ;; esac
    printf '  %s: %s %s--input %s %s %s\n' "$1" "$(quoted "$0")" \
        "${4:+$4 }${time_limit:+--time-limit $time_limit }${memory_limit:+--memory-limit $memory_limit }" \
        "$(quoted "$input")" "${problem:?}" "${command:+--run $(quoted "$command")}$what"
}

# explain FILE FIRST LAST: the first input that failed, and the last one that was run.
explain() {
    failure=$desk/failure crash=$desk/failure
    keep_failure "$desk/all" "$2" "$failure" && shrink "$failure"
    read_result "$desk/all" "$3"
    if [ "$3" != "$2" ] && [ "${verdict:?}" != AC ] && [ "$verdict" != WA ]; then
        crash=$desk/later
        keep_failure "$desk/all" "$3" "$crash" && shrink "$crash"
    fi
    read -r last_verdict _ <"$crash/result"
    # What a sanitizer finds is the cause of the wrong answers before it.
    [ "$last_verdict${sanitize?}" != REyes ] || failure=$crash
    diagnose "$failure" "$crash" >"$desk/findings"
    progress ''

    echo "Smallest failing input:"
    show_failure "$failure"
    if [ "$crash" != "$failure" ]; then
        echo "  Later: $last_verdict, $(describe_ending "$crash"), on the input $(in_one_line "$crash")"
        show_errors "$crash"
    fi
    show_warnings
    sed 's/^/  Looks like: /' "$desk/findings"
    case $last_verdict$sanitize/${language?} in RE/C | RE/C++) rerun_line 'Find the cause' "$crash" "$1" --sanitize ;; esac
    rerun_line Rerun "$failure" "$1" ${sanitize:+--sanitize}
    in_one_line "$failure" >"$desk/input"
    { sed 's/\. .*//' "$desk/findings" | grep . || describe_ending "$failure"; } >"$desk/brief"
}

# judge_one FILE DESK: prints the report and exits. For a class's table it leaves, in DESK, the
# files input and brief.
judge_one() {
    desk=$2
    if ! prepare "$1"; then
        progress ''
        show_compile_error | tee "$desk/report"
        { grep -E '^The (file|compiler) |[Ee]rror' "$desk/report" || cat "$desk/report"; } | sed '1!d' >"$desk/brief"
        conclude CE "$1 does not compile"
    fi
    run_cases "$desk/all" <"${work:?}/cases"
    read_result "$desk/all" 1
    case $language/${ending:?}${code:?} in /exit12[67])
        ! grep -Eq 'not found|No such file|Permission denied' "$desk/all/1.err" ||
            die "cannot start ${command:-$1}: $(sed '1!d' "$desk/all/1.err")"
        ;;
    esac
    awk 'NR == FNR { total++; next }
        $1 == "AC" { passed++ } $1 != "AC" && !first { first = FNR } $5 > peak { peak = $5 }
        $4 >= slowest { slowest = $4; name = $0; sub(/.*\//, "", name) }
        END { printf "%d %d %d of %d inputs passed%s, slowest %d ms (%s), peak %.1f MB\n", first, FNR, passed, total,
            FNR < total ? ", " total - FNR " not run" : "", slowest / 1000 + 0.5, name, peak / 1024 }' \
        "$work/cases" "$desk/all/results" >"$desk/summary"
    read -r first_failed last_run summary <"$desk/summary"
    if [ "$first_failed" = 0 ]; then
        portability_notes >"$desk/brief"
        progress ''
        printable <"$desk/brief"
        conclude AC "$summary"
    fi
    explain "$1" "$first_failed" "$last_run" >"$desk/report"
    printable <"$desk/report"
    read -r verdict _ <"$failure/result"
    conclude "$verdict" "$summary"
}
