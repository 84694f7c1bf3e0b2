# A brute force in C or C++ that cannot read its input has to say so, with the exit code 97.
. tests/lib/check.sh
. tests/lib/judging.sh

# trapped FILE BODY: builds a brute force as the judge does.
trapped() {
    put "$1" "#include <stdio.h>\n#ifdef __cplusplus\n#include <iostream>\n#endif
#define int long long\nsigned main() { int x; char word[9]; $2 }\n"
    CC=${CC:-cc} CXX=${CXX:-c++} ORIGIN=. STRICT_C='' STRICT_CPP='' \
        sh "$root/scripts/judge/languages/${1##*.}.sh" trap "$1" 1 64 >/dev/null
}

# stops_at_words FILE BODY: for a body that reads numbers until it cannot.
stops_at_words() {
    check "build $1" trapped "$@"
    check "$1: numbers" expect '1 2\n' 0 '' '' ./program
    check "$1: nothing" expect '' 0 '' '' ./program
    check "$1: a closing word" expect '1 2\nEND\n' 0 '' '' ./program
    for text in '[1, 2]' '1, 2' '3.5' 'one two'; do
        check "$1: $text" expect "$text\n" 97 '' 'a number was expected*' ./program
    done
}

stops_at_words brute.c 'while (scanf("%%lld", &x) == 1) {}'
check "build" trapped brute.c 'if (!scanf("%%lld", &x)) fgets(word, 2, stdin);'
check "a word that is read in another way" expect 'a 1\n' 0 '' '' ./program
check "build" trapped brute.c 'while (scanf(" (%%lld)", &x) == 1) {}'
check "a format with literal text" expect '(1) 0\n' 0 '' '' ./program
check "build" trapped brute.c 'freopen("in.txt", "r", stdin); scanf("%%lld", &x);'
check "a file that is not there" expect '1\n' 97 '' 'its stdin is closed*' ./program
if in_full && installed g++; then
    export CXX=g++
    check "build" trapped brute.cpp 'freopen("in.txt", "r", stdin); std::cin >> x;'
    check "a file that is not there" expect '1\n' 97 '' 'its stdin is closed*' ./program
    stops_at_words brute.cpp 'while (std::cin >> x) {}'
    check "build" trapped brute.cpp 'std::ios::sync_with_stdio(0); std::cin >> x;
        if (!std::cin && std::cin.rdbuf()->sgetc() == 97) std::cin.clear();'
    check "without stdio" expect '[1]\n' 97 '' 'a number was expected*' ./program
    check "a failure that is cleared" expect 'a 1\n' 0 '' '' ./program
fi
group "scanf and cin"
