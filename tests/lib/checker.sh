# The tests of a practice problem's checker. Takes $subject and $work, and builds $work/checker.
check "build" compile "${work:?}/checker" "tests/practice/${subject:?}/checker.c"

# given INPUT [ANSWER]: for the next outputs. Both are printf formats.
# shellcheck disable=SC2059 # the escapes are the point
given() {
    printf -- "$1" >"$work/given"
    printf -- "${2:-}" >"$work/answer"
}

# says OUTPUT STATUS MESSAGE: the output is a printf format, and the message a pattern.
says() {
    # shellcheck disable=SC2059 # the escapes are the point
    printf -- "$1" >"$work/output"
    check "$1" expect '' "$2" "$3" '' "$work/checker" "$work/given" "$work/output" "$work/answer"
}

given ''
says '' 3 ''
check "no input" expect '' 3 '' '' "$work/checker" "$work/none" "$work/output" "$work/answer"
check "no arguments" expect '' 3 '' '' "$work/checker"
group "the checker gives no verdict without an input"
