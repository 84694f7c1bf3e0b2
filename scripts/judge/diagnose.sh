# Gathers the evidence on a failed submission for the rules in rules/. Takes $desk and $language.

# A crash ends the runs, so go on past the first few: it may be only the smallest inputs that fail.
run_past_crashes() {
    folder=${desk:?}/all finished=0
    for round in 1 2 3 4 5 6; do
        finished=$((finished + $(wc -l <"$folder/results")))
        [ $finished -le 12 ] && [ -z "${own_input?}" ] && grep -q '^RE ' "$folder/results" || return 0
        folder=$desk/more$round
        sed "1,${finished}d; 61,\$d" "${work:?}/cases" >"$folder.list"
        run_cases "$folder" <"$folder.list"
    done
}

# run_each_alone FAILURE: if two or three cases are left of it, and then together again.
run_each_alone() {
    number=0
    case $(($(wc -l <"$1/lines"))) in [23]) ;; *) return ;; esac
    while IFS= read -r line; do
        alone=$desk/alone$((number += 1))
        printf '%s\n' "$line" >"$alone" && write_case "$alone" "$alone" && printf '%s\n' "$alone"
    done <"$1/lines" >"$desk/alone.list"
    printf '%s\n' "$1/case" >>"$desk/alone.list"
    run_cases "$desk/more0" <"$desk/alone.list"
}

# diagnose FAILURE LAST_FAILURE: prints a line for each finding.
diagnose() {
    progress "looking for the cause"
    grep -Eq '^(TLE|WA spaces)' "$1/result" || run_each_alone "$1"
    run_past_crashes
    # The C preprocessor strips most languages' comments too.
    case ${language?} in C | C++) drop='/^[[:space:]]*#[[:space:]]*include/d' ;; *) drop='s/#.*//' ;; esac
    export preprocess="sed '$drop' \"\$desk/source\" | $CC -E -P -w -DONLINE_JUDGE -DBOJ -x c - 2>/dev/null"
    rules=${root:?}/scripts/judge/rules own=$root/tests/${problem:?}/findings.awk
    [ -f "$own" ] || own=$rules/none.awk
    bytes=$(($(wc -c <"$2/case.in")))
    set -- "$desk/all/results"
    for more in "$desk"/more?/results; do [ ! -f "$more" ] || set -- "$@" "$more"; done
    desk=$desk reference=${reference:?} awk -v counted="${max_cases:?}" -v modulus="${modulus?}" -v last_bytes=$bytes \
        -f "$rules/evidence.awk" -f "$rules/general.awk" -f "$rules/counts.awk" -f "$own" "$@"
}
