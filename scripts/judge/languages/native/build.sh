#!/bin/sh
# build.sh TASK FILE SECONDS MEGABYTES COMPILER PACKAGE STRICT_FLAGS DIALECT...
# What the scripts for C and C++ share. Any dialect will do, since the judges offer each.
# shellcheck disable=SC2086 # flags are lists
task=$1 file=$2 seconds=$3 megabytes=$4 compiler=$5 package=$6 strict=$7
shift 7
defines=${DEFINES:--DONLINE_JUDGE -DBOJ}
usual_flags='-O2 -Wall -Wno-unused-result'
here=${0%/*}

# The user's flags come last, so that they override ours. A relative path in them starts from
# $TYPED_IN, which is empty if they are not to be used.
own_flags=${CFLAGS:-} own_name=CFLAGS users_flags=''
[ "$package" != g++ ] || own_flags=${CXXFLAGS:-} own_name=CXXFLAGS
if [ "${TYPED_IN:-}" ] && [ "${CPPFLAGS:-}$own_flags" ]; then
    if ! users_flags=$(sh "$here/flags.sh" "${CPPFLAGS:-} $own_flags" 2>/dev/null); then
        echo "missing CPPFLAGS or $own_name has a quote that is not closed"
        exit 1
    fi
fi

# As for make, the compiler is a command line.
compile() {
    eval "$compiler" '${HEADERS:+-idirafter "$HEADERS"} -idirafter "$here/include" "$@"' \
        "$users_flags"
}

# Flags that the compiler refuses are no fault of the file.
check_users_flags() {
    echo 'int main(void) { return 0; }' >"empty.${file##*.}"
    said=$(compile -w "empty.${file##*.}" -o empty 2>&1) && return
    printf 'missing CPPFLAGS or %s stops every build: %s\n' $own_name \
        "$(printf '%s\n' "$said" | sed 1q)"
}

# header TASK FLAGS...: see header.sh.
header() {
    sh "$here/header.sh" "$compiler" "$file" "$@"
}

# Whether the errors in the file `said` would be the same in every dialect.
is_typo() {
    [ "$package" = g++ ] && [ -s said ] && sh "$here/is_typo.sh" "$compiler" "$file" said
}

# Whether the file builds with the library's headers compiled beforehand, which is only quicker.
# quickly HEADER_FLAGS FLAGS...
quickly() {
    header_flags=$1
    shift
    [ -z "$users_flags" ] && header link $header_flags &&
        compile $header_flags -include ready.h -iquote "$ORIGIN" "$file" "$@" 2>said
}

# Notes what the online judge's flags reject. It uses gcc, so clang's newline-eof is switched off.
print_notes() {
    [ "$strict" ] || return 0
    quickly "$strict" -fsyntax-only >/dev/null && return
    said=$(compile $strict -Wno-newline-eof -fsyntax-only -iquote "$ORIGIN" "$file" 2>&1) && return
    printf 'note the online judge compiles with %s, which rejects this file: %s\n' "$strict" \
        "$(printf '%s\n' "$said" | sed -n '/error/{p;q;}')"
}

# For a missing main and for huge arrays, the linker prints pages of symbols, so we say it plainly.
explain_failure() {
    if grep -Eq "undefined (reference to|symbol:) .?main'?\$|\"_main\", referenced" "$1"; then
        echo "$file: error: there is no function main, which is where a program starts"
    elif grep -Eq 'relocation truncated|relocation .* out of range|GOTPCREL relocation' "$1"; then
        echo "$file: error: its arrays are too large: they take gigabytes, and cannot be linked"
    else
        cat "$1"
    fi
}

# With the errors in the file `said`. A static library may be missing, as Fedora's for C++ is, so
# if only the linker complains there is a second try. Some compilers have no -static at all.
# build FLAGS...
build() {
    compile "$@" $static -iquote "$ORIGIN" "$file" -o program -lm 2>said && return
    [ "$static" ] && ! grep -q ':[0-9]*: .*error' said &&
        compile "$@" -iquote "$ORIGIN" "$file" -o program -lm 2>said
}

# build_in_any_dialect FLAGS DIALECT...: the errors, in `first_said`, are C++20's if that was
# tried, or else those of the first.
build_in_any_dialect() {
    build_flags=$1
    shift
    for dialect; do
        build $build_flags $defines $dialect && return
        case $dialect in "$1" | -std=gnu++2a) cp said first_said ;; esac
        [ "$dialect" != "$1" ] || ! is_typo || break
    done
    return 1
}

# build_for_task DIALECT...
build_for_task() {
    [ "$task" = build ] && quickly "$flags $defines $1" $static -o program -lm && return
    if is_typo; then
        mv said first_said
        return 1
    fi
    build_in_any_dialect "$flags" "$@"
}

# Unset variables hold zeros in the program 0, and a pattern in the program 1. Before version 16,
# clang wants a second flag for the zeros.
build_for_unset() {
    zeros='-w -ftrivial-auto-var-init=zero'
    consent=-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang
    printf 'run %s\n' "$PWD/{draft}"
    build_in_any_dialect '-w -ftrivial-auto-var-init=pattern' "$@" && mv program 1 || return
    build_in_any_dialect "$zeros" "$@" || build_in_any_dialect "$zeros $consent" "$@" || return
    mv program 0
}

# Prints why a program with the sanitizers cannot be had here, if it cannot.
probe_sanitizers() {
    echo 'int main(void) { return 0; }' >empty.c
    if ! compile $flags empty.c -o empty 2>/dev/null; then
        printf 'missing %s cannot build with AddressSanitizer and UBSan; ' "$compiler"
        printf 'install %s and its sanitizer runtime\n' "$package"
    elif ! ASAN_OPTIONS=detect_leaks=0 sh -c './empty; exit' >/dev/null 2>&1; then
        echo 'missing the sanitizers cannot run here, as happens under a limit such as ulimit -v'
    fi
}

# A static program starts sooner, but the user's flags may need a shared library.
static_flag() {
    [ "$users_flags" ] || [ ! -f "$(compile -print-file-name=libc.a 2>/dev/null)" ] || echo -static
}

static=''
case $task in
notes)
    print_notes
    exit
    ;;
expand)
    language=c
    [ "$package" != g++ ] || language=c++
    sed '/^[[:space:]]*#[[:space:]]*include/d' "$file" | compile -E -P -w $defines $1 -x $language -
    exit
    ;;
draft)
    exec sh "$here/drafts.sh" "$file" "$users_flags"
    ;;
fingerprint)
    # The user's flags may name libraries, which the preprocessor knows nothing of.
    [ -z "$users_flags" ] || exit 1
    printf '%s\n' "$compiler" "$@"
    cat "$0" "$here/include/unread_input.h"
    compile -E -P -w -O2 $defines $1 -iquote "$ORIGIN" "$file"
    exit
    ;;
trap)
    # A division by zero and a null pointer are left to their own signals, which say more.
    # An array of length 0 does no harm, and C++20 allows any number to be shifted.
    flags='-O2 -w -fsanitize=undefined -fno-sanitize=integer-divide-by-zero,null,vla-bound'
    [ "$package" != g++ ] || flags="$flags,shift-base"
    flags="$flags -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS"
    static=$(static_flag)
    cat "$here/include/unread_input.h" >>"$file"
    ;;
overflow)
    flags='-O2 -w -fsanitize=signed-integer-overflow -fno-sanitize-recover=all'
    ;;
unset)
    build_for_unset "$@"
    exit
    ;;
prepare)
    header make ${PREPARE:?}
    [ -z "$strict" ] || header make $strict
    exit
    ;;
sanitize)
    flags='-O1 -g -Wall -Wno-unused-result -fsanitize=address,undefined -fno-sanitize-recover=all'
    flags="$flags -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"
    pattern=-ftrivial-auto-var-init=pattern # so that no variable is 0 by luck
    ! compile $pattern -E -x c /dev/null >/dev/null 2>&1 || flags="$flags $pattern"
    echo 'env ASAN_OPTIONS=detect_leaks=0:handle_abort=1' # a contest program need not free anything
    echo "seconds $((5 * seconds))"
    echo 'factor 5'
    echo "megabytes $((4 * megabytes + 512))"
    probe_sanitizers &
    ;;
*)
    flags=$usual_flags
    static=$(static_flag)
    ;;
esac
printf 'run %s\n' "$PWD/program"
if [ "$users_flags" ]; then
    [ -z "${CPPFLAGS:-}" ] || printf 'flags CPPFLAGS=%s\n' "$CPPFLAGS"
    [ -z "$own_flags" ] || printf 'flags %s=%s\n' $own_name "$own_flags"
fi

if build_for_task "$@"; then
    cat said >&2
    wait
    exit 0
fi
explain_failure first_said >&2
wait
[ -z "$users_flags" ] || check_users_flags
eval "$compiler" -v >/dev/null 2>&1 ||
    printf 'missing %s is not installed; install %s\n' "${compiler%% *}" "$package"
exit 1
