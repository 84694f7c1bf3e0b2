#!/bin/sh
# language: Java
# extensions: java
# tasks: draft
# seeding: Random random = new Random(Long.parseLong(args[0]));
# outside: File|Files|File(Writer|OutputStream|Channel|Handler|Systems?)|RandomAccessFile|Formatter
# outside: Runtime|ProcessBuilder|native|reflect|forName|".*[/\\.][A-Za-z]+"
# shellcheck disable=SC2086 # flags are lists
task=$1 file=$2 seconds=$3 megabytes=$4
briefly='-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC' # for a short run
release=15                                                                # BOJ's newest
optional=-J-XX:+IgnoreUnrecognizedVMOptions
briefly="$briefly -J-Duser.language=en" # since its messages are read
unset _JAVA_OPTIONS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS
mark=$(printf '\357\273\277') # of byte order

note() {
    [ -z "${FOR_BOJ:-}" ] || printf 'note %s\n' "$1"
}

# compile_as NAME FLAGS...: javac wants a file named after its public class, with no byte-order
# mark. It may report a byte that is not UTF-8, and still succeed.
compile_as() {
    sed "1s/^$mark//" "$file" >copy
    mv copy "$1.java"
    echo "renamed $1.java"
    source=$1.java
    shift
    javac $briefly -encoding UTF-8 -proc:none "$@" -d . "$source" >said 2>&1 &&
        ! grep -q '^[^ ]*: error: unmappable' said
}

# compile FLAGS...: leaves the file's name in $name.
compile() {
    compile_as "$name" "$@" && return
    public=$(sed -n 's/.* declared in a file named \([^ /]*\)\.java$/\1/p' said | sed '1!d')
    [ "$public" ] || return 1
    name=$public
    compile_as "$name" "$@"
}

compile_for_any_release() {
    compile --release $release && return
    refusal=$(sed -n '/error/{p;q;}' said)
    compile || return
    case $refusal in
    *.java:*)
        note "BOJ's newest Java is $release, which rejects this file: $refusal"
        ;;
    esac
}

# Prints the class to start, and "classic" if it has public static void main(String[]). Such a class
# is preferred, and then the one that the file is named after.
find_main() {
    find . -name '*.class' -exec javap $briefly {} + | own=$name awk '
        /^[^ ].*\{$/ {
            class = $0
            sub(/^(.* )?(class|interface) /, "", class)
            sub(/[ <].*/, "", class)
            short = class
            sub(/.*\./, "", short)
        }
        / void main\((java.lang.String(\[\]|\.\.\.))?\)/ {
            is_classic = $0 ~ /public static .*main\(java/
            merit = 1 + 2 * is_classic + (short == ENVIRON["own"])
            if (merit > best_merit) {
                best_merit = merit
                best = class (is_classic ? " classic" : " newer")
            }
        }
        END { print (best_merit ? best : ENVIRON["own"] " classic") }'
}

# One javac builds them all, each in a package of its own. It builds none while one has an error,
# so those that it names are taken out for another try.
compile_drafts() {
    for draft in "$CACHE"/drafts/*; do
        package=draft${draft##*/}
        mkdir "$package"
        sed "1s/^$mark//; s/^ *package [^;]*;//; 1s/^/package $package; /" "$draft" \
            >"$package/$name.java"
    done
    until javac $briefly $optional "-J-XX:SharedArchiveFile=$CACHE/javac.jsa" -encoding UTF-8 \
        -proc:none -XDshould-stop.ifError=FLOW -d . draft*/*.java >said 2>&1; do
        named=$(sed -n 's|^\(draft[0-9]*\)/.*: error: .*|\1|p' said)
        [ "$named" ] || return 1
        rm -rf $named
    done
}

# The first call for drafts saves javac's classes, ready to use, which halves the time of the rest.
name=Main
if [ "$task" != draft ]; then
    compile_for_any_release
elif [ -f "$CACHE/about" ]; then
    read -r name class main <"$CACHE/about"
    compile_drafts
else
    compile $optional "-J-XX:ArchiveClassesAtExit=$CACHE/javac.jsa" && compile_drafts
fi
status=$?
cat said >&2
if [ $status != 0 ]; then
    if ! command -v javac >/dev/null; then
        echo 'missing javac is not installed; install default-jdk'
    elif ! javac $briefly -version >/dev/null 2>&1; then
        echo 'missing javac cannot start here; install default-jdk, or lift any ulimit -v'
    fi
    exit 1
fi

about=${CACHE:-.}/about
[ -f "$about" ] || echo "$name $(find_main)" >"$about"
read -r name class main <"$about"
[ "$class" = Main ] ||
    note "BOJ and Algospot start a class Main in no package, and this one is $class."
[ "$main" = classic ] ||
    note "BOJ's newest Java is $release, which needs public static void main(String[] args)."

[ "$task" != draft ] || class="draft{draft}.${class##*.}"
heap=$((1920 * 1024))
[ $((2 * MEMORY_LIMIT_KIB)) -le $heap ] || heap=$((2 * MEMORY_LIMIT_KIB))
flags="-Xms1024m -Xmx${heap}k -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -XX:-UsePerfData"
flags="$flags -Duser.language=en -DONLINE_JUDGE=1 -DBOJ=1"
[ -z "${ROLE:-}" ] || flags="$flags -ea" # a checker may well rely on assert
# shellcheck disable=SC3045 # every sh has it
if [ "$(ulimit -v)" != unlimited ] && ! java $flags -version >/dev/null 2>&1; then
    echo "missing java cannot start with BOJ's sizes of heap and stack under this ulimit -v"
fi
[ "$task" != draft ] || flags="$flags -XX:TieredStopAtLevel=1" # which starts sooner
printf 'run %s\n' java $flags -cp "$PWD" "$class"
echo 'factor 2'
echo "seconds $((2 * seconds + 1))"
echo "megabytes $((2 * megabytes + 16))"
