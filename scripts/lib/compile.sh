# Turns the submission $file into a command for the engine's launch, by its language.
# shellcheck disable=SC2317 # the engine calls launch

# Sets $language, and widens $seconds and $megabytes for the slower ones.
detect_language() {
    case $file in
    *.c) language=c ;;
    *.cpp | *.cc | *.cxx) language=c++ ;;
    *.py) language=python seconds=$((3 * seconds + 2)) megabytes=$((2 * megabytes + 32)) ;;
    *.java) language=java seconds=$((2 * seconds + 1)) megabytes=$((2 * megabytes + 64)) ;;
    *)
        language=executable
        [ -x "$file" ] || die "$file is not .c, .cpp, .cc, .py or .java, and is not executable"
        ;;
    esac
    if [ "$sanitize" ]; then
        [ $language = c ] || [ $language = c++ ] || die "--sanitize needs a C or C++ source file"
        seconds=$((5 * seconds)) megabytes=$((4 * megabytes + 512))
    fi
}

need() {
    have "$1" || die "$1 is not installed, and $file needs it"
}

# compile_native COMPILER FLAGS
# shellcheck disable=SC2086 # both are lists
compile_native() {
    need "$1"
    flags="-O2 -DONLINE_JUDGE $2"
    if [ "$sanitize" ]; then
        flags="$flags -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all"
        echo 'int main(void) { return 0; }' | $1 $flags -x $language - -o "$work/probe" 2>/dev/null ||
            die "$1 cannot build with AddressSanitizer and UBSan; install its sanitizer runtime"
        export ASAN_OPTIONS=detect_leaks=0 # a contest program need not free anything
    fi
    program=$work/program
    $1 $flags "$file" -o "$program" -lm 2>"$work/compiler"
}

compile_python() {
    need python3
    # The interpreter itself: a version manager's wrapper would be timed with every run.
    python=$(python3 -c 'import sys; print(sys.executable)') || die "python3 does not run"
    launch() { "$@" "$python" -B "$program"; }
    "$python" -c 'import sys; sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")' "$file" 2>"$work/compiler"
}

# javac_as CLASS: javac wants the file named after its public class, and no byte-order mark.
javac_as() {
    class=$1
    rm -rf "$work/java" && mkdir "$work/java" || exit 2
    sed "1s/^$(printf '\357\273\277')//" "$file" >"$work/java/$class.java"
    (cd "$work/java" && javac -J-XX:-UsePerfData -encoding UTF-8 -d . "$class.java") 2>"$work/compiler"
}

compile_java() {
    need javac
    need java
    javac_as Main || {
        class=$(sed -n 's/.* declared in a file named \(.*\)\.java$/\1/p' "$work/compiler" | sed '1!d')
        [ "$class" ] && javac_as "$class"
    } || return
    # That class, in whatever package; failing that, one with the signature of main.
    class=$(cd "$work/java" && {
        find . -name "$class.class"
        find . -name '*.class' -exec grep -lF '([Ljava/lang/String;)V' {} +
    } | sed 's|^\./||; s/\.class$//; 1!d')
    launch() {
        "$@" java -XX:+UseSerialGC -XX:-UsePerfData -Xss64m "-Xmx${kib}k" -cp "$work/java" "${class:-Main}"
    }
}

# Fails if the source does not compile, leaving the messages in $work/compiler.
compile() {
    case $file in
    /*) program=$file ;;
    *) program=$PWD/$file ;;
    esac
    case $language in
    c) compile_native "${CC:-cc}" -std=gnu11 ;;
    c++) compile_native "${CXX:-c++}" -std=gnu++2a ;;
    python) compile_python ;;
    java) compile_java ;;
    esac
}

show_compile_error() {
    printable <"$work/compiler" | cut -c 1-160 | sed '1,12!d'
    awk -v space="$(printf '\302\240')" 'index($0, space) {
        print "The file holds non-breaking spaces (U+00A0), as code pasted from a web page often does."
        print "The first is at line " NR ", column " index($0, space) ". Replace them with ordinary spaces."
        exit
    }' "$file"
    case $(od -An -N2 -tx1 "$file" | tr -d ' ') in
    fffe | feff) echo "The file is saved as UTF-16. Save it as UTF-8." ;;
    esac
}
