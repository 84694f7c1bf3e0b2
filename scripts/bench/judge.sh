# Times the judge against the shell loops that people write in its place.
# Takes $root, $tools and $work, which is the current folder.
: "${root:?}" "${tools:?}" "${work:?}"
build cases-asymtiling build/tools/scripts/judge/judge
. "$root/scripts/bench/judge_jobs.sh"

# record NAME PATTERN COMMAND...: adds its wall time, in seconds, to the file NAME. The last line
# that it prints has to match the pattern.
record() {
    name=$1 pattern=$2
    shift 2
    timed /dev/null report "$@" | awk '{ print $4 / 1000000 }' >>"$name"
    printf '%s\n' "$(tail -n 1 report)" | grep -q "$pattern" || die "$* failed: $(cat report)"
}

# The judge's cache is the folder `saved`, so that a first run is one.
record_judge() {
    name=$1 pattern=$2
    shift 2
    record "$name" "$pattern" "$tools/scripts/judge/judge" "$root" "$work/saved" judge "$@"
}

# A timed run ends all that it has started, so this one is not timed.
fill_cache() {
    rm -f saved/cache/header-*
    "$tools/scripts/judge/judge" "$root" "$work/saved" judge asymtiling mine.cpp >/dev/null
    for _ in 1 2 3 4 5 6; do
        sleep 5
        [ "$(find saved -name '*.gch' | wc -l)" -lt 2 ] || break
    done
}

# The C++ header is not in the cache until fill_cache.
time_cpp_and_python() {
    record_judge unused ^AC asymtiling "$root/asymtiling/textbook.c"
    record cases_by_loop '^$' sh cases_loop "$root/build/cases/asymtiling"
    record_judge first_by_judge ^AC asymtiling mine.cpp
    fill_cache
    record_judge again_by_judge ^AC asymtiling mine.cpp
    record wrong_by_loop '^> 0' sh stretch_loop wrong.cpp 1000
    record_judge wrong_by_judge ^WA stretch wrong.cpp
    rm -r saved/failed

    # On a slow machine the judge's time ends its inputs early, and the loop runs only as many.
    record_judge right_by_judge ^AC stretch right.cpp
    record right_by_loop '^$' sh stretch_loop right.cpp "$(awk 'END { print $2 }' report)"
    record package_by_loop 'wrong.cpp fails' sh package_loop
    record_judge package_by_judge '^OK  4 ' package
}

# print_row JOB LOOP JUDGE
print_row() {
    awk -v job="$1" -v loop="$(median <"$2")" -v judge="$(median <"$3")" \
        'BEGIN { printf "| %-47s | %7.2f | %8.2f | %13.2f |\n", job, loop, judge, loop / judge }'
}

has_others=false
if have "$CXX" && have "$PYTHON"; then
    has_others=true

    # A version manager's wrapper would slow the loops, and flatter the judge.
    PYTHON=$($PYTHON -c 'import sys; print(sys.executable)')
    write_package
fi
for round in 1 2 3 4 5; do
    progress "the judge: round $round of 5"
    rm -rf saved
    record sum_by_loop '^$' sh sum_loop
    record_judge sum_by_judge ^AC sum mine.c
    ! $has_others || time_cpp_and_python
done
progress ''

echo '| Job                                             | Loop, s | Judge, s | Times as fast |'
echo '|-------------------------------------------------|--------:|---------:|--------------:|'
print_row '1,000 small generated inputs, all in C' sum_by_loop sum_by_judge
if $has_others; then
    print_row 'C++ on asymtiling, the very first run' cases_by_loop first_by_judge
    print_row 'The same again, with its header in the cache' cases_by_loop again_by_judge
    print_row 'C++ against Python: seed 3 fails, whole report' wrong_by_loop wrong_by_judge
    print_row 'C++ against Python: every input passes' right_by_loop right_by_judge
    print_row 'Checking a package' package_by_loop package_by_judge
else
    echo "Skipped: the other jobs, which need both $CXX and $PYTHON."
fi
