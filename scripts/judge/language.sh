# Builds and runs a submission as its row of languages.txt says. Takes $desk, the submission's
# own folder, and the options. prepare gives $language, $shown (the file's name), $milliseconds
# and $kib, and leaves the compiler's messages in $desk/messages.
# shellcheck disable=SC2034 # the table's commands read what seems unused
compile_seconds=20 compile_megabytes=1024
PYTHON=$(anchored "${PYTHON:-python3}")

list_extensions() {
    awk '$1 == "extensions" { printf "%s.%s", n++ ? " " : "", $2 }' "${root:?}/scripts/judge/languages.txt"
}

# find_language FILE: sets a variable for each key of its row. An exact match goes first, for .C.
find_language() {
    extension=${1##*/}
    case $extension in *.*) extension=${extension##*.} ;; *) return 1 ;; esac
    for extension in "$extension" "$(printf '%s' "$extension" | tr '[:upper:]' '[:lower:]')"; do
        row=$(extension=$extension awk 'BEGIN { RS = "" }
            $1 == "language" { for (i = 4; $i != "allowance"; i++) if ($i == ENVIRON["extension"]) print }' \
            "$root/scripts/judge/languages.txt")
        [ -z "$row" ] || break
    done
    [ "$row" ] && while read -r key value; do eval "$key=\$value"; done <<EOF
$row
EOF
}

# compile COMMAND...: leaves what it says in $home/said, and how it ended in $ending.
compile() {
    (cd "$home" && exec env LC_ALL=C.UTF-8 "${tools:?}/scripts/common/measure" \
        $compile_seconds $compile_megabytes /dev/null said said "$@" >ended) || exit
    read -r ending code _ <"$home/ended"
    [ "$ending$code" = exit0 ]
}

# build_native COMPILER STRICT_FLAGS STANDARD...: any standard will do, since the judges offer each.
build_native() {
    compiler=$1 strict=$2 flags='-O2 -Wall -Wno-unused-result -DONLINE_JUDGE -DBOJ'
    shift 2
    if [ "${sanitize?}" ]; then
        flags="$flags -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
        flags="$flags -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"
        export ASAN_OPTIONS=detect_leaks=0:handle_abort=1 # a contest program need not free anything
    elif [ -f "$(eval "$compiler -print-file-name=libc.a" 2>/dev/null)" ]; then
        flags="$flags -static"
    fi
    for standard; do
        eval "compile $compiler $flags -std=$standard" '-iquote "$origin" "$main" -o program -lm' && return
        [ "$standard" != "$1" ] || mv "$home/said" "$home/first"
        [ "$ending" = exit ] || break
    done
    [ -z "$sanitize" ] || echo 'int main(void) { return 0; }' | eval "$compiler $flags"' -x c - -o "$home/probe"' 2>/dev/null ||
        die "$compiler cannot build with AddressSanitizer and UBSan; install $package and its sanitizer runtime"
    mv "$home/first" "$home/said" && false
}

# Finds the interpreter itself, as a version manager's wrapper would be timed with every run. The
# file's neighbours come last on the path, so that a classmate's math.py hides nothing.
build_python() {
    eval "compile $PYTHON" '-c "import sys, tokenize; sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], \"exec\")
with open(\"about\", \"w\") as about:
    print(sys.executable, \":\".join(sys.path[1:]), int(\"PyPy\" in sys.version), sep=\"\\n\", file=about)" "$main"' &&
        { read -r python && read -r PYTHONPATH && read -r pypy; } <"$home/about" &&
        export PYTHONPATH="$PYTHONPATH:$origin"
}

# javac_as CLASS: javac wants the file named after its public class, and no byte-order mark.
# shellcheck disable=SC2086 # $briefly is a list
javac_as() {
    sed "1s/^$(printf '\357\273\277')//" "${desk:?}/source" >"$home/$1.java" && main=$1.java
    compile javac $briefly -encoding UTF-8 -d . "$main" &&
        ! grep -q 'error: unmappable' "$home/said" # which it may report, and still succeed
}

# shellcheck disable=SC2086
build_java() {
    briefly='-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC' # for a short run
    javac_as Main || {
        class=$(sed -n 's/.* declared in a file named \([^ /]*\)\.java$/\1/p' "$home/said" | sed '1!d')
        [ "$class" ] && javac_as "$class"
    } || return
    # Of the classes with a main, the file's own is the best.
    class=$(cd "$home" && find . -name '*.class' -exec env LC_ALL=C.UTF-8 javap $briefly {} + |
        own=${main%.java} awk '/^[^ ].*\{$/ { sub(/^(.* )?(class|interface) /, ""); sub(/[ <].*/, ""); class = $0 }
            / static .*void main\(java.lang.String(\[\]|\.\.\.)\)/ {
                short = class; sub(/.*\./, "", short)
                if (best == "" || short == ENVIRON["own"]) best = class
            }
            END { print best == "" ? ENVIRON["own"] : best }')
}

is_binary() {
    case $(od -An -N16 -tx1 <"$1") in *' 00'*) ;; *) false ;; esac
}

# Text about the copy, put in terms of the user's file.
as_users() {
    from="$home/$main//./$main//$main" to=$shown awk 'BEGIN { names = split(ENVIRON["from"], from, "//") } {
        for (i = 1; i <= names && !(at = index($0, from[i])); i++);
        print at ? substr($0, 1, at - 1) ENVIRON["to"] substr($0, at + length(from[i])) : $0 }'
}

# prepare FILE: fails if it does not compile. It is built as a copy, so no name can upset a tool.
prepare() {
    home=${desk:?}/home start_in=$desk/run shown=${1##*/} main=submitted class=Main strict='' pypy=0
    language='' allowance='t m' extensions='' build=: installed='' package='' ending=exit
    starved="^(terminate called after throwing an instance of '|libc.*exception of type )std::bad_alloc"
    case $1 in /*) path=$1 ;; *) path=$PWD/$1 ;; esac
    origin=${path%/*}/
    mkdir -p "$home" "$start_in" && : >"$desk/source" && : >"$desk/messages" && : >"$home/said" || exit 2
    if [ "${command?}" ]; then
        start_in=$PWD run="sh -c $(quoted "$command")"
        set -f
        for word in $command; do [ ! -f "$word" ] || is_binary "$word" || cat <"$word" >"$desk/source"; done
        set +f
    elif [ ! -f "$1" ] || [ ! -r "$1" ]; then
        die "cannot read the file $1"
    elif find_language "$1"; then
        main=$main.${extensions%% *}
        tee "$desk/source" <"$1" >"$home/$main"
    else
        [ -x "$1" ] || die "$1 is not one of $(list_extensions), and is not executable; see --run"
        run=$(quoted "$path")
        is_binary "$1" || cat <"$1" >"$desk/source"
    fi
    case $sanitize/$language in yes/C | yes/C++ | /*) ;; *) die "--sanitize needs a C or C++ source file" ;; esac

    progress "compiling"
    eval "$build"
    built=$?
    [ $built = 0 ] || { eval "set -- \"\$1\" \"$installed\"" && (cd "$home" && eval "$2") >/dev/null 2>&1; } ||
        die "$1 needs $language, but ${2%% *} is not installed; install $package"
    [ ! -s "$home/said" ] || sed 2000q "$home/said" | cut -c 1-1000 | as_users >"$desk/messages"

    t=${seconds:?} m=${megabytes:?}
    [ -z "$sanitize" ] || t=$((5 * t)) m=$((4 * m + 512))
    seconds=$((${allowance% *})) megabytes=$((${allowance#* }))
    milliseconds=${own_milliseconds:-$((1000 * seconds))} kib=${own_kib:-$((1024 * megabytes))}
    seconds=${time_limit:-$seconds} megabytes=${memory_limit:-$megabytes}
    return $built
}

# run_cases FOLDER < cases: leaves FOLDER/results; see run.c.
run_cases() {
    [ -d "$1" ] || mkdir "$1"
    (cd "$start_in" && eval 'exec env LC_ALL=C.UTF-8 "$tools/scripts/judge/run" $milliseconds $kib "$1"' "$run") \
        >"$1/results" || exit
}

# Why an accepted file would not even start on the original judge.
portability_notes() {
    [ "$class" = Main ] ||
        printf 'Note: the original judge starts a class Main in no package, and this one is %s.\n' "$class"
    [ -z "$strict" ] || eval "compile $compiler $strict" '-fsyntax-only -iquote "$origin" "$main"' ||
        printf 'Note: the original judge compiles with %s, which rejects this file: %s\n' "$strict" \
            "$(sed -n '/error/{p;q;}' "$home/said" | as_users)"
}
