# What a suite is written with. Suites run from the project's root. Gives $subject, $root, $work
# (an empty folder), $tools and $nl. A failure outside a check ends the suite, and fails it.
set -eu
# shellcheck disable=SC3045 # every sh has it; it only ends a hang, as no test is timed
ulimit -t 300
export LC_ALL=C COLUMNS=80
unset MAKEFLAGS MFLAGS MAKELEVEL
unset CFLAGS CXXFLAGS CPPFLAGS # they are for our programs, and the judge would pass them on
root=$PWD nl='
'
tools=$root/build/tools
subject=${0%.sh}
subject=${subject%/test}
subject=${subject##*/}
subject=${1:-${subject#test_}}
work=$(mktemp -d "${TMPDIR:-/tmp}/tilings.XXXXXX")
work=$(cd "$work" && pwd -P)
status=0

end_suite() {
    status=$?
    [ ! -s "$work/results" ] || group "the last checks"
    cd /
    rm -rf "$work"
    exit $status
}
trap end_suite EXIT
trap 'exit 130' HUP INT TERM

# check WHAT COMMAND...: one test, which passes if the command succeeds in silence.
check() {
    what=$1
    shift
    if ("$@") >"$work/why" 2>&1 </dev/null && [ ! -s "$work/why" ]; then
        echo pass
    else
        printf 'fail\n    %s\n' "$what"
        sed 's/^/    /; 30q' "$work/why" | tr -c '\n -~' '?'
        echo
    fi >>"$work/results"
}

# Reports the checks since the last group. A group without any is a failure.
group() {
    title="$subject: $1" awk '
        /^pass$/ { good++ }
        /^fail$/ { bad++ }
        /^ / && bad <= 3 { why = why "\n" $0 }
        END {
            if (good && !bad) {
                print "ok    " ENVIRON["title"] " (" good ")"
            } else {
                bad += !bad
                print "FAIL  " ENVIRON["title"] " (" bad " of " (good + bad) ")" why
            }
        }' "$work/results"
    : >"$work/results"
}
: >"$work/results"

skip() {
    echo "skip  $subject: $1"
}

# Whether this run includes what needs more than a C compiler, or more time.
in_full() {
    [ "${IN_FULL:-}" ]
}

# A check that waits for make test-all, as quicker ones reach the same part.
slow_check() {
    ! in_full || check "$@"
}

die() {
    printf '%s\n' "$*" >&2
    exit 2
}

have() {
    command -v "${1%% *}" >/dev/null 2>&1
}

# matches TEXT PATTERN
matches() {
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $1 in $2) return 0 ;; esac
    printf '  expected  %s\n  got       %s\n' "$2" "$1"
    return 1
}

# same_lines EXPECTED GOT
same_lines() {
    [ -s "$1" ] && cmp -s "$1" "$2" && return
    diff -U 2 "$1" "$2" | cut -c 1-100 | sed '1,12!d'
    return 1
}

# holds FILE PATTERN: as matches, and with no process started.
holds() {
    text=''
    while IFS= read -r line || [ "$line" ]; do text=$text$line$nl; done <"$1"
    matches "${text%"$nl"}" "$2"
}

# expect INPUT STATUS OUTPUT ERRORS COMMAND...: INPUT is a printf format, the next three patterns.
expect() {
    # shellcheck disable=SC2059 # the escapes are the point
    printf -- "$1" >"$work/input"
    shift
    expect_file "$work/input" "$@"
}

expect_file() {
    given=$1 want_status=$2 want_output=$3 want_errors=$4 got_status=0
    shift 4
    "$@" <"$given" >"$work/got" 2>"$work/errors" || got_status=$?
    holds "$work/errors" "$want_errors" &&
        matches "exit $got_status" "exit $want_status" &&
        holds "$work/got" "$want_output"
}

# judged STATUS PATTERN ARGUMENTS...: the judge's whole report. Fd 4 is open in everything that it
# starts, so this waits for any process left behind, and sees what that writes there.
judged() {
    want="$2${nl}exit $1"
    shift 2
    [ -d "$work/tmp" ] || mkdir "$work/tmp"
    report=$(
        set +e
        TMPDIR=$work/tmp sh "$root/scripts/judge.sh" "$@" 2>&1 4>&1
        echo "exit $?"
    )
    matches "$report" "$want" && matches "$(echo "$work"/tmp/*)" '*/[*]'
}

probe() {
    "$tools/tests/lib/probe" "$@"
}

# compile OUTPUT SOURCE FLAGS...
compile() {
    built=$1 source=$2
    shift 2
    ${CC:-cc} "$@" "$source" -o "$built"
}

# can_build COMMAND: whether an optional compiler and its flags work here. Asked once a run.
can_build() {
    known=${SHARED:-$work}/$(printf '%s' "$1" | tr -c 'A-Za-z0-9+' _)
    [ ! -e "$known" ] || return 0
    echo 'int main(void) { return 0; }' >"$work/empty.c"
    $1 "$work/empty.c" -o "$work/empty" >/dev/null 2>&1 || return 1
    ASAN_OPTIONS=detect_leaks=0 "$work/empty" 2>/dev/null || return 1
    : >"$known"
}

has_sanitizers() {
    can_build "${CC:-cc} -fsanitize=address,undefined" && return
    skip "${CC:-cc} has no ASan and UBSan"
    return 1
}

# build_sanitized SOURCE FLAGS...: as $work/sanitized.
build_sanitized() {
    export ASAN_OPTIONS=detect_leaks=0 # nothing allocates, and the search doubles a short run
    check "build with sanitizers" compile "$work/sanitized" "$@" \
        -fsanitize=address,undefined -fno-sanitize-recover=all
}

# installed TOOL: a reported skip if it is not. With no toolchain, rustup leaves a rustc that fails.
installed() {
    have "$1" && { [ "$1" != rustc ] || rustc -V >/dev/null 2>&1; } && return
    skip "$1 is not installed"
    return 1
}

# copy_tree FOLDER: the project, with the helpers that are built, and their times.
copy_tree() {
    mkdir -p "$1/build"
    for entry in "$root"/*; do
        [ "$entry" = "$root/build" ] || cp -pR "$entry" "$1"
    done
    cp -pR "$tools" "$1/build" 2>/dev/null || : # another suite may be adding one
}
