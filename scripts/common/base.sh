# What every script starts with. Takes $root; gives $tools, $work (an empty folder), $CC and $CXX.
: "${root:?}"
export LC_ALL=C
unset CDPATH MAKEFLAGS MFLAGS MAKELEVEL
tools=$root/build/tools

# printable [COLUMNS] < text: safe for a terminal. Until its helper is built, only ASCII is.
printable() {
    if [ -x "$tools/scripts/common/printable" ]; then
        "$tools/scripts/common/printable" "${1:-9999}"
    else
        tr -c '\n -~' '?'
    fi
}

warn() {
    printf '%s: %s\n' "${0##*/}" "$*" | printable 9999 >&2
}

die() {
    progress ''
    warn "$*"
    exit 2
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# A passing remark, on a terminal only. An empty one wipes the last.
progress() {
    [ ! -t 2 ] || printf '\r\033[K%s' "$1" >&2
}

in_colour() {
    [ -t 1 ] && [ -z "${NO_COLOR:-}" ]
}

# A word as the shell needs it typed.
quoted() {
    case $1 in
    *[!A-Za-z0-9_./+-]*) printf "'%s'" "$(printf '%s\n' "$1" | sed "s/'/'\\\\''/g")" ;;
    *) printf '%s' "$1" ;;
    esac
}

# A compiler's command line, made to work from any folder.
anchored() {
    case ${1%% *} in
    [/\'\"]*) ;;
    */*) quoted "$PWD/" ;;
    esac
    printf '%s' "$1"
}

need_writable() {
    { mkdir -p "$root/build" && [ -w "$root/build" ]; } 2>/dev/null ||
        die "cannot write to $root/build, as this copy is read-only; use a copy of your own"
}

# build TOOL...: each is a C file's path from the root, less the .c.
build() {
    have "${MAKE:-make}" || die "${MAKE:-make} is not installed"
    for _tool; do shift && set -- "$@" "build/tools/$_tool"; done
    "${MAKE:-make}" -rs -j2 -C "$root" "$@" 2>"$work/make" && return
    need_writable
    eval "$CC -v" >/dev/null 2>&1 || die "the C compiler $CC is not installed"
    die "cannot build the helpers: $(cat "$work/make")"
}

# A shell runs a trap at once only while it waits for a background job. So this is how a script
# runs anything long: a signal makes the file $STOP, and any measured command ends on seeing it.
interruptibly() {
    "$@" &
    wait $!
}

CC=$(anchored "${CC:-cc}") CXX=$(anchored "${CXX:-c++}")
work=$(mktemp -d "${TMPDIR:-/tmp}/tilings.XXXXXX") && work=$(cd -P -- "$work" && pwd) || exit 2
export CC TMPDIR="$work" STOP="$work/stop"
trap ': >"$STOP"; wait; progress ""; cd /; rm -rf "$work"' EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 131' QUIT
trap 'exit 141' PIPE
trap 'exit 143' TERM
