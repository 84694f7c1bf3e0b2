# What the judge, the tests and the benchmark share: a scratch folder, the cases, and the verdict
# on one run. The caller sets $root. "A case" here is the path of NAME.in, less the ".in".

export LC_ALL=C
unset CDPATH MAKEFLAGS MFLAGS MAKELEVEL
tools=$root/build/tools
staging=$root/build/cases/new.$$
work=$(mktemp -d "${TMPDIR:-/tmp}/tilings.XXXXXX") && work=$(cd "$work" && pwd) || exit 2
trap 'cd /; rm -rf "$work" "$staging"' EXIT
trap 'exit 129' HUP
trap 'progress; exit 130' INT
trap 'exit 141' PIPE
trap 'exit 143' TERM
export TMPDIR="$work"

die() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 2
}

have() {
    command -v "${1%% *}" >/dev/null 2>&1
}

# A passing remark, on a terminal only. Without words, it wipes the last one.
progress() {
    [ ! -t 2 ] || printf '\r\033[K%s' "$*" >&2
}

in_colour() {
    [ -t 1 ] && [ -z "${NO_COLOR:-}" ]
}

build() {
    have make || die "make is not installed"
    have "${CC:-cc}" || die "the C compiler ${CC:-cc} is not installed"
    make -s -j2 -C "$root" "$@" >&2 || die "cannot build $*"
}

list_problems() {
    for limits in "$root"/tests/*/limits.sh; do
        basename "${limits%/*}"
    done
}

# Sets $problem, and the judge's limits: $seconds, $megabytes, $max_cases and $fields.
load_problem() {
    problem=${1%/}
    list_problems | grep -qxF -e "$problem" ||
        die "no problem is called '$problem'; choose from $(list_problems | paste -s -d ' ' -)"
    # shellcheck source=tests/tromino/limits.sh
    . "$root/tests/$problem/limits.sh"
    generator=$tools/tests/$problem/generate
    reference=$tools/tests/$problem/reference
    build build/tools/scripts/lib/measure build/tools/scripts/lib/validate \
        "build/tools/tests/$problem/generate" "build/tools/tests/$problem/reference"
}

# Copies an input in the judge's own spelling, or fails if it breaks the judge's limits.
validate() {
    # shellcheck disable=SC2086 # $fields is a list
    "$tools/scripts/lib/validate" "$max_cases" $fields
}

# make_cases SUITE SEED FOLDER: the inputs, the reference's answers, and their order in "names".
make_cases() {
    mkdir -p "$3" || exit 2
    (cd "$3" && "$generator" "$1" "$2" >names) || die "cannot generate the $1 cases"
    while read -r name; do
        "$reference" <"$3/$name.in" >"$3/$name.out" || die "the reference failed on $name"
    done <"$3/names"
}

list_cases() {
    while read -r name; do
        printf '%s\n' "$1/$name"
    done <"$1/names"
}

# Lists the cases within the judge's limits: the generated ones, smallest first, then the
# committed ones. They are moved into place whole, so that two runs can overlap.
list_judge_cases() {
    stored=$root/build/cases/$problem
    if [ ! -f "$stored/names" ] || [ "$(find "$generator" "$reference" -newer "$stored/names")" ]; then
        progress "generating the cases"
        make_cases judge 1 "$staging"
        mkdir -p "$stored" && mv "$staging"/*.* "$stored" && mv "$staging/names" "$stored" || exit 2
        progress
    fi
    list_cases "$stored"
    for input in "$root/tests/$problem/cases"/*.in; do
        printf '%s\n' "${input%.in}"
    done
}

# measure INPUT COMMAND...: runs within $milliseconds and $kib, into $work/got and $work/errors.
# Sets $outcome, $micros, $peak and $code; see measure.c.
measure() {
    stdin=$1
    shift
    "$tools/scripts/lib/measure" "$milliseconds" "$kib" "$stdin" "$work/got" "$work/errors" "$@" \
        >"$work/measured" </dev/null || die "cannot run $1"
    read -r outcome micros peak code <"$work/measured"
}

# launch PREFIX...: runs PREFIX with the program's command after it. Interpreters redefine it.
launch() {
    "$@" "$program"
}

printable() {
    tr -c '\11\12\15\40-\176' '?'
}

# An output less what is forgiven: CR and spaces at line ends, and blank lines at the very end.
tidy() {
    printable <"$1" |
        awk '{ sub(/[ \t\r]+$/, "") } $0 == "" { blank++; next } { for (; blank; blank--) print ""; print }'
}

# Runs one case and sets $verdict. How the run ended is decided before anything is compared.
# A wrong answer is left in $work/tidy.
run_case() {
    [ -f "$1.out" ] || die "$1.out is missing"
    launch measure "$1.in"
    case $outcome$code in
    exit0)
        verdict=AC
        cmp -s "$1.out" "$work/got" && return
        tidy "$work/got" >"$work/tidy"
        cmp -s "$1.out" "$work/tidy" || verdict=WA
        ;;
    exit* | signal*)
        verdict=RE
        ! grep -Eq 'OutOfMemoryError|^MemoryError|std::bad_alloc' "$work/errors" || verdict=MLE
        ;;
    *) verdict=$outcome ;;
    esac
}

# excerpt LABEL FIRST_LINE < text: at most five short lines.
excerpt() {
    printable | tr -d '\r' | awk -v label="$1" -v first="$2" '
        function show(text) { printf "  %-9s %s\n", label, text; label = "" }
        NR >= first && NR < first + 5 {
            show($0 == "" ? "(blank line)" : length($0) > 100 ? substr($0, 1, 97) "..." : $0)
        }
        END {
            if (NR < first) show("(nothing)")
            else if (first > 1 || NR > 5) show("... (from line " first " of " NR ")")
        }'
}

# show_difference CASE OUTPUT: the input and both outputs, from the first wrong line if long.
show_difference() {
    tidy "$2" >"$work/tidy"
    wrong_line=$(expected=$1.out awk '
        (getline want <ENVIRON["expected"]) <= 0 || want "" != $0 "" { wrong = NR; exit }
        END { print wrong ? wrong : NR + 1 }' "$work/tidy")
    from=$((wrong_line > 4 ? wrong_line : 1))
    excerpt input $((from + (from > 1 && max_cases > 0))) <"$1.in"
    excerpt expected "$from" <"$1.out"
    excerpt got "$from" <"$work/tidy"
    [ "$wrong_line" = 1 ] || echo "  The first difference is on line $wrong_line of the output."
}
