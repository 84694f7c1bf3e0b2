#!/bin/sh
# native.sh TASK FILE SECONDS MEGABYTES COMPILER PACKAGE STRICT_FLAGS DIALECT...
# What the scripts for C and C++ share. Any dialect will do, since the judges offer each.
# shellcheck disable=SC2086 # flags are lists
task=$1 file=$2 seconds=$3 megabytes=$4 compiler=$5 package=$6 strict=$7
shift 7
defines='-DONLINE_JUDGE -DBOJ'

# As for make, the compiler is a command line.
compile() {
    eval "$compiler" '"$@"'
}

# Those judges use gcc, which does not mind a missing last line end as clang does.
print_notes() {
    [ "$strict" ] || return 0
    said=$(compile $strict -Wno-newline-eof -fsyntax-only -iquote "$ORIGIN" "$file" 2>&1) && return
    printf 'note the original judge compiles with %s, which rejects this file: %s\n' "$strict" \
        "$(printf '%s\n' "$said" | sed -n '/error/{p;q;}')"
}

# The linker's own words for these two are pages of paths and symbols.
explain_failure() {
    if grep -Eq "undefined (reference to|symbol:) .?main'?\$|\"_main\", referenced" "$1"; then
        echo "$file: error: there is no function main, which is where a program starts"
    elif grep -Eq 'relocation truncated|relocation .* out of range|GOTPCREL relocation' "$1"; then
        echo "$file: error: its arrays are too large: they take gigabytes, and cannot be linked"
    else
        cat "$1"
    fi
}

case $task in
notes)
    print_notes
    exit
    ;;
expand)
    sed '/^[[:space:]]*#[[:space:]]*include/d' "$file" | compile -E -P -w $defines -x c -
    exit
    ;;
draft)
    exec sh "${0%/*}/native_drafts.sh" "$file"
    ;;
sanitize)
    flags='-O1 -g -Wall -Wno-unused-result -fsanitize=address,undefined -fno-sanitize-recover=all'
    flags="$flags -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"
    echo 'env ASAN_OPTIONS=detect_leaks=0:handle_abort=1' # a contest program need not free anything
    echo "seconds $((5 * seconds))"
    echo "megabytes $((4 * megabytes + 512))"
    ;;
*)
    flags='-O2 -Wall -Wno-unused-result'
    static_library=$(compile -print-file-name=libc.a 2>/dev/null)
    [ ! -f "$static_library" ] || flags="$flags -static"
    ;;
esac
printf 'run %s\n' "$PWD/program"

for dialect; do
    if compile $flags $defines $dialect -iquote "$ORIGIN" "$file" -o program -lm 2>said; then
        [ ! -s said ] || cat said >&2
        exit 0
    fi
    [ "$dialect" != "$1" ] || mv said first_said
done
explain_failure first_said >&2

echo 'int main(void) { return 0; }' >empty.c
if ! compile -v >/dev/null 2>&1; then
    printf 'missing %s is not installed; install %s\n' "${compiler%% *}" "$package"
elif [ "$task" = sanitize ] && ! compile $flags empty.c -o empty 2>/dev/null; then
    printf 'missing %s cannot build with AddressSanitizer and UBSan; ' "$compiler"
    printf 'install %s and its sanitizer runtime\n' "$package"
fi
exit 1
