#!/bin/sh
# language: Python
# extensions: py
# tasks: draft
# comment: #
# statements: lines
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

# The file's neighbours come last on the path, so that a classmate's math.py hides nothing.
printf 'env PYTHONPATH=%s\n' "$library:$ORIGIN"
script=$PWD/$file
[ "$task" != draft ] || script="$CACHE/drafts/{draft}"
printf 'run %s\n' "$interpreter" -B "$script"
echo "seconds $((3 * seconds + 2))"
echo "megabytes $((2 * megabytes + extra_megabytes))"
echo 'starved ^MemoryError$'
