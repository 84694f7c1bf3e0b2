# The judge on the kinds of code that people write. Each row is a file in attempts/, the tool that
# it needs, its input (none for all the judge's), options, and a pattern for the report.
. tests/lib/check.sh

while IFS='|' read -r file tool input options report; do
    case $options in --sanitize) has_sanitizers || continue ;; esac
    have "$tool" || { skip "$file, as $tool is not installed" && continue; }
    echo "$input" >"$work/input"
    case $report in *AC\ \*) status=0 ;; *) status=1 ;; esac
    # shellcheck disable=SC2086 # a list
    check "$file" judged $status "$report" --time-limit 60 ${input:+--input "$work/input"} $options \
        "${file%/*}" "tests/project/attempts/$file"
done <<EOF
asymtiling/korean_names.java|javac|1 5||Note: *class Main*동적계획법.비대칭.?AC *
asymtiling/helper_takes_strings.java|javac|1 5||Note: * Solution.?AC *
asymtiling/online_judge_property.java|javac|1 5||AC *
domino_grid/large_heap.java|javac|14 14||AC *
domino_grid/table_on_the_stack.cpp|g++|14 14||AC *
tromino/buffer_too_small.c|cc|||*30 1000000000000000000 *WA *
asymtiling/one_past_the_array.cpp|g++|1 100|--sanitize|*  100?  expected *finding *one_past_the_array.cpp:9*RE *
asymtiling/no_return.cpp|g++|1 1||*no_return.cpp:*warning: *return*Find the cause: * --sanitize *RE *
asymtiling/reads_a_file.cpp|g++|1 1||*Looks like: it reads a file*WA *
asymtiling/two_faults.py|python3|11 1 5 6 7 8 9 10 11 12 13 14||*  1?  expected *Looks like: *base case*WA *
asymtiling/forgets_middle_pair.py|python3|8 5 6 7 8 9 10 11 12||*stderr    trying width 6*Looks like: only even widths*WA *
asymtiling/odd_goes_negative.cpp|g++|2 70 71||*  71?  expected  993459741?  got       -6540266?  Looks like: a negative*WA *
asymtiling/reduces_last.c|cc|4 92 93 94 95||*  93?  expected *Looks like: overflow past 2^64*WA *
asymtiling/reduces_last.js|node|2 78 79||*  78?  expected *Looks like: overflow past 2^53*WA *
domino_grid/reduces_last.cpp|g++|||*12 14?  expected  3761?  got       5982?  Looks like: overflow past 2^63*WA *
domino_grid/other_modulus.cpp|g++|||*4 10?  expected  8160?  got       8054?  Looks like: the modulus 10007*WA *
asymtiling/memo_never_read.cpp|g++||--time-limit 0.1|*Looks like: exponential*TLE *
EOF
group "verdicts and reports"
