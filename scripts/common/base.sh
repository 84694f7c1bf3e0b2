# What every script starts with. Takes $root; gives $tools, and exports $CC, $CXX and $PYTHON.
: "${root:?}"
export LC_ALL=C
unset CDPATH MAKEFLAGS MFLAGS MAKELEVEL
# shellcheck disable=SC2034 # for the callers
tools=$root/build/tools

die() {
    printf '%s: %s\n' "${0##*/}" "$*" | tr '\001-\011\013-\037\177' '[?*]' >&2
    exit 2
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# A tool's command line, made to work from any folder.
anchored() {
    case ${1%% *} in
    [/\'\"]*) ;;
    */*) printf "'%s/'" "$(printf '%s\n' "$PWD" | sed "s/'/'\\\\''/g")" ;;
    esac
    printf '%s' "$1"
}

# build TARGET...: makes them, or says why it cannot.
build() {
    have "${MAKE:-make}" || die "${MAKE:-make} is not installed"
    complaint=$("${MAKE:-make}" -rs -j2 -C "$root" "$@" 2>&1) && return
    mkdir -p "$root/build" 2>/dev/null
    if [ ! -d "$root/build" ] || [ ! -w "$root/build" ]; then
        die "cannot write to $root/build, as this copy is read-only; use a copy of your own"
    fi
    sh -c "$CC -v" >/dev/null 2>&1 || die "the C compiler $CC is not installed"
    die "cannot build the helpers: $complaint"
}

CC=$(anchored "${CC:-cc}")
CXX=$(anchored "${CXX:-c++}")
PYTHON=$(anchored "${PYTHON:-python3}")
export CC CXX PYTHON
