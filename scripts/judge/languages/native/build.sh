#!/bin/sh
# build.sh TASK FILE SECONDS MEGABYTES COMPILER PACKAGE STRICT_FLAGS DIALECT...
# What the scripts for C and C++ share. Any dialect will do, since the judges offer each.
# shellcheck disable=SC2086 # flags are lists
task=$1 file=$2 seconds=$3 megabytes=$4 compiler=$5 package=$6 strict=$7
shift 7
defines=${DEFINES:--DONLINE_JUDGE -DBOJ}
here=${0%/*}
parts=${PARTS:-}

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

# After a failure: if the compiler cannot build an empty program either, the file is not at fault.
check_compiler() {
    echo 'int main(void) { return 0; }' >"empty.${file##*.}"
    said=$(compile -w "empty.${file##*.}" -o empty 2>&1) && return
    status=$?
    said=$(printf '%s\n' "$said" | sed 1q)
    if [ $status = 127 ]; then
        printf 'missing %s is not installed; install %s\n' "${compiler%% *}" "$package"
    elif [ "$users_flags" ]; then
        printf 'missing CPPFLAGS or %s stops every build: %s\n' $own_name "$said"
    else
        printf 'missing %s builds no program here: %s\n' "$compiler" "$said"
    fi
}

# with_header FLAGS MORE_FLAGS...: compiles the file. Where the library's headers have been compiled
# beforehand with FLAGS, it takes those, which is only quicker. See header.sh.
with_header() {
    header_flags=$1
    shift
    case $task$users_flags\ $header_flags in
    build\ *++17 | build\ *++2a | notes\ *)
        ! sh "$here/header.sh" "$compiler" "$file" link $header_flags ||
            set -- -include ready.h "$@"
        ;;
    esac
    compile $header_flags "$@" -iquote "$ORIGIN"
}

# Notes what the online judge's flags reject. It uses gcc, so clang's newline-eof is switched off.
print_notes() {
    [ "$strict" ] || return 0
    said=$(with_header "$strict" -Wno-newline-eof -fsyntax-only "$file" 2>&1) && return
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

# build FLAGS: with the messages in the file `said`. A static library may be missing, as Fedora's
# for C++ is, and some compilers have no -static at all. Then it is linked without.
build() {
    if [ "$static" ] && [ -z "$parts" ]; then
        with_header "$1" -c "$file" -o program.o 2>said || return
        compile -static program.o -o program -lm 2>/dev/null ||
            compile program.o -o program -lm 2>>said
    else
        with_header "$1" "$file" $parts -o program -lm 2>said
    fi
}

# build_in_any_dialect FLAGS DIALECT...: the judge shows `first_errors` while the others are tried.
# In the end `errors` has those of the dialect that gave the fewest, which is the author's.
build_in_any_dialect() {
    build_flags=$1 fewest=''
    shift
    for dialect; do
        build "$build_flags $defines $dialect" && return
        count=$(grep -c error said)
        [ "$fewest" ] || ln -f said first_errors
        if [ -z "$fewest" ] || [ "$count" -lt "$fewest" ]; then
            fewest=$count
            mv said errors
        fi
    done
    return 1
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
    compile -E -P -w -O2 $defines $1 -iquote "$ORIGIN" "$file" $parts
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
    for header_flags in "${PREPARE:?}" ${strict:+"$strict"}; do
        sh "$here/header.sh" "$compiler" "$file" make $header_flags
    done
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
    flags='-O2 -Wall -Wno-unused-result'
    static=$(static_flag)
    ;;
esac
printf 'run %s\n' "$PWD/program"
if [ "$users_flags" ]; then
    [ -z "${CPPFLAGS:-}" ] || printf 'flags CPPFLAGS=%s\n' "$CPPFLAGS"
    [ -z "$own_flags" ] || printf 'flags %s=%s\n' $own_name "$own_flags"
fi

if build_in_any_dialect "$flags" "$@"; then
    cat said >&2
    wait
    exit 0
fi
explain_failure errors >&2
wait
check_compiler
exit 1
