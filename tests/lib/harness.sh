# What a suite is written with. Suites run from the project's root and set $subject.
set -u
root=$PWD
. scripts/lib/engine.sh
tally=${TALLY:-$work/tally}
unset TALLY # a suite that runs another keeps its results apart
milliseconds=60000 kib=4194304 # only to end a hang: no test is timed
good=0 bad=0
: >"$work/details"
nl='
'

# check WHAT COMMAND...: one test. What the command prints is shown if it fails.
check() {
    what=$1
    shift
    if "$@" >"$work/why" 2>&1 </dev/null; then
        good=$((good + 1))
    elif [ $((bad += 1)) -le 3 ]; then
        { printf '    %s\n' "$what" && sed 's/^/    /; 30q' "$work/why"; } >>"$work/details"
    fi
}

# Reports the checks since the last group. A group without any is a failure.
group() {
    if [ "$bad" = 0 ] && [ "$good" -gt 0 ]; then
        echo "ok    $subject: $1 ($good)"
    else
        printf '%s\n' "FAIL  $subject: $1 ($bad of $((good + bad)))$nl$(cat "$work/details")"
        : >"$work/details"
        bad=$((bad > 0 ? bad : 1))
    fi
    echo "$good $bad" >>"$tally"
    good=0 bad=0
}

skip() {
    echo "skip  $subject: $1"
}

not() {
    ! "$@"
}

# matches TEXT PATTERN
matches() {
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $1 in $2) return ;; esac
    printf '%s\n' "$2" | excerpt expected 1
    printf '%s\n' "$1" | printable | sed 's/^/  got       /'
    return 1
}

# same_lines EXPECTED GOT
same_lines() {
    [ -s "$1" ] && cmp -s "$1" "$2" && return
    diff "$1" "$2" | cut -c 1-100 | sed 6q
    return 1
}

# expect INPUT STATUS OUTPUT ERRORS COMMAND...: INPUT is a printf format, the next three patterns.
expect() {
    # shellcheck disable=SC2059 # the escapes are the point
    printf -- "$1" >"$work/input"
    shift
    expect_file "$work/input" "$@"
}

expect_file() {
    given=$1 want_code=$2 want_output=$3 want_errors=$4
    shift 4
    measure "$given" "$@"
    matches "$(cat "$work/errors")" "$want_errors" && matches "$outcome $code" "exit $want_code" &&
        matches "$(cat "$work/got")" "$want_output" && return
    excerpt input 1 <"$given"
    return 1
}

# compile OUTPUT SOURCE FLAGS...
compile() {
    built=$1 source=$2
    shift 2
    ${CC:-cc} "$@" "$source" -o "$built"
}

# can_build COMMAND: whether an optional compiler and its flags work here.
can_build() {
    echo 'int main(void) { return 0; }' >"$work/probe.c"
    $1 "$work/probe.c" -o "$work/probe" >/dev/null 2>&1 && "$work/probe" 2>/dev/null
}

# Builds a source as $work/sanitized, or reports the skip and fails.
build_sanitized() {
    sanitizers='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
    export ASAN_OPTIONS=detect_leaks=0 # nothing allocates, and the search doubles a short run
    can_build "${CC:-cc} $sanitizers" || { skip "${CC:-cc} has no ASan and UBSan" && return 1; }
    # shellcheck disable=SC2086 # a list of flags
    check "build with sanitizers" compile "$work/sanitized" "$1" $sanitizers
}
