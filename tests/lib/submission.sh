# The checks of a file that is sent to a judge. Takes $work and $tools.

# answers PROGRAM FOLDER LIST [at_once]: exactly NAME.out for each NAME.in listed, exit 0 and no
# stderr. A program built with each.c takes the whole list at once.
answers() {
    cd "$2" || return
    if [ $# = 4 ]; then "$1"; else
        while read -r name; do
            echo "input $name"
            "$1" <"./$name.in" || echo "exit $?"
        done
    fi <"$3" >"${work:?}/got" 2>&1
    awk '{
        print "input " $0
        path = $0 ".out"
        while ((getline <path) > 0)
            print
        close(path)
    }' "$3" >"$work/want"
    same_lines "$work/want" "$work/got"
}

# generate PROBLEM SUITE SEED [MODULUS]: into $work/suite, listed in $work/names.
generate() (
    rm -rf "$work/suite" && mkdir "$work/suite" && cd "$work/suite" || exit
    "${tools:?}/tests/$1/generate" "$2" "$3" >../names || die "cannot generate the $2 cases"
    [ -s ../names ] || die "${2}_suite in tests/$1/generate.c writes no input; it needs one"
    while read -r name; do
        "$tools/tests/$1/reference" ${4:+"$4"} <"$name.in" >"$name.out" ||
            die "the reference failed on $name"
    done <../names
)

# build_alone SOURCE COMMAND: as $work/alone/solution.
build_alone() {
    rm -rf "$work/alone"
    mkdir "$work/alone"
    cp "$1" "$work/alone"
    cd "$work/alone" && $2 "${1##*/}" -o solution
}

# test_submission SOURCE COMMAND...: builds it as BOJ, Algospot, a judge with only C++, and a system
# where long has 32 bits would. COMMAND checks each build, $work/alone/solution.
test_submission() {
    file=$1
    shift
    check "it is ASCII, with no extensions" expect '' 1 '' '' \
        grep -En '[^ -~]|__[a-z]|#pragma|#include +"' "$file"
    for command in "${CC:-cc} -Wall -pedantic-errors -std=c99" \
        'gcc -O2 -Wall -static -std=gnu99' \
        'gcc -O3 -pedantic-errors -std=c11' \
        'g++ -Wall -pedantic-errors -std=c++11 -x c++' \
        'clang++ -Wall -pedantic-errors -std=c++11 -x c++' \
        'gcc -Wall -pedantic-errors -std=c99 -m32 -funsigned-char'; do
        if ! can_build "$command"; then
            skip "cannot build with $command"
            continue
        fi
        check "$command" build_alone "$file" "$command -Werror"
        check "its answers" "$@"
        in_full || break # the others name their compilers
    done
    group "alone in a folder, built as the judges do"
}

# test_bad_moduli SOURCE
test_bad_moduli() {
    for bad in -7 0 1 2147483648; do
        check "-DMODULUS=$bad is refused" expect '' '[1-9]*' '' '*MODULUS must be 2..2147483647*' \
            compile "$work/refused" "$1" -E -DMODULUS=$bad
    done
}
