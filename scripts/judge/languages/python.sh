#!/bin/sh
# language: Python
# extensions: py py3
# tasks: draft
# comment: #
# statements: lines
# blocks: indentation
# seeding: import random, sys; random.seed(int(sys.argv[1]))
# outside: open|os|posix|subprocess|shutil|pathlib|tempfile|ctypes|importlib|pty|fileinput|FileIO
# outside: exec|eval|__import__|getattr|logging|shelve|dbm|sqlite3|zipfile|tarfile|webbrowser
# outside: save|savez|savetxt|tofile|to_csv|memmap|multiprocessing|.*\{[^}]*open\(.*
task=$1 file=$2 seconds=$3 megabytes=$4

# As for make, the interpreter is a command line.
interpret() {
    eval "$PYTHON" '"$@"'
}

# Checks the syntax, and finds the interpreter itself: a version manager's wrapper would be timed
# with every run.
check() {
    interpret -c 'import sys, tokenize
sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], "exec")
print(sys.executable)
print(":".join(sys.path[1:]))
print(128 if "PyPy" in sys.version else 32)' "$file"
}

# Much of a short run goes on the module site, which only adds a few names, such as exit, and sets
# up other people's packages. A file that uses none of that is run without it.
needs_site() {
    modules='sys|math|itertools|functools|collections|heapq|bisect|re|string|fractions|decimal'
    modules="$modules|random"
    plain_import="^ *(import ($modules)(, *($modules))*|from ($modules) import [a-zA-Z_, *]*)"
    grep -Eq '(^|[^.])(exit|quit)|help|credits|copyright|license|eval|exec|builtins' "$file" ||
        grep import "$file" | grep -Evq "${plain_import}[[:space:]]*\$"
}

# Later drafts are not checked, as their first run does that just as well.
about=${CACHE:-.}/about
if [ "$task" != draft ] || [ ! -s "$about" ]; then
    if ! check >"$about"; then
        interpret -V >/dev/null 2>&1 ||
            printf 'missing %s is not installed; install python3 or pypy3\n' "${PYTHON%% *}"
        exit 1
    fi
fi
{
    read -r interpreter
    read -r library
    read -r extra_megabytes
} <"$about"

# The file's neighbours come last on the path, so that a classmate's math.py hides nothing. They
# are reached by a link, since a colon in their folder's name would split it.
[ -h neighbours ] || ln -s "$ORIGIN" neighbours
printf 'env PYTHONPATH=%s\n' "$library:$PWD/neighbours"
[ "${ROLE:-}" != generator ] || echo 'env PYTHONHASHSEED=0' # a set of words then has one order
script=$PWD/$file
[ "$task" != draft ] || script="$CACHE/drafts/{draft}"
flags=-BS
! needs_site || flags=-B
printf 'run %s\n' "$interpreter" $flags "$script"
printf 'serve %s\n' "$interpreter" $flags "${0%/*}/python/server.py" "$script"
echo 'factor 3'
echo "seconds $((3 * seconds + 2))"
echo "megabytes $((2 * megabytes + extra_megabytes))"
